// The one way in which an operator changes anything: in a transaction that also writes the log.
import { refusal } from "../../shared/protocol/reasons.ts";
import { isOperator, lockSettings } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import type { OperatorLogRow } from "../store/operator-schema.ts";

export interface Actor {
  /** Absent for a command on the server's machine. */
  readonly operator?: string;
  /** The same for each copy of one request, if it has an `Idempotency-Key`. */
  readonly request?: string;
}

export const COMMAND: Actor = {};

type Entry = Pick<OperatorLogRow, "act"> &
  Partial<Pick<OperatorLogRow, "person_id" | "ref" | "replaced" | "text" | "operator_id">>;

/** Makes a change, and says what to log. It gives nothing if things were so already. */
export type OperatorAct = (
  db: Database,
  context: { number: number; now: string; operator?: string },
) => Promise<Entry | undefined>;

const REPEATS_KNOWN_MS = 24 * 3600_000;

export async function requireOperator(db: Database, person: string): Promise<void> {
  if (!(await isOperator(db, person))) throw refusal("forbidden", "operator-only");
}

/** Whether it changed anything. A late copy of a request does not, even if its act has been undone since. */
export function perform(db: Database, { operator, request }: Actor, act: OperatorAct): Promise<boolean> {
  return db.transaction().execute(async (db) => {
    const number = (await lockSettings(db)) + 1;
    // Again, under the lock: the role may have been taken away since the request came.
    if (operator) await requireOperator(db, operator);
    if (request && (await wasDone(db, request))) return false;
    const now = new Date().toISOString();
    const entry = await act(db, { number, now, operator });
    if (!entry) return false;
    await db.updateTable("server_settings").set({ acts: number }).execute();
    await db
      .insertInto("operator_log")
      .values({ number, done_at: now, operator_id: operator, request, ...entry })
      .execute();
    return true;
  });
}

async function wasDone(db: Database, request: string): Promise<boolean> {
  const since = new Date(Date.now() - REPEATS_KNOWN_MS).toISOString();
  const acts = db.selectFrom("operator_log").select("number").where("request", "=", request);
  return (await acts.where("done_at", ">", since).executeTakeFirst()) !== undefined;
}
