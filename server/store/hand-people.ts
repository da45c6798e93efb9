// Who played which hands.
import type { Compilable } from "kysely";
import type { HandPerson } from "../table/journal-entry.ts";
import type { Database } from "./database.ts";
import type { HandPersonRow } from "./people-schema.ts";

export const handPersonRow = (
  gameId: string,
  { number, player, person, absence }: HandPerson,
): HandPersonRow => ({
  game_id: gameId,
  number,
  player,
  person_id: person,
  absence: absence ?? null,
});

export function saveHandPeople(db: Database, rows: readonly HandPersonRow[]): Compilable {
  return db
    .insertInto("hand_people")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["game_id", "number", "player"])
        .doUpdateSet(({ ref }) => ({ absence: ref("excluded.absence") })),
    );
}

export function readHandPeople(db: Database, gameIds: readonly string[]): Promise<HandPersonRow[]> {
  return db
    .selectFrom("hand_people")
    .selectAll()
    .where("game_id", "in", gameIds)
    .orderBy("number")
    .orderBy("player")
    .execute();
}

export async function gamesOfPerson(db: Database, person: string): Promise<string[]> {
  const games = db.selectFrom("hand_people").select("game_id").distinct().where("person_id", "=", person);
  return (await games.orderBy("game_id").execute()).map(({ game_id }) => game_id);
}
