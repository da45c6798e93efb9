import { judgeSeries } from "../../shared/audit/series-verdict.ts";
import { addWall, emptyTotals, fingerprintOf, type SeriesTotals } from "../../shared/audit/totals.ts";
import { at } from "../../shared/base/lists.ts";
import type { WallRecord } from "../../shared/game/record.ts";
import type { ShufflePage } from "../../shared/protocol/api.ts";
import { parseTiles } from "../../shared/tiles/notation.ts";
import type { Shuffle } from "../../shared/wall/shuffles.ts";
import { shuffleKey } from "../../shared/wall/shuffles.ts";
import type { Database } from "./database.ts";
import type { WallRow } from "./schema.ts";

/** The one way in which a wall becomes public: every route and statistic reads only what this has stored. */
export async function revealWall(db: Database, id: string, wall: WallRecord): Promise<void> {
  const tiles = parseTiles(wall.tiles);
  const row = wallRow(id, wall, fingerprintOf(tiles));
  const key = shuffleKey(wall.shuffle);
  // Writing the row first locks it, so that two servers cannot both add to the same old totals.
  const stored = await db
    .insertInto("shuffle_totals")
    .values({ key, shuffle: JSON.stringify(wall.shuffle), walls: 1, totals: "" })
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet((row) => ({ walls: row("shuffle_totals.walls", "+", 1) })),
    )
    .returning("totals")
    .executeTakeFirstOrThrow();
  const twin = await db
    .selectFrom("walls")
    .select("id")
    .where("fingerprint", "=", row.fingerprint)
    .limit(1)
    .executeTakeFirst();
  await db.insertInto("walls").values(row).execute();

  const totals: SeriesTotals = stored.totals ? JSON.parse(stored.totals) : emptyTotals();
  addWall(totals, tiles, twin !== undefined);
  await db
    .updateTable("shuffle_totals")
    .set({ totals: JSON.stringify(totals) })
    .where("key", "=", key)
    .execute();
}

/** The most used settings first. */
export async function compareShuffles(db: Database, limit: number, after?: string): Promise<ShufflePage> {
  let query = db
    .selectFrom("shuffle_totals")
    .selectAll()
    .orderBy("walls", "desc")
    .orderBy("key", "desc")
    .limit(limit + 1);
  if (after) {
    const [walls, key = ""] = after.split("_");
    query = query.where(({ eb, refTuple, tuple }) =>
      eb(refTuple("walls", "key"), "<", tuple(Number(walls), key)),
    );
  }
  const rows = await query.execute();
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const shuffles = rows
    .slice(0, limit)
    .map((row) => ({ shuffle: JSON.parse(row.shuffle), series: judgeSeries(JSON.parse(row.totals)) }));
  return { shuffles, next: last && `${last.walls}_${last.key}` };
}

function wallRow(id: string, { shuffle, piles, ...wall }: WallRecord, fingerprint: string): WallRow {
  const { cut = null, passes = null } = shuffle.mode === "hand-cut" ? shuffle : {};
  return {
    id,
    mode: shuffle.mode,
    shuffle_version: shuffle.version,
    cut,
    passes,
    proof_version: wall.proofVersion,
    commitment: wall.commitment,
    seed: wall.seed,
    contributions: JSON.stringify(wall.contributions),
    fingerprint,
    tiles: wall.tiles,
    dice: JSON.stringify(wall.dice),
    pile1: at(piles, 0),
    pile2: at(piles, 1),
    pile3: at(piles, 2),
    pile4: at(piles, 3),
    board: wall.board ? JSON.stringify(wall.board) : null,
  };
}

export function wallOf({ mode, shuffle_version: version, cut, passes, ...row }: WallRow): WallRecord {
  return {
    shuffle: (cut === null ? { mode, version } : { mode, version, cut, passes }) as Shuffle,
    proofVersion: row.proof_version as WallRecord["proofVersion"],
    commitment: row.commitment,
    seed: row.seed,
    contributions: JSON.parse(row.contributions),
    ...(row.board && { board: JSON.parse(row.board) }),
    tiles: row.tiles,
    dice: JSON.parse(row.dice),
    piles: [row.pile1, row.pile2, row.pile3, row.pile4],
  };
}
