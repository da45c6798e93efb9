import { judgeWalls } from "../../shared/audit/series-verdict.ts";
import { totalScores } from "../../shared/game/match.ts";
import { type GameRecord, type HandRecord, RECORD_FORMAT, RECORD_VERSION } from "../../shared/game/record.ts";
import type { GamePage, GameQuery, GameSummary } from "../../shared/protocol/api.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import { parseTiles } from "../../shared/tiles/notation.ts";
import { shuffleKey } from "../../shared/wall/shuffles.ts";
import type { Database } from "./database.ts";
import type { GameRow } from "./schema.ts";
import { revealWall, wallOf } from "./walls.ts";

/** Writes a game's own row, and the tags that lists find it by, from the record as it now stands. */
export async function saveGame(
  db: Database,
  game: GameRecord,
  visibility: Settings["visibility"],
): Promise<void> {
  const { id, hands } = game;
  const shuffles = [...new Map(hands.map(({ wall }) => [shuffleKey(wall.shuffle), wall.shuffle])).values()];
  const verdict =
    hands.length > 0 ? judgeWalls(hands.map(({ wall }) => parseTiles(wall.tiles))).verdict : null;
  const listed = { visibility, verdict, started_at: game.startedAt };
  const row = {
    ...listed,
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

  const tags = new Set([
    "all",
    ...shuffles.flatMap((used) => (used.mode === "rng" ? [used.mode] : [used.mode, cutTag(used.cut)])),
  ]);
  await db
    .insertInto("game_tags")
    .values([...tags].map((tag) => ({ game_id: id, tag, ...listed })))
    .onConflict((conflict) => conflict.columns(["game_id", "tag"]).doUpdateSet({ verdict }))
    .execute();
}

/** Returns whether its wall is new: all tables of a duplicate event share one, and the audit counts it once. */
export async function insertHand(db: Database, gameId: string, hand: HandRecord): Promise<boolean> {
  const { board } = hand.wall;
  const wallId = board ? `${board.event}/${board.number}` : `${gameId}/${hand.number}`;
  const known =
    board && (await db.selectFrom("walls").select("id").where("id", "=", wallId).executeTakeFirst());
  if (!known) await revealWall(db, wallId, hand.wall);
  await db
    .insertInto("hands")
    .values({
      game_id: gameId,
      number: hand.number,
      wall_id: wallId,
      players: JSON.stringify(hand.players),
      actions: hand.actions.join("\n"),
      result: JSON.stringify(hand.result),
    })
    .execute();
  return !known;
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
  for (const hand of hands) if (await insertHand(db, game.id, hand)) revealed.push({ gameId: game.id, hand });
  return revealed;
}

export async function readGame(db: Database, id: string): Promise<GameRecord | undefined> {
  const game = await db.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst();
  if (!game) return undefined;
  const hands = await db
    .selectFrom("hands")
    .innerJoin("walls", "walls.id", "hands.wall_id")
    .selectAll()
    .where("game_id", "=", id)
    .where("number", "<=", game.hands_played)
    .orderBy("number")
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
    hands: hands.map((row) => ({
      number: row.number,
      players: JSON.parse(row.players),
      wall: wallOf(row),
      actions: row.actions.split("\n"),
      result: JSON.parse(row.result),
    })),
  };
}

/** Newest first, paged by key, so that a late page costs no more than the first. */
export async function listGames(
  db: Database,
  { ids, mode, cut, from, to, verdict, after, limit }: GameQuery,
): Promise<GamePage> {
  if (cut && mode === "rng") return { games: [] };
  let query = db
    .selectFrom("game_tags as tags")
    .innerJoin("games", "games.id", "tags.game_id")
    .selectAll("games")
    .where("tag", "=", cut ? cutTag(cut) : (mode ?? "all"))
    .orderBy("tags.started_at", "desc")
    .orderBy("tags.game_id", "desc")
    .limit(limit + 1);
  query = ids ? query.where("game_id", "in", ids) : query.where("tags.visibility", "=", "public");
  if (verdict) query = query.where("tags.verdict", "=", verdict);
  if (from) query = query.where("tags.started_at", ">=", from);
  if (to) query = query.where("tags.started_at", "<", `${to}T24`);
  if (after) {
    const [time = "", id = ""] = after.split("_");
    query = query.where(({ eb, refTuple, tuple }) =>
      eb(refTuple("tags.started_at", "tags.game_id"), "<", tuple(time, id)),
    );
  }
  const rows = await query.execute();
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { games: rows.slice(0, limit).map(summaryOf), next: last && `${last.started_at}_${last.id}` };
}

function cutTag(cut: number): string {
  return `cut ${cut}`;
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
    shuffles: JSON.parse(row.shuffles),
    verdict: row.verdict ?? undefined,
  };
}
