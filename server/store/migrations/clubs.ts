import type { Migration } from "kysely";
import { migrationOf } from "./statements.ts";

const STATEMENTS = `
  create table clubs (id text primary key, name text not null, founded_at text not null, invite text not null unique);
  create table club_members (
    club_id text not null references clubs (id), person_id text not null references people (id),
    role text not null, joined_at text not null, primary key (club_id, person_id));
  create index clubs_by_person on club_members (person_id);
  create table seasons (
    id text primary key, club_id text not null references clubs (id), title text not null, opened_at text not null,
    best integer);
  create index seasons_by_club on seasons (club_id);
  create table season_nights (event_id text primary key references events (id), season_id text not null references seasons (id));
  create index nights_by_season on season_nights (season_id);
  create table club_hosts (event_id text not null, person_id text not null, primary key (event_id, person_id));
  create table next_events (event_id text primary key references events (id), next_id text not null)`;

/** Makes room for clubs, their members and seasons, and the link from an event to the next. */
export const CLUBS: Migration = migrationOf(STATEMENTS);
