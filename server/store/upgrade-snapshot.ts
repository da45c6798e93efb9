import { XipaiError } from "../../shared/base/errors.ts";
import type { BoardRecord } from "../../shared/game/record.ts";
import { SNAPSHOT_VERSION, type Snapshot } from "../table/journal-entry.ts";
import { OPEN_TERMS, type TableTerms } from "../table/terms.ts";

interface SnapshotVersion1 extends Omit<Snapshot, "version" | "terms"> {
  readonly version: 1;
  readonly startsOnArrival: boolean;
  /** Only at a table of an event. */
  readonly booking?: {
    readonly place: { readonly endsAt?: number };
    readonly gameId: string;
    readonly timed: boolean;
    readonly boards?: { readonly first: BoardRecord; readonly seeds: readonly string[] };
  };
}

/** A snapshot of any released version, as the present one. */
export function upgradeSnapshot(stored: Snapshot | SnapshotVersion1): Snapshot {
  if (stored.version === SNAPSHOT_VERSION) return stored;
  if (stored.version !== 1) throw new XipaiError("bad-record", "The snapshot comes from a newer Xipai.");
  const { startsOnArrival, booking, ...rest } = stored;
  const terms: TableTerms = booking
    ? {
        seating: "fixed",
        spectators: !booking.boards,
        start: "all-arrived",
        clock: booking.timed ? "always" : "in-company",
        playsUnattended: true,
        walls: booking.boards ? { kind: "boards", ...booking.boards } : { kind: "ceremony" },
        gameId: booking.gameId,
        endsAt: booking.place.endsAt,
      }
    : { ...OPEN_TERMS, start: startsOnArrival ? "first-arrival" : "host" };
  return { ...rest, version: SNAPSHOT_VERSION, terms };
}
