// Pages of the operator's lists. Names are compared as `nameKey` does, which SQL cannot, so the rows are read through.
import { type RawBuilder, sql } from "kysely";
import { nameKey } from "../../shared/base/plain-text.ts";
import type { ListPage, ListQuery } from "../../shared/protocol/operator.ts";
import { refOf } from "./refs.ts";

/** Few enough that working through them holds up no table. */
const READ_AT_ONCE = 200;

export interface Searched<Row> {
  /** The next rows in the list's order, after that cursor. */
  read(after: string | undefined, count: number): Promise<Row[]>;
  cursorOf(row: Row): string;
  textsOf(row: Row): readonly string[];
}

/** For a list that runs down by a time, if it has one, and then by id. A longer cursor would tell of the id's secret part. */
export function below(after: string | undefined, id: string, time?: string): RawBuilder<boolean> {
  if (!after) return sql`1 = 1`;
  const [moment, start = ""] = after.split("_", 2);
  const ref = refOf(start);
  return time ? sql`(${sql.ref(time)}, ${sql.ref(id)}) < (${moment}, ${ref})` : sql`${sql.ref(id)} < ${ref}`;
}

export const cursorAt = (id: string, time = ""): string => `${time}_${refOf(id)}`;

export async function search<Row extends { id: string }>(
  { search, after, limit }: ListQuery,
  { read, cursorOf, textsOf }: Searched<Row>,
): Promise<ListPage<Row>> {
  const wanted = nameKey(search);
  // Only a ref's worth is compared, or a search could spell out the rest of an id digit by digit.
  const [digits] = /\b[\da-f]{32}\b|(?<=^|#)[\da-f]{6,}$/.exec(wanted) ?? [];
  const matches = (row: Row): boolean =>
    !wanted ||
    (digits !== undefined && row.id.startsWith(refOf(digits))) ||
    textsOf(row).some((text) => nameKey(text).includes(wanted));
  const count = wanted ? READ_AT_ONCE : limit + 1;
  const found: Row[] = [];
  for (let cursor = after; found.length <= limit; ) {
    const rows = await read(cursor, count);
    found.push(...rows.filter(matches));
    const last = rows[count - 1];
    if (!last) break;
    cursor = cursorOf(last);
  }
  const last = found.length > limit ? found[limit - 1] : undefined;
  return { rows: found.slice(0, limit), next: last && cursorOf(last) };
}
