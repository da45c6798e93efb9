// Which games and events hold a name. A guest has nothing else to be found by, and the names themselves are in JSON.
import type { Participant } from "../../shared/game/hand.ts";
import type { Database } from "./database.ts";
import type { NameIndexRow } from "./people-schema.ts";

type Place = Omit<NameIndexRow, "name">;

/** With that game or event locked. A name that it no longer holds goes, since it may have been erased. */
export async function indexNames(db: Database, place: Place, holders: readonly Participant[]): Promise<void> {
  const names = new Set(holders.filter(({ bot }) => !bot).map(({ name }) => name));
  const own = db.selectFrom("name_index").select("name").where("place_id", "=", place.place_id);
  const gone = (await own.execute()).map(({ name }) => name).filter((name) => !names.delete(name));
  if (gone.length > 0)
    await db
      .deleteFrom("name_index")
      .where("place_id", "=", place.place_id)
      .where("name", "in", gone)
      .execute();
  if (names.size === 0) return;
  await db
    .insertInto("name_index")
    .values([...names].map((name) => ({ ...place, name })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** From what is stored, since a table remembers its earlier hands under names that may have been erased since. */
export async function indexGameNames(db: Database, gameId: string): Promise<void> {
  const rows = await db
    .selectFrom("games")
    .select("players")
    .where("id", "=", gameId)
    .union(db.selectFrom("hand_names").select("players").where("game_id", "=", gameId))
    .execute();
  const holders = rows.flatMap(({ players }): Participant[] => JSON.parse(players));
  await indexNames(db, { kind: "game", place_id: gameId }, holders);
}

export async function placesNaming(db: Database, kind: Place["kind"], name: string): Promise<string[]> {
  const places = db.selectFrom("name_index").select("place_id").where("name", "=", name);
  return (await places.where("kind", "=", kind).execute()).map(({ place_id }) => place_id).sort();
}
