// The id of a room, an event, a club or a season is its link. An operator is shown only its start, which leaves 80 bits secret.
import { type RawBuilder, sql } from "kysely";
import type { Database } from "../store/database.ts";

const REF_DIGITS = 12;

export const refOf = (id: string): string => id.slice(0, REF_DIGITS);

/** The ids that start as this one does. It is a range of hexadecimal digits, since `like` can use no index. */
export const sharesRef = (column: string, id: string): RawBuilder<boolean> =>
  sql`${sql.ref(column)} >= ${refOf(id)} and ${sql.ref(column)} < ${`${refOf(id)}g`}`;

/** From a ref, or from a whole id. Digits after the ref are not compared, or they could be guessed one by one. */
export async function findId(
  db: Database,
  table: "rooms" | "closed_rooms" | "events" | "clubs" | "seasons",
  ref: string,
): Promise<string | undefined> {
  if (ref.length < REF_DIGITS || !/^[\da-f]+$/.test(ref)) return undefined;
  return (await db.selectFrom(table).select("id").where(sharesRef("id", ref)).executeTakeFirst())?.id;
}
