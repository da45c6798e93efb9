import { CompiledQuery } from "kysely";

/**
 * A statement around a list of rows, for the few that run at every move, where building it with Kysely would cost more
 * than running it. `around` is given `($1, $2), ($3, $4)…`, which both databases read.
 */
export function withRows<Row>(
  rows: readonly (readonly (string | number)[])[],
  around: (values: string) => string,
): CompiledQuery<Row> {
  let count = 0;
  const values = rows.map((row) => `(${row.map(() => `$${++count}`).join(", ")})`);
  return CompiledQuery.raw(around(values.join(", ")), rows.flat()) as CompiledQuery<Row>;
}
