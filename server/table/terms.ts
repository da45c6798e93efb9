import type { BoardRecord, Signature } from "../../shared/game/record.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Settings } from "../../shared/protocol/settings.ts";

/** How a table is run, as settled by whoever opened it. Its players can change its settings, but never these. */
export interface TableTerms {
  /** `open`: people come and go, and a host runs the table. `fixed`: its seats and settings stay as they are. */
  readonly seating: "open" | "fixed";
  readonly spectators: boolean;
  /** The first game begins at the host's word, when anyone arrives, or when all have or their time is up. */
  readonly start: "host" | "first-arrival" | "all-arrived";
  /** `in-company`: only while one person could keep another waiting. */
  readonly clock: "always" | "in-company";
  /** Whether it deals on with nobody there. If so it stays open until its game has ended, and not for long after. */
  readonly playsUnattended: boolean;
  readonly walls:
    | { readonly kind: "ceremony" }
    /** The first board, and for each hand a secret seed and, unless the round is from before those, a signed promise. */
    | {
        readonly kind: "boards";
        readonly first: BoardRecord;
        readonly seeds: readonly string[];
        readonly promises?: readonly Signature[];
      };
  /** An event's, so that all its rounds are played alike. Otherwise each game begins under the newest. */
  readonly rulesVersion?: number;
  /** For a table that plays one game, whose id others know beforehand. */
  readonly gameId?: string;
  /** In milliseconds since 1970. A hand that ends after this is the last, unless orders have moved it. */
  readonly endsAt?: number;
}

export const OPEN_TERMS: TableTerms = {
  seating: "open",
  spectators: true,
  start: "host",
  clock: "in-company",
  playsUnattended: false,
  walls: { kind: "ceremony" },
};

export function requirePersonIfRated({ rated }: Settings, person: string | undefined): void {
  if (rated && !person) throw refusal("forbidden", "rated-needs-person");
}
