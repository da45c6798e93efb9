// What an event's tables store. A duplicate event's records stay sealed here, and come out board by board.
import type { Seated } from "../../shared/contest/lineup.ts";
import type { GameRecord, HandRecord } from "../../shared/game/record.ts";
import type { EventPlace } from "../../shared/protocol/table-view.ts";
import type { Database } from "./database.ts";
import type { EventTableRow } from "./event-schema.ts";
import { lockEvent, type StoredEvent } from "./events.ts";
import { publishGame, type Revealed } from "./games.ts";

export const seatedAt = ({
  players,
  substitutions,
}: Pick<EventTableRow, "players" | "substitutions">): Seated => ({
  lineup: JSON.parse(players),
  substitutions: substitutions ? JSON.parse(substitutions) : undefined,
});

/**
 * Comes before any write here, or two servers could each finish a board, and each take the other's table to be still
 * playing it. It locks in the order of ids, so that two servers cannot deadlock.
 */
export async function lockEventsOf(db: Database, roomIds: readonly string[]): Promise<void> {
  if (roomIds.length === 0) return;
  const events = db.selectFrom("event_tables").select("event_id").distinct().where("room_id", "in", roomIds);
  for (const { event_id } of await events.orderBy("event_id").execute()) await lockEvent(db, event_id);
}

/** Undefined for a game that is no event's. */
export async function saveEventGame(
  db: Database,
  game: GameRecord,
  hand?: HandRecord,
): Promise<Revealed[] | undefined> {
  const table = await db
    .selectFrom("event_tables")
    .select(["event_id", "round"])
    .where("game_id", "=", game.id)
    .executeTakeFirst();
  if (!table) return undefined;
  const { duplicate } = game.rules;
  await db
    .updateTable("event_tables")
    .set({
      hands_played: game.hands.length,
      finished: Number(game.status !== "playing"),
      sealed: duplicate ? JSON.stringify(await withStoredHands(db, game)) : null,
    })
    .where("game_id", "=", game.id)
    .execute();
  if (!duplicate) return publishGame(db, game, "private", hand ? [hand] : []);
  if (game.hands.length === 0) await publishGame(db, game, "private", []);
  return releaseBoards(db, table.event_id, table.round);
}

/** An erasure or a renaming reaches the stored hands. Their room may no longer know who played them. */
async function withStoredHands(db: Database, game: GameRecord): Promise<GameRecord> {
  const stored = await readSealedGame(db, game.id);
  return { ...game, hands: game.hands.map((hand, index) => stored?.hands[index] ?? hand) };
}

/** No round is to come, and no table, real or online, is still playing. */
export async function isEventOver(db: Database, { id, rounds, settings }: StoredEvent): Promise<boolean> {
  if (rounds.length < settings.rounds || rounds.at(-1)?.realTables?.some(({ scores }) => !scores))
    return false;
  const tables = db.selectFrom("event_tables").select("number").where("event_id", "=", id);
  return (await tables.where("finished", "=", 0).executeTakeFirst()) === undefined;
}

export function findEventPlace(db: Database, roomId: string): Promise<EventPlace | undefined> {
  return db
    .selectFrom("event_tables")
    .select(["event_id as id", "round", "number as table"])
    .where("room_id", "=", roomId)
    .executeTakeFirst();
}

/** A table that closes before its game has ended must not keep its round open. Undefined for any other room. */
export async function closeEventTable(db: Database, roomId: string): Promise<Revealed[] | undefined> {
  const table = await db
    .selectFrom("event_tables")
    .select(["event_id", "round"])
    .where("room_id", "=", roomId)
    .where("finished", "=", 0)
    .executeTakeFirst();
  if (!table) return undefined;
  await db.updateTable("event_tables").set({ finished: 1 }).where("room_id", "=", roomId).execute();
  return releaseBoards(db, table.event_id, table.round);
}

/** Never for an answer: it holds boards that others have still to play. */
export async function readSealedGame(db: Database, gameId: string): Promise<GameRecord | undefined> {
  const row = await db
    .selectFrom("event_tables")
    .select("sealed")
    .where("game_id", "=", gameId)
    .executeTakeFirst();
  return row?.sealed ? JSON.parse(row.sealed) : undefined;
}

/** Publishes the boards that no table has still to play. */
async function releaseBoards(db: Database, eventId: string, round: number): Promise<Revealed[]> {
  const tables = await db
    .selectFrom("event_tables")
    .leftJoin("games", "games.id", "game_id")
    .select(["game_id", "event_tables.hands_played", "finished", "games.hands_played as published"])
    .where("event_id", "=", eventId)
    .where("round", "=", round)
    .orderBy("number")
    .execute();
  const open = Math.min(...tables.map(({ finished, hands_played }) => (finished ? Infinity : hands_played)));
  const revealed: Revealed[] = [];
  for (const { game_id, hands_played, finished, ...row } of tables) {
    const published = row.published ?? 0;
    const whole = finished && hands_played <= open;
    const game = (whole || Math.min(open, hands_played) > published) && (await readSealedGame(db, game_id));
    if (!game) continue;
    const shown: GameRecord = whole
      ? { ...game, status: game.status === "playing" ? "abandoned" : game.status }
      : { ...game, status: "playing", hands: game.hands.slice(0, open) };
    revealed.push(...(await publishGame(db, shown, "private", shown.hands.slice(published))));
    if (whole)
      await db.updateTable("event_tables").set({ sealed: null }).where("game_id", "=", game_id).execute();
  }
  return revealed;
}
