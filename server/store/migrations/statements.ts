import { type Migration, sql } from "kysely";

/** From plain SQL that both stores take, with semicolons between its statements and nowhere else. */
export const migrationOf = (statements: string): Migration => ({
  async up(db) {
    for (const statement of statements.split(";")) await sql.raw(statement.trim()).execute(db);
  },
});
