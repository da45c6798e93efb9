// Becoming an operator, and ceasing to be one.
import { refusal } from "../../shared/protocol/reasons.ts";
import { codeHash, newCode } from "../people/codes.ts";
import { isOperator } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import { COMMAND, type OperatorAct, perform } from "./acts.ts";
import { requirePerson } from "./people-acts.ts";

const CODE_GROUPS = 7;
export const LINK_MINUTES = 30;

/** The secret of a link that makes one person an operator. Only its hash is kept. */
export async function newOperatorCode(db: Database): Promise<string> {
  const code = newCode(CODE_GROUPS);
  await perform(db, COMMAND, async (db, { now }) => {
    await db
      .deleteFrom("operator_links")
      .where("expires_at", "<", now)
      .where("person_id", "is", null)
      .execute();
    const expires_at = new Date(Date.parse(now) + LINK_MINUTES * 60_000).toISOString();
    await db
      .insertInto("operator_links")
      .values({ code_hash: codeHash(code), expires_at })
      .execute();
    return { act: "make-link" };
  });
  return code;
}

export const redeem =
  (code: string, person: string): OperatorAct =>
  async (db, { now }) => {
    const hash = codeHash(code);
    const link = await db
      .selectFrom("operator_links")
      .selectAll()
      .where("code_hash", "=", hash)
      .executeTakeFirst();
    if (link?.person_id === person) return undefined;
    if (!link || link.person_id || link.expires_at <= now)
      throw refusal("forbidden", "unknown-operator-link");
    await requirePerson(db, person);
    await db.updateTable("operator_links").set({ person_id: person }).where("code_hash", "=", hash).execute();
    if (await isOperator(db, person)) return undefined;
    await db.insertInto("operators").values({ person_id: person, since: now }).execute();
    return { act: "add-operator", operator_id: person, person_id: person };
  };

export const removeOperator =
  (person: string): OperatorAct =>
  async (db) => {
    if (!(await isOperator(db, person))) return undefined;
    for (const table of ["operators", "operator_links"] as const)
      await db.deleteFrom(table).where("person_id", "=", person).execute();
    return { act: "remove-operator", person_id: person };
  };

/** Longest in the role first. */
export async function listOperators(db: Database): Promise<string[]> {
  const rows = await db.selectFrom("operators").select("person_id").orderBy("since").execute();
  return rows.map(({ person_id }) => person_id);
}
