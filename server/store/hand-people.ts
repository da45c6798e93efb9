// Who played which hands.
import type { Compilable } from "kysely";
import type { HandPerson } from "../table/journal-entry.ts";
import type { Database } from "./database.ts";
import type { HandPersonRow } from "./people-schema.ts";

export const handPersonRow = (
  gameId: string,
  { number, player, person, left }: HandPerson,
): HandPersonRow => ({
  game_id: gameId,
  number,
  player,
  person_id: person,
  has_left: Number(left ?? false),
});

export function saveHandPeople(db: Database, rows: readonly HandPersonRow[]): Compilable {
  return db
    .insertInto("hand_people")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["game_id", "number", "player"])
        .doUpdateSet(({ ref }) => ({ has_left: ref("excluded.has_left") })),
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
