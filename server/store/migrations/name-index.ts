import { type Kysely, type Migration, sql } from "kysely";
import type { Participant } from "../../../shared/game/hand.ts";

const READ_AT_ONCE = 2000;
/** Each takes three of a statement's 32,766 parameters. */
const WRITTEN_AT_ONCE = 1000;

/** Each table that has a column `players`, with the first column of its key. */
const SOURCES = [
  { table: "games", key: "id", kind: "game" },
  { table: "hand_names", key: "game_id", kind: "game" },
  { table: "events", key: "id", kind: "event" },
] as const;

/** A damaged row must not stop the upgrade. */
function namesIn(players: string): string[] {
  try {
    return (JSON.parse(players) as Participant[]).flatMap(({ name, bot }) => (bot ? [] : (name ?? [])));
  } catch {
    return [];
  }
}

/** In JavaScript, since the two stores have no JSON functions in common. */
async function fillFrom(db: Kysely<unknown>, source: (typeof SOURCES)[number]): Promise<void> {
  const [table, key] = [sql.table(source.table), sql.ref(source.key)];
  for (let after = ""; ; ) {
    const page = sql`select ${key} from ${table} where ${key} > ${after} order by ${key} limit ${READ_AT_ONCE}`;
    const { rows } = await sql<{ id: string; players: string }>`
      select distinct ${key} as id, players from ${table}
      where ${key} > ${after} and ${key} <= (select max(${key}) from (${page}) as page) order by 1`.execute(
      db,
    );
    const last = rows.at(-1);
    if (!last) return;
    after = last.id;
    const values = rows.flatMap(({ id, players }) => namesIn(players).map((name) => [id, name, source.kind]));
    for (let start = 0; start < values.length; start += WRITTEN_AT_ONCE) {
      const some = values.slice(start, start + WRITTEN_AT_ONCE).map((row) => sql`(${sql.join(row)})`);
      await sql`insert into name_index values ${sql.join(some)} on conflict do nothing`.execute(db);
    }
  }
}

/** Notes which games and events hold each name. */
export const NAME_INDEX: Migration = {
  async up(db) {
    await sql`create table name_index (
      place_id text not null, name text not null, kind text not null, primary key (place_id, name))`.execute(
      db,
    );
    for (const source of SOURCES) await fillFrom(db, source);
    await sql`create index places_by_name on name_index (name, kind)`.execute(db);
  },
};
