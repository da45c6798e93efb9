// Finds a guest's name, which no index holds. It reads a page at a time, so that keys and joins are answered meanwhile.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import { botLabel } from "../../shared/bots/names.ts";
import type { Participant } from "../../shared/game/hand.ts";
import { PLAYERS } from "../../shared/game/match.ts";
import type { Database } from "../store/database.ts";

/** The ids of what holds a name, apart from games. */
export type Places = Readonly<Record<"rooms" | "events" | "chats", readonly string[]>>;

export const ROWS_AT_ONCE = 1000;

/** The first column of each table's primary key, and the column that has its names. */
const COLUMNS = {
  rooms: ["id", "listing"],
  events: ["id", "players"],
  games: ["id", "players"],
  hand_names: ["game_id", "players"],
  chat_lines: ["channel", "name"],
} as const;
type Table = keyof typeof COLUMNS;

/** Narrows a search for a string in a column of JSON. The two stores read a backslash differently. */
const mayHold = (column: RawBuilder<string>, text: string): RawBuilder<boolean> =>
  sql`${column} like ${`%${JSON.stringify(text).replaceAll("\\", "_")}%`}`;

function holds(table: Table, names: string, name: string): boolean {
  if (table === "chat_lines") return names === name;
  if (table !== "rooms") return JSON.parse(names).some((who: Participant) => who.name === name && !who.bot);
  // A listing does not say who is a bot.
  return JSON.parse(names).names.includes(name) && !PLAYERS.some((player) => botLabel(player) === name);
}

/** `last` is absent on the last page. */
async function searchPage(
  db: Database,
  table: Table,
  name: string,
  after: string,
): Promise<{ ids: Set<string>; last?: string }> {
  const [id, names] = [sql.ref<string>(COLUMNS[table][0]), sql.ref<string>(COLUMNS[table][1])];
  const rest = db.selectFrom(table).select(id.as("id")).where(id, ">", after);
  const last = await rest
    .orderBy(id)
    .limit(1)
    .offset(ROWS_AT_ONCE - 1)
    .executeTakeFirst();
  const rows = await (last ? rest.where(id, "<=", last.id) : rest)
    .select(names.as("names"))
    .where(table === "chat_lines" ? sql<boolean>`${names} = ${name}` : mayHold(names, name))
    .execute();
  const found = rows.filter((row) => holds(table, row.names, name));
  return { ids: new Set(found.map((row) => row.id)), last: last?.id };
}

async function* holdersIn(db: Database, table: Table, name: string): AsyncGenerator<string> {
  for (let after: string | undefined = ""; after !== undefined; await nextTurn()) {
    const { ids, last } = await searchPage(db, table, name, after);
    yield* ids;
    after = last;
  }
}

async function allOf(found: AsyncIterable<string>): Promise<string[]> {
  const ids: string[] = [];
  for await (const id of found) ids.push(id);
  return ids;
}

export const seatsOfName = async (db: Database, name: string): Promise<Omit<Places, "chats">> => ({
  rooms: await allOf(holdersIn(db, "rooms", name)),
  events: await allOf(holdersIn(db, "events", name)),
});

export const placesOfName = async (db: Database, name: string): Promise<Places> => ({
  ...(await seatsOfName(db, name)),
  chats: await allOf(holdersIn(db, "chat_lines", name)),
});

export async function gamesOfName(db: Database, name: string): Promise<string[]> {
  const latest = await allOf(holdersIn(db, "games", name));
  return [...new Set([...latest, ...(await allOf(holdersIn(db, "hand_names", name)))])].sort();
}

/** It stops at the first find. */
export async function isNameStored(db: Database, name: string): Promise<boolean> {
  for (const table of Object.keys(COLUMNS) as Table[])
    if (!(await holdersIn(db, table, name).next()).done) return true;
  return false;
}
