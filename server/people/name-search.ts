// Finds where a guest's name is stored.
import { botLabel } from "../../shared/bots/names.ts";
import { PLAYERS } from "../../shared/game/match.ts";
import type { Database } from "../store/database.ts";
import { placesNaming } from "../store/name-index.ts";

/** The ids of what holds a name, apart from games. */
export type Places = Readonly<Record<"rooms" | "events" | "chats", readonly string[]>>;

/** It reads through all open rooms, of which there is a limit. */
async function roomsOfName(db: Database, name: string): Promise<string[]> {
  // A listing does not say who is a bot.
  if (PLAYERS.some((player) => botLabel(player) === name)) return [];
  // The two stores read a backslash differently.
  const pattern = `%${JSON.stringify(name).replaceAll("\\", "_")}%`;
  const rooms = db.selectFrom("rooms").select(["id", "listing"]).where("listing", "like", pattern);
  const rows = await rooms.orderBy("id").execute();
  return rows.filter(({ listing }) => JSON.parse(listing).names.includes(name)).map(({ id }) => id);
}

export const seatsOfName = async (db: Database, name: string): Promise<Omit<Places, "chats">> => ({
  rooms: await roomsOfName(db, name),
  events: await placesNaming(db, "event", name),
});

export async function placesOfName(db: Database, name: string): Promise<Places> {
  const chats = db.selectFrom("chat_lines").select("channel").distinct().where("name", "=", name);
  return { ...(await seatsOfName(db, name)), chats: (await chats.execute()).map(({ channel }) => channel) };
}

export const gamesOfName = (db: Database, name: string): Promise<string[]> => placesNaming(db, "game", name);

export async function isNameStored(db: Database, name: string): Promise<boolean> {
  for (const table of ["name_index", "chat_lines"] as const)
    if (await db.selectFrom(table).select("name").where("name", "=", name).limit(1).executeTakeFirst())
      return true;
  return (await roomsOfName(db, name)).length > 0;
}
