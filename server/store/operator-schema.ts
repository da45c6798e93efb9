// The rows that are about operators, as the newest migration leaves them.
import type { ActName } from "../../shared/protocol/operator.ts";
import type { Openers } from "../../shared/protocol/operator-constants.ts";

/** There is one. Every act writes it first, which puts all acts in one order. */
export interface ServerSettingsRow {
  /** The number of the last act. */
  acts: number;
  openers: Openers;
  notice: string | null;
  notice_at: string | null;
  /** JSON: where the server that started last is found. It is no act. */
  address: string | null;
}

export interface OperatorLogRow {
  number: number;
  done_at: string;
  act: ActName;
  /** Null for a command. */
  operator_id: string | null;
  /** Whom it was done to. */
  person_id: string | null;
  ref: string | null;
  replaced: string | null;
  text: string | null;
  /** A digest of the request, if that had an `Idempotency-Key`. */
  request: string | null;
}

/** One that an open room may still have to hear of. It has either a person or the name to be replaced. */
export interface PendingRenamingRow {
  /** Of its act. */
  number: number;
  person_id: string | null;
  replaced: string | null;
  name: string;
}

export interface OperatorSchema {
  server_settings: ServerSettingsRow;
  operators: { person_id: string; since: string };
  /** `person_id` is who has used it. */
  operator_links: { code_hash: string; expires_at: string; person_id: string | null };
  operator_log: OperatorLogRow;
  bans: { person_id: string; since: string; reason: string | null };
  named_members: { person_id: string };
  recognised_clubs: { club_id: string };
  /** Kept after the room has gone, so that whoever comes back to it is told why. */
  closed_rooms: { id: string };
  pending_renamings: PendingRenamingRow;
}
