// Pages of the operator's lists. Names are compared as `nameKey` does, which SQL cannot, so a search for
// one reads through the rows. A link is looked up by its id.
import { type RawBuilder, sql } from "kysely";
import { nameKey } from "../../shared/base/plain-text.ts";
import type { ListPage, ListQuery } from "../../shared/protocol/operator.ts";
import { refOf, sharesRef } from "./refs.ts";

/** Few enough that working through them holds up no table. */
const READ_AT_ONCE = 200;
const ID_DIGITS = 32;

export interface Searched<Row> {
  /** The list runs down by the column `time`, if it has one, and then by `id`. */
  readonly columns: { readonly id: string; readonly time?: string };
  /** The first rows in the list's order that meet the condition. */
  read(condition: RawBuilder<boolean>, count: number): Promise<Row[]>;
  cursorOf(row: Row): string;
  textsOf(row: Row): readonly string[];
}

/** A longer cursor would tell of the id's secret part. */
function below(after: string | undefined, { id, time }: Searched<never>["columns"]): RawBuilder<boolean> {
  if (!after) return sql`1 = 1`;
  const [moment, start = ""] = after.split("_", 2);
  const ref = refOf(start);
  return time ? sql`(${sql.ref(time)}, ${sql.ref(id)}) < (${moment}, ${ref})` : sql`${sql.ref(id)} < ${ref}`;
}

export const cursorAt = (id: string, time = ""): string => `${time}_${refOf(id)}`;

export async function search<Row extends { id: string }>(
  { search, after, limit }: ListQuery,
  { columns, read, cursorOf, textsOf }: Searched<Row>,
): Promise<ListPage<Row>> {
  const wanted = nameKey(search);
  // Only a ref's worth is compared, or a search could spell out the rest of an id digit by digit.
  const [digits] = /\b[\da-f]{32}\b|(?<=^|#)[\da-f]{6,}$/.exec(wanted) ?? [];
  const matches = (row: Row): boolean =>
    !wanted ||
    (digits !== undefined && row.id.startsWith(refOf(digits))) ||
    textsOf(row).some((text) => nameKey(text).includes(wanted));
  // A whole id is no part of a name.
  const narrowed = digits?.length === ID_DIGITS ? sharesRef(columns.id, digits) : sql`1 = 1`;
  const count = wanted ? READ_AT_ONCE : limit + 1;
  const found: Row[] = [];
  for (let cursor = after; found.length <= limit; ) {
    const rows = await read(sql`${narrowed} and ${below(cursor, columns)}`, count);
    found.push(...rows.filter(matches));
    const last = rows[count - 1];
    if (!last) break;
    cursor = cursorOf(last);
  }
  const last = found.length > limit ? found[limit - 1] : undefined;
  return { rows: found.slice(0, limit), next: last && cursorOf(last) };
}
