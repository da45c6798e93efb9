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

interface SnapshotVersion2 extends Omit<Snapshot, "version"> {
  readonly version: 2;
}

/** A snapshot of any released version, as the present one. */
export function upgradeSnapshot(stored: Snapshot | SnapshotVersion2 | SnapshotVersion1): Snapshot {
  if (stored.version === SNAPSHOT_VERSION) return stored;
  if (stored.version === 2) return fromVersion2(stored);
  if (stored.version === 1) return fromVersion2(fromVersion1(stored));
  throw new XipaiError("bad-record", "The snapshot comes from a newer Xipai.");
}

/** An event's table that has yet to begin plays under the same rules as those that have. */
function fromVersion2({ terms, ...rest }: SnapshotVersion2): Snapshot {
  return { ...rest, version: SNAPSHOT_VERSION, terms: terms.gameId ? { ...terms, rulesVersion: 1 } : terms };
}

function fromVersion1(stored: SnapshotVersion1): SnapshotVersion2 {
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
  return { ...rest, version: 2, terms };
}
