// The audit of all the server's walls: totals for each shuffle, and a verdict and tags for each game.
import type { Compilable } from "kysely";
import { judgeWalls } from "../../shared/audit/series-verdict.ts";
import { addWall, emptyTotals, fingerprintOf, type SeriesTotals } from "../../shared/audit/totals.ts";
import { at } from "../../shared/base/lists.ts";
import { parseTiles } from "../../shared/tiles/notation.ts";
import { type Shuffle, shuffleKey } from "../../shared/wall/shuffles.ts";
import type { Database } from "../store/database.ts";
import type { Follower } from "../store/follower.ts";
import type { LogEntry } from "../store/hand-log.ts";
import type { GameTagRow, Schema } from "../store/schema.ts";

export const auditFollower: Follower = {
  name: "audit",
  emptiedFirst: { audited_walls: "fingerprint", shuffle_totals: "key", game_tags: "game_id" },
  follow: async (entries, db) => [...(await addWalls(entries, db)), await tagGames(entries, db)],
};

export const ALL_TAG = "all";
export const cutTag = (cut: number): string => `cut ${cut}`;

async function addWalls(entries: readonly LogEntry[], db: Database): Promise<Compilable[]> {
  const walls = entries.map(({ wallId, hand }) => {
    const { wall } = hand();
    return { ...wall, id: wallId, print: fingerprintOf(wall.tiles) };
  });
  const [prints, ids] = [walls.map(({ print }) => print), walls.map(({ id }) => id)];
  const twins = db.selectFrom("audited_walls").where("fingerprint", "in", prints);
  // Not every twin: a cut of one tile gives the same wall each time.
  const seen = new Set(
    (await twins.select("fingerprint").distinct().execute()).map((row) => row.fingerprint),
  );
  const counted = await twins.select("wall_id").where("wall_id", "in", ids).execute();
  const added: Schema["audited_walls"][] = [];
  const series = new Map<string, { shuffle: Shuffle; totals: SeriesTotals }>();
  for (const { id, print, tiles, origin } of walls) {
    // A board is played at many tables, and counts once.
    if ([...counted, ...added].some(({ wall_id }) => wall_id === id)) continue;
    added.push({ fingerprint: print, wall_id: id });
    const { shuffle } = origin.terms;
    const key = shuffleKey(shuffle);
    const totals = series.get(key)?.totals ?? (await readTotals(db, key));
    addWall(totals, tiles, seen.has(print));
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

async function tagGames(entries: readonly LogEntry[], db: Database): Promise<Compilable> {
  const rows: GameTagRow[] = [];
  // A query for each game, so that tables get their turn between two verdicts.
  for (const [id, latest] of new Map(entries.map(({ gameId, number }) => [gameId, number]))) {
    const walls = await db
      .selectFrom("hands")
      .innerJoin("walls", "walls.id", "wall_id")
      .innerJoin("games", "games.id", "game_id")
      .select(["shuffle", "tiles", "visibility", "started_at"])
      .where("game_id", "=", id)
      .where("number", "<=", latest)
      .execute();
    const { verdict } = judgeWalls(walls.map(({ tiles }) => parseTiles(tiles)));
    const { visibility, started_at } = at(walls, 0);
    const tags = new Set([ALL_TAG, ...walls.flatMap(({ shuffle }) => tagsOf(JSON.parse(shuffle)))]);
    for (const tag of tags) rows.push({ game_id: id, tag, verdict, visibility, started_at });
  }
  return db
    .insertInto("game_tags")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["game_id", "tag"]).doUpdateSet(({ ref }) => ({ verdict: ref("excluded.verdict") })),
    );
}

const tagsOf = (shuffle: Shuffle): string[] =>
  "cut" in shuffle ? [shuffle.mode, cutTag(shuffle.cut)] : [shuffle.mode];
