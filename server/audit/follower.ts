// The audit of all the server's walls: totals for each shuffle, and a verdict and tags for each game.
import type { Compilable } from "kysely";
import { judgeSeries } from "../../shared/audit/series-verdict.ts";
import {
  type AuditedWall,
  addWall,
  emptyTotals,
  fingerprintOf,
  Series,
  type SeriesTotals,
} from "../../shared/audit/totals.ts";
import type { GameRecord, HandRecord } from "../../shared/game/record.ts";
import { auditedWall, readHand } from "../../shared/review/game-audit.ts";
import { parseTiles } from "../../shared/tiles/notation.ts";
import { type Shuffle, shuffleKey } from "../../shared/wall/shuffles.ts";
import { letTablesPlay } from "../base/turns.ts";
import type { Database } from "../store/database.ts";
import type { Follower } from "../store/follower.ts";
import { readGame } from "../store/games.ts";
import type { HandLogEntry } from "../store/hand-log.ts";
import type { GameTagRow, Schema } from "../store/schema.ts";

export const auditFollower: Follower = {
  name: "audit",
  emptiedFirst: { audited_walls: "fingerprint", shuffle_totals: "key", game_tags: "game_id" },
  async follow(entries, db) {
    const walls: LoggedWall[] = [];
    for (const entry of entries) {
      await letTablesPlay();
      walls.push(loggedWall(entry));
    }
    const games = new Map<string, GameRecord | undefined>();
    for (const id of new Set(entries.map(({ gameId }) => gameId))) games.set(id, await readGame(db, id));
    return [...(await addWalls(walls, games, db)), ...(await tagGames(walls, games, db))];
  },
};

export const ALL_TAG = "all";
export const cutTag = (cut: number): string => `cut ${cut}`;

interface LoggedWall extends Pick<HandLogEntry, "gameId" | "number" | "wallId"> {
  readonly wall: AuditedWall;
  readonly shuffle: Shuffle;
  readonly print: string;
}

function loggedWall({ gameId, number, wallId, hand }: HandLogEntry): LoggedWall {
  const played = hand();
  const { tiles, origin } = played.wall;
  return {
    gameId,
    number,
    wallId,
    wall: auditedWall(played),
    shuffle: origin.terms.shuffle,
    print: fingerprintOf(tiles),
  };
}

type Games = ReadonlyMap<string, GameRecord | undefined>;

const replays = new WeakMap<HandRecord, AuditedWall>();

/** With the tiles as its hand left them. The totals and the game's verdict share that one replay. */
function replayed(game: GameRecord, hand: HandRecord): AuditedWall {
  const wall = replays.get(hand) ?? readHand(game, hand);
  replays.set(hand, wall);
  return wall;
}

async function addWalls(walls: readonly LoggedWall[], games: Games, db: Database): Promise<Compilable[]> {
  const [prints, ids] = [walls.map(({ print }) => print), walls.map(({ wallId }) => wallId)];
  const twins = db.selectFrom("audited_walls").where("fingerprint", "in", prints);
  // Not every twin: a cut of one tile gives the same wall each time.
  const seen = new Set(
    (await twins.select("fingerprint").distinct().execute()).map((row) => row.fingerprint),
  );
  const counted = await twins.select("wall_id").where("wall_id", "in", ids).execute();
  const added: Schema["audited_walls"][] = [];
  const series = new Map<string, { shuffle: Shuffle; totals: SeriesTotals }>();
  for (const { gameId, number, wallId, print, wall, shuffle } of walls) {
    // A board is played at many tables, and counts once.
    if ([...counted, ...added].some(({ wall_id }) => wall_id === wallId)) continue;
    added.push({ fingerprint: print, wall_id: wallId });
    const key = shuffleKey(shuffle);
    const totals = series.get(key)?.totals ?? (await readTotals(db, key));
    const game = games.get(gameId);
    const [before, beforeLast] = [1, 2].map((back) =>
      game?.hands.find((hand) => hand.number === number - back),
    );
    await letTablesPlay();
    const earlier =
      game && before
        ? [replayed(game, before), ...(beforeLast ? [{ tiles: parseTiles(beforeLast.wall.tiles) }] : [])]
        : [];
    addWall(totals, wall, seen.has(print), earlier);
    seen.add(print);
    series.set(key, { shuffle, totals });
  }
  if (added.length === 0) return [];
  const rows = [...series].map(([key, { shuffle, totals }]) => ({
    key,
    shuffle: JSON.stringify(shuffle),
    walls: totals.walls,
    totals: JSON.stringify(totals),
  }));
  return [
    db.insertInto("audited_walls").values(added),
    db
      .insertInto("shuffle_totals")
      .values(rows)
      .onConflict((conflict) =>
        conflict
          .column("key")
          .doUpdateSet(({ ref }) => ({ walls: ref("excluded.walls"), totals: ref("excluded.totals") })),
      ),
  ];
}

export async function readTotals(db: Database, key: string): Promise<SeriesTotals> {
  const row = await db
    .selectFrom("shuffle_totals")
    .select("totals")
    .where("key", "=", key)
    .executeTakeFirst();
  return row ? JSON.parse(row.totals) : emptyTotals();
}

async function tagGames(walls: readonly LoggedWall[], games: Games, db: Database): Promise<Compilable[]> {
  const listed = await db
    .selectFrom("games")
    .select(["id", "visibility", "started_at"])
    .where("id", "in", [...games.keys()])
    .execute();
  const rows: GameTagRow[] = [];
  for (const { id, visibility, started_at } of listed) {
    const game = games.get(id);
    const latest = game?.hands.at(-1)?.number;
    const last = walls.find(({ gameId, number }) => gameId === id && number === latest);
    // A game with a later hand is judged when the follower comes to that.
    if (!game || !last) continue;
    const series = new Series();
    for (const hand of game.hands) {
      await letTablesPlay();
      // No wall followed the last, so how its tiles lay is not needed.
      series.add(hand.number === latest ? last.wall : replayed(game, hand));
    }
    await letTablesPlay();
    const { verdict } = judgeSeries(series.totals);
    const tags = new Set([ALL_TAG, ...game.hands.flatMap(({ wall }) => tagsOf(wall.shuffle))]);
    for (const tag of tags) rows.push({ game_id: id, tag, verdict, visibility, started_at });
  }
  if (rows.length === 0) return [];
  const insert = db.insertInto("game_tags").values(rows);
  return [
    insert.onConflict((conflict) =>
      conflict.columns(["game_id", "tag"]).doUpdateSet(({ ref }) => ({ verdict: ref("excluded.verdict") })),
    ),
  ];
}

const tagsOf = (shuffle: Shuffle): string[] => [
  shuffle.mode,
  shuffleKey(shuffle),
  ...("cut" in shuffle ? [cutTag(shuffle.cut)] : []),
];
