import type { Migration } from "kysely";
import { migrationOf } from "./statements.ts";

// The old totals lack the new sums, so the audit's follower starts again from the first hand, while tables play.
// Games keep their tags meanwhile, and so stay in every list.
const STATEMENTS = `
  alter table walls add column start text;
  delete from shuffle_totals;
  delete from audited_walls;
  update followers set seq = 0 where name = 'audit'`;

/** Keeps what a shuffle started from, and has every stored wall audited anew. */
export const BATTERY: Migration = migrationOf(STATEMENTS);
