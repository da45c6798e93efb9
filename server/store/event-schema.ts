// The rows that are about events, as the newest migration leaves them.
import type { LoggedAct } from "../../shared/protocol/desk.ts";

export interface EventRow {
  id: string;
  opened_at: string;
  opened_by: string;
  host_hash: string;
  /** JSON. */
  settings: string;
  rules_version: number;
  /** JSON: of all boards of a duplicate event. Secret until each board is revealed. */
  seeds: string;
  /** JSON: to those seeds. */
  commitments: string;
  /** JSON. */
  players: string;
  /** JSON: those that have been started. */
  rounds: string;
  /** JSON: while values are gathered for the boards of the next round. */
  ceremony: string | null;
  /** JSON: the next round's tables, once a host has drawn them. */
  seating: string | null;
  /** If it was finished early. */
  rounds_planned: number | null;
  /** A secret from which entrants' tokens are derived. Null until someone needs it. */
  entry_key: string | null;
  /** Whoever changes an event counts this up first, which locks it. */
  changes: number;
}

export interface EventTableRow {
  game_id: string;
  event_id: string;
  round: number;
  number: number;
  room_id: string;
  /** JSON: each player's number in the event, or null for a bot, after any substitutions. */
  players: string;
  hands_played: number;
  finished: number;
  /** JSON: in a duplicate event, the whole record for as long as any of it is secret. */
  sealed: string | null;
  /** JSON: what the hosts want of it, once they have wanted anything. */
  orders: string | null;
  /** JSON. */
  substitutions: string | null;
}

/** What the standings need of one table of an event. */
export interface EventPaymentsRow {
  game_id: string;
  event_id: string;
  hands: number;
  /** JSON: by hand and seat. */
  payments: string;
  /** JSON: likewise. Null if it is not known who made any move. */
  attendance: string | null;
}

export interface EventLogRow {
  event_id: string;
  /** From 1, with no gaps. */
  id: number;
  at: string;
  type: LoggedAct["type"];
  /** JSON. */
  act: string;
  /** Who did it: their number, if they have entered, and their id, if they are a person. */
  entrant: number | null;
  person_id: string | null;
  /** A digest of the request, by which a second copy of it is known. */
  request: string | null;
}

export interface EventSchema {
  events: EventRow;
  event_tables: EventTableRow;
  event_log: EventLogRow;
  event_presence: { event_id: string; number: number; seen_at: string };
  /** Derived from the hand log. */
  event_payments: EventPaymentsRow;
}
