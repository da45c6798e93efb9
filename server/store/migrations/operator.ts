import type { Migration } from "kysely";
import { migrationOf } from "./statements.ts";

const STATEMENTS = `
  create table server_settings (acts integer not null, openers text not null, notice text, notice_at text);
  insert into server_settings values (0, 'anyone', null, null);
  create table operators (person_id text primary key references people (id), since text not null);
  create table operator_links (code_hash text primary key, expires_at text not null, person_id text);
  create table operator_log (
    number integer primary key, done_at text not null, act text not null, operator_id text, person_id text,
    ref text, replaced text, text text, request text);
  create index acts_by_request on operator_log (request);

  create table bans (person_id text primary key references people (id), since text not null, reason text);
  create table named_members (person_id text primary key references people (id));
  create table recognised_clubs (club_id text primary key);
  create table closed_rooms (id text primary key);
  create table pending_renamings (number integer primary key, person_id text, replaced text, name text not null);

  create index people_by_time on people (created_at, id);
  create index events_by_time on events (opened_at, id)`;

/** Makes room for operators, what they have decided, and the log of their acts. */
export const OPERATOR: Migration = migrationOf(STATEMENTS);
