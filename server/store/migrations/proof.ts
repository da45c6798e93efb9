import type { Migration } from "kysely";
import { migrationOf } from "./statements.ts";

// The new follower starts at the first hand, so stored walls enter the public log while tables play.
const STATEMENTS = `
  create table server_key (id integer primary key, private_key text not null);
  alter table hands add column promise text;
  alter table events add column ceremony text;
  create table log_leaves (
    place integer primary key, commitment text not null unique, leaf text not null,
    used integer not null, left_out integer not null);
  create table log_nodes (id integer primary key, hash text not null);
  insert into followers values ('log of walls', 0, 0)`;

/** Makes room for the server's key, signed promises, and the public log of walls. */
export const PROOF: Migration = migrationOf(STATEMENTS);
