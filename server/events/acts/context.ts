import type { Act, ActOf, LoggedAct } from "../../../shared/protocol/desk.ts";
import type { EventRole, EventRound, EventTable } from "../../../shared/protocol/events.ts";
import { refusal } from "../../../shared/protocol/reasons.ts";
import type { Limits } from "../../base/limits.ts";
import type { Entropy } from "../../base/secrets.ts";
import type { Database } from "../../store/database.ts";
import type { Entrant } from "../../store/events.ts";
import type { EventState } from "../report.ts";

/** An act is done in one transaction, with its event locked. */
export interface ActContext extends EventState {
  readonly db: Database;
  readonly role: EventRole;
  /** The same for a second copy of it. */
  readonly request: string;
  /** In milliseconds since 1970. */
  readonly now: number;
  readonly entropy: Entropy;
  readonly limits: Limits;
}

/** Each throws a refusal, or does its act and gives what to log, if anything. */
export type Handlers<Type extends Act["type"]> = {
  readonly [One in Type]: (act: ActOf<One>, context: ActContext) => Promise<LoggedAct | undefined>;
};

export function requireEntrant({ event }: EventState, number: number): Entrant {
  const entrant = event.people[number];
  if (!entrant) throw refusal("not-found", "no-such-entrant");
  return entrant;
}

export function requireStillEntered(state: EventState, number: number): Entrant {
  const entrant = requireEntrant(state, number);
  if (entrant.withdrawn) throw refusal("wrong-phase", "entrant-withdrawn");
  return entrant;
}

export function requireAdmitted(state: EventState, number: number): Entrant {
  const entrant = requireStillEntered(state, number);
  if (entrant.pending) throw refusal("wrong-phase", "entrant-pending");
  return entrant;
}

export function requireRound({ report }: EventState, round: number): EventRound {
  const found = report.played[round - 1];
  if (!found) throw refusal("wrong-phase", "round-not-begun", { round });
  return found;
}

export function requireTable(
  state: EventState,
  { round, table }: { round: number; table: number },
): EventTable {
  const found = requireRound(state, round).tables[table - 1];
  if (!found) throw refusal("not-found", "no-such-table", { table });
  return found;
}
