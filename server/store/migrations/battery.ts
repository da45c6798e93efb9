import { type Migration, sql } from "kysely";

// The old totals lack the new sums, so the audit's follower starts again from the first hand. It does so while
// tables play: -1 is the cursor of a rebuild that has still to empty its tables.
const STATEMENTS = `
  alter table walls add column start text;
  delete from shuffle_totals;
  update followers set seq = -1, rebuilds = rebuilds + 1 where name = 'audit'`;

/** Keeps what a shuffle started from, and has every stored wall audited anew. */
export const BATTERY: Migration = {
  async up(db) {
    for (const statement of STATEMENTS.split(";")) await sql.raw(statement.trim()).execute(db);
  },
};
