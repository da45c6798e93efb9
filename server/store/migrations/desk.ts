import type { Migration } from "kysely";
import { migrationOf } from "./statements.ts";

// No stored table has an attendance, so its people all count as having played, and its standings stay as they were.
const STATEMENTS = `
  alter table events add column seating text;
  alter table events add column rounds_planned integer;
  alter table events add column entry_key text;
  alter table event_tables add column orders text;
  alter table event_tables add column substitutions text;
  create index tables_with_orders on event_tables (room_id) where orders is not null and finished = 0;
  alter table event_payments add column attendance text;
  create table event_log (
    event_id text not null references events (id), id integer not null, at text not null, type text not null,
    act text not null, entrant integer, person_id text, request text, primary key (event_id, id),
    unique (event_id, request));
  create table event_presence (
    event_id text not null, number integer not null, seen_at text not null, primary key (event_id, number))`;

/** Makes room for what an event's hosts do: seating, orders to tables, substitutes, and the log of it all. */
export const DESK: Migration = migrationOf(STATEMENTS);
