import type { Migration } from "kysely";
import { migrationOf } from "./statements.ts";

const STATEMENTS = `
  create index people_by_event on event_people (event_id, host);
  create index event_acts_by_person on event_log (person_id) where person_id is not null;
  create index acts_by_person on operator_log (person_id) where person_id is not null;
  create index chat_by_name on chat_lines (name, channel);
  create index clubs_by_time on clubs (founded_at, id);
  create index tournaments_by_time on tournaments (started_at)`;

/** For the requests that would otherwise read a whole table. */
export const INDEXES: Migration = migrationOf(STATEMENTS);
