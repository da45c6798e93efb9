import type { Migration } from "kysely";
import { migrationOf } from "./statements.ts";

/** An event that is already open keeps the first rules for the rounds that it has left. */
export const EVENT_RULES: Migration = migrationOf(
  "alter table events add column rules_version integer not null default 1",
);
