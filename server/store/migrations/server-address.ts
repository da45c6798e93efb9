import type { Migration } from "kysely";
import { migrationOf } from "./statements.ts";

/** Makes room for the address with which the server last started. */
export const SERVER_ADDRESS: Migration = migrationOf("alter table server_settings add column address text");
