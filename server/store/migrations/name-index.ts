import { type Kysely, type Migration, type RawBuilder, sql } from "kysely";
import type { Participant } from "../../../shared/game/hand.ts";

const READ_AT_ONCE = 1000;
/** Each takes two of a statement's 32,766 parameters. */
const WRITTEN_AT_ONCE = 1000;

/** For the ids above `after`, up to `last`. A game's hands seldom have other players than the game. */
const PLAYERS = {
  game: (after: string, last: string): RawBuilder<unknown> => sql`
    select id, players from games where id > ${after} and id <= ${last}
    union select game_id, players from hand_names where game_id > ${after} and game_id <= ${last}`,
  event: (after: string, last: string): RawBuilder<unknown> =>
    sql`select id, players from events where id > ${after} and id <= ${last}`,
};

/** A damaged row must not stop the upgrade. */
function namesIn(players: string): string[] {
  try {
    return (JSON.parse(players) as Participant[]).flatMap(({ name, bot }) => (bot ? [] : (name ?? [])));
  } catch {
    return [];
  }
}

/** In JavaScript, since the two stores have no JSON functions in common. */
async function fill(db: Kysely<unknown>, kind: keyof typeof PLAYERS): Promise<void> {
  for (let after = ""; ; ) {
    const page = sql`select id from ${sql.table(`${kind}s`)} where id > ${after} order by id limit ${READ_AT_ONCE}`;
    const end = await sql<{ last: string | null }>`select max(id) as last from (${page}) as page`.execute(db);
    const last = end.rows[0]?.last;
    if (!last) return;
    const { rows } = await sql<{ id: string; players: string }>`${PLAYERS[kind](after, last)}`.execute(db);
    const values = rows.flatMap(({ id, players }) =>
      namesIn(players).map((name) => sql`(${id}, ${name}, ${sql.lit(kind)})`),
    );
    for (let start = 0; start < values.length; start += WRITTEN_AT_ONCE) {
      const some = sql.join(values.slice(start, start + WRITTEN_AT_ONCE));
      await sql`insert into name_index values ${some} on conflict do nothing`.execute(db);
    }
    after = last;
  }
}

/** Notes which games and events hold each name. */
export const NAME_INDEX: Migration = {
  async up(db) {
    await sql`create table name_index (
      place_id text not null, name text not null, kind text not null, primary key (place_id, name))`.execute(
      db,
    );
    for (const kind of ["game", "event"] as const) await fill(db, kind);
    await sql`create index places_by_name on name_index (name, kind)`.execute(db);
  },
};
