import type { Migration } from "kysely";
import { migrationOf } from "./statements.ts";

// No stored hand is anyone's yet, so the follower starts at the end of the log.
const STATEMENTS = `
  create table people (
    id text primary key, name text not null, former_names text not null,
    created_at text not null, hidden integer not null, recovery_hash text unique, erased integer not null);
  create table devices (
    id text primary key, person_id text not null references people (id), key_hash text unique, label text,
    added_at text not null, used_on text not null, signed_out_at text);
  create index devices_by_person on devices (person_id);
  create index devices_by_sign_out on devices (signed_out_at);
  create table device_links (
    person_id text primary key references people (id), code_hash text not null unique, expires_at text not null);
  create table pending_erasures (person_id text primary key references people (id), asked_at text not null);

  create table hand_people (
    game_id text not null, number integer not null, player integer not null, person_id text not null,
    absence text, primary key (game_id, number, player));
  create index hands_by_person on hand_people (person_id, game_id);
  create table event_people (
    person_id text not null, event_id text not null, host integer not null, number integer,
    primary key (person_id, event_id));
  alter table rooms add column people text not null default '{"seated":[],"named":[]}';

  create table chat_lines (
    channel text not null, said_at text not null, person_id text not null, name text not null, text text not null,
    spectator integer not null, primary key (channel, said_at, person_id));
  create index chat_by_person on chat_lines (person_id);
  create table shares (
    id text primary key, game_id text not null references games (id), number integer not null, reveals text not null,
    unique (game_id, number, reveals));

  create table person_totals (person_id text primary key, totals text not null);
  create table person_games (
    game_id text not null, person_id text not null, started_at text not null, visibility text not null,
    against text not null, rated integer not null, place integer, part text not null,
    primary key (game_id, person_id));
  create index games_by_person on person_games (person_id, started_at, game_id);
  create table ratings (
    person_id text primary key, mu double precision not null, sigma double precision not null, games integer not null);
  create index ratings_by_mu on ratings (mu, person_id);
  insert into followers select 'profiles', seq, 0 from log_head`;

/** Makes room for people and their keys, chat, shared hands, and what is derived for each person. */
export const PEOPLE: Migration = migrationOf(STATEMENTS);
