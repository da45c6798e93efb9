import type { Migration } from "kysely";
import { migrationOf } from "./statements.ts";

// What was derived before is up to date, so it is kept, and the followers start at the end of the log.
const STATEMENTS = `
  alter table walls add column shuffle text;
  update walls set shuffle = '{"mode":"' || mode || '","version":' || shuffle_version
    || coalesce(',"cut":' || cut || ',"passes":' || passes, '') || '}';
  create table audited_walls (fingerprint text not null, wall_id text not null, primary key (fingerprint, wall_id));
  insert into audited_walls select fingerprint, id from walls order by fingerprint;
  drop index walls_by_fingerprint;
  alter table walls drop column fingerprint;
  alter table walls drop column mode;
  alter table walls drop column shuffle_version;
  alter table walls drop column cut;
  alter table walls drop column passes;

  create table hand_names (
    game_id text not null, number integer not null, players text not null, primary key (game_id, number));
  insert into hand_names select game_id, number, players from hands;
  alter table hands drop column players;
  alter table hands add column actors text;
  alter table hands add column seq integer;
  update hands set seq = log.seq
    from (select game_id, number, row_number() over (order by started_at, game_id, number) as seq
      from hands join games on games.id = game_id) as log
    where hands.game_id = log.game_id and hands.number = log.number;
  create index hands_by_seq on hands (seq, game_id, number);
  create table log_head (seq integer not null);
  insert into log_head select count(*) from hands;

  create table followers (name text primary key, seq integer not null, rebuilds integer not null);
  insert into followers select 'audit', seq, 0 from log_head;
  insert into followers select 'standings', seq, 0 from log_head;

  delete from game_tags where verdict is null;
  alter table games drop column verdict;
  create index games_by_time on games (visibility, started_at, id);

  create table event_payments (
    game_id text primary key, event_id text not null, hands integer not null, payments text not null);
  create index payments_by_event on event_payments (event_id);
  insert into event_payments select game_id, event_id, games.hands_played, payments
    from event_tables join games on games.id = game_id where games.hands_played > 0;
  alter table event_tables drop column payments;

  alter table rooms add column set_aside integer not null default 0`;

/** Numbers the hands, moves names and all that is derived into tables of their own, and keeps each shuffle whole. */
export const HAND_LOG: Migration = migrationOf(STATEMENTS);
