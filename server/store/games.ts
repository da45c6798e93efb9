import { totalScores } from "../../shared/game/match.ts";
import { type GameRecord, type HandRecord, RECORD_FORMAT, RECORD_VERSION } from "../../shared/game/record.ts";
import type { GameSummary } from "../../shared/protocol/api.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import { shuffleKey } from "../../shared/wall/shuffles.ts";
import type { Database } from "./database.ts";
import { appendHand, recordOfRow, selectHands } from "./hand-log.ts";
import { indexGameNames } from "./name-index.ts";
import type { GameRow } from "./schema.ts";

async function saveGame(db: Database, game: GameRecord, visibility: Settings["visibility"]): Promise<void> {
  const { id, hands } = game;
  const shuffles = [...new Map(hands.map(({ wall }) => [shuffleKey(wall.shuffle), wall.shuffle])).values()];
  const row = {
    visibility,
    started_at: game.startedAt,
    status: game.status,
    rules_version: game.rulesVersion,
    rules: JSON.stringify(game.rules),
    players: JSON.stringify(game.players),
    hands_played: hands.length,
    scores: JSON.stringify(totalScores(hands.map(({ result }) => result.payments))),
    shuffles: JSON.stringify(shuffles),
  };
  await db
    .insertInto("games")
    .values({ id, ...row })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
    .execute();
}

/** A hand whose wall has just become public. */
export interface Revealed {
  readonly gameId: string;
  readonly hand: HandRecord;
}

/** Stores a game as it now stands, with the hands that have ended since it was last stored. */
export async function publishGame(
  db: Database,
  game: GameRecord,
  visibility: Settings["visibility"],
  hands: readonly HandRecord[],
): Promise<Revealed[]> {
  await saveGame(db, game, visibility);
  const revealed: Revealed[] = [];
  for (const hand of hands) if (await appendHand(db, game.id, hand)) revealed.push({ gameId: game.id, hand });
  await indexGameNames(db, game.id);
  return revealed;
}

export async function readGame(db: Database, id: string): Promise<GameRecord | undefined> {
  const game = await db.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst();
  if (!game) return undefined;
  const hands = await selectHands(db)
    .where("hands.game_id", "=", id)
    .where("hands.number", "<=", game.hands_played)
    .orderBy("hands.number")
    .execute();
  const { startedAt, status, rules, players } = summaryOf(game);
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    rulesVersion: game.rules_version,
    id,
    startedAt,
    status,
    rules,
    players,
    hands: hands.map(recordOfRow),
  };
}

export function summaryOf(row: GameRow): GameSummary {
  return {
    id: row.id,
    startedAt: row.started_at,
    status: row.status,
    rules: JSON.parse(row.rules),
    players: JSON.parse(row.players),
    handsPlayed: row.hands_played,
    scores: JSON.parse(row.scores),
    shuffles: JSON.parse(row.shuffles),
  };
}
