import { at } from "../../shared/base/lists.ts";
import { totalScores } from "../../shared/game/match.ts";
import {
  type GameRecord,
  type HandRecord,
  RECORD_FORMAT,
  RECORD_VERSION,
  type WallRecord,
} from "../../shared/game/record.ts";
import type { GameSummary } from "../../shared/protocol/api.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import { shuffleSchema } from "../../shared/wall/wall.ts";
import type { Database } from "./database.ts";
import type { GameRow, WallRow } from "./tables.ts";

export async function insertGame(
  db: Database,
  game: GameRecord,
  visibility: Settings["visibility"],
): Promise<void> {
  await db
    .insertInto("games")
    .values({
      id: game.id,
      started_at: game.startedAt,
      visibility,
      rules_version: game.rulesVersion,
      rules: JSON.stringify(game.rules),
      players: JSON.stringify(game.players),
      ...progressOf(game),
    })
    .execute();
}

export async function updateGame(db: Database, game: GameRecord): Promise<void> {
  await db.updateTable("games").set(progressOf(game)).where("id", "=", game.id).execute();
}

export async function insertHand(db: Database, game: GameRecord, hand: HandRecord): Promise<void> {
  const wallId = `${game.id}/${hand.number}`;
  await db.insertInto("walls").values(wallRow(wallId, hand.wall)).execute();
  await db
    .insertInto("hands")
    .values({
      game_id: game.id,
      number: hand.number,
      wall_id: wallId,
      actions: hand.actions.join("\n"),
      result: JSON.stringify(hand.result),
    })
    .execute();
  await updateGame(db, game);
}

/** For games that a stopped server left behind. */
export async function abandonUnfinished(db: Database): Promise<void> {
  await db.updateTable("games").set({ status: "abandoned" }).where("status", "=", "playing").execute();
}

export async function readGame(db: Database, id: string): Promise<GameRecord | undefined> {
  const game = await db.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst();
  if (!game) return undefined;
  const hands = await db
    .selectFrom("hands")
    .innerJoin("walls", "walls.id", "hands.wall_id")
    .selectAll()
    .where("game_id", "=", id)
    .orderBy("number")
    .execute();
  const { handsPlayed, scores, ...header } = summaryOf(game);
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    rulesVersion: game.rules_version,
    ...header,
    hands: hands.map((row) => ({
      number: row.number,
      wall: wallOf(row),
      actions: row.actions.split("\n"),
      result: JSON.parse(row.result),
    })),
  };
}

/** Newest first: the games with these ids or, without any, the public ones. */
export async function listGames(
  db: Database,
  limit: number,
  ids?: readonly string[],
): Promise<GameSummary[]> {
  const games = db
    .selectFrom("games")
    .selectAll()
    .orderBy("started_at", "desc")
    .orderBy("id", "desc")
    .limit(limit);
  const rows = await (ids
    ? games.where("id", "in", ids)
    : games.where("visibility", "=", "public")
  ).execute();
  return rows.map(summaryOf);
}

function progressOf({ status, hands }: GameRecord): Pick<GameRow, "status" | "hands_played" | "scores"> {
  const scores = totalScores(hands.map((hand) => hand.result.payments));
  return { status, hands_played: hands.length, scores: JSON.stringify(scores) };
}

function summaryOf(row: GameRow): GameSummary {
  return {
    id: row.id,
    startedAt: row.started_at,
    status: row.status,
    rules: JSON.parse(row.rules),
    players: JSON.parse(row.players),
    handsPlayed: row.hands_played,
    scores: JSON.parse(row.scores),
  };
}

function wallRow(id: string, { shuffle, seed, tiles, dice, piles }: WallRecord): WallRow {
  const { cut = null, passes = null } = shuffle.mode === "hand-cut" ? shuffle : {};
  return {
    id,
    mode: shuffle.mode,
    shuffle_version: shuffle.version,
    cut,
    passes,
    seed,
    tiles,
    dice: JSON.stringify(dice),
    pile1: at(piles, 0),
    pile2: at(piles, 1),
    pile3: at(piles, 2),
    pile4: at(piles, 3),
  };
}

function wallOf({ mode, shuffle_version: version, cut, passes, ...row }: WallRow): WallRecord {
  return {
    shuffle: shuffleSchema.parse(cut === null ? { mode, version } : { mode, version, cut, passes }),
    seed: row.seed,
    tiles: row.tiles,
    dice: JSON.parse(row.dice),
    piles: [row.pile1, row.pile2, row.pile3, row.pile4],
  };
}
