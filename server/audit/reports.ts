import { judgeSeries, type SeriesVerdict } from "../../shared/audit/series-verdict.ts";
import type { GameRecord } from "../../shared/game/record.ts";
import type { GamePage, GameQuery, ShufflePage, ShuffleReport } from "../../shared/protocol/api.ts";
import { auditGame, type GameAudit } from "../../shared/review/game-audit.ts";
import { VersionedCache } from "../base/versioned-cache.ts";
import type { Database } from "../store/database.ts";
import { type FollowerRunner, isBehind } from "../store/follower.ts";
import { summaryOf } from "../store/games.ts";
import { ALL_TAG, readTotals } from "./follower.ts";
import { inPeriod, nextPage, tagOf } from "./game-filter.ts";

const KEPT_VERDICTS = 2000;
const KEPT_GAMES = 200;

/** What the audit's follower has found. Each answer first waits for it, so a hand that has just ended is there. */
export class AuditReports {
  readonly #db: Database;
  readonly #audit: FollowerRunner;
  readonly #verdicts = new VersionedCache<SeriesVerdict>(KEPT_VERDICTS);
  readonly #games = new VersionedCache<GameAudit>(KEPT_GAMES);

  constructor(reader: Database, audit: FollowerRunner) {
    this.#db = reader;
    this.#audit = audit;
  }

  /** From the record alone, with no follower. */
  game(game: GameRecord): Promise<GameAudit> {
    return this.#games.get(game.id, JSON.stringify(game.hands.map(({ players }) => players)), async () =>
      auditGame(game),
    );
  }

  /** The most used settings first. */
  async shuffles(limit: number, after?: string): Promise<ShufflePage> {
    const version = await this.#audit.caughtUp();
    let query = this.#db
      .selectFrom("shuffle_totals")
      .select(["key", "shuffle", "walls"])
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
    const shuffles: ShuffleReport[] = [];
    // One at a time, so that tables get their turn between two verdicts.
    for (const { key, shuffle, walls } of rows.slice(0, limit)) {
      const judge = async (): Promise<SeriesVerdict> => judgeSeries(await readTotals(this.#db, key));
      shuffles.push({
        shuffle: JSON.parse(shuffle),
        series: await this.#verdicts.get(key, `${version} ${walls}`, judge),
      });
    }
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return {
      shuffles,
      next: last && `${last.walls}_${last.key}`,
      catchingUp: isBehind(version) || undefined,
    };
  }

  /** Newest first, paged by key, so that a late page costs no more than the first. */
  async games(given: GameQuery): Promise<GamePage> {
    const { ids, verdict, limit } = given;
    const tag = tagOf(given);
    if (!tag) return { games: [] };
    await this.#audit.caughtUp();
    // A game has no tags until a hand has ended, so a list with no filter walks the games themselves.
    const filtered = tag !== ALL_TAG || verdict !== undefined;
    const [list, id] = filtered ? (["tags", "tags.game_id"] as const) : (["games", "games.id"] as const);
    let query = this.#db
      .selectFrom("games")
      .leftJoin("game_tags as tags", (join) => join.onRef("game_id", "=", "games.id").on("tag", "=", tag))
      .selectAll("games")
      .select("verdict")
      .orderBy(`${list}.started_at`, "desc")
      .orderBy(id, "desc")
      .limit(limit + 1);
    if (filtered) query = query.where("tag", "=", tag);
    query = ids ? query.where(id, "in", ids) : query.where(`${list}.visibility`, "=", "public");
    if (verdict) query = query.where("verdict", "=", verdict);
    const rows = await query.where(inPeriod(given, `${list}.started_at`, id)).execute();
    const games = rows
      .slice(0, limit)
      .map((row) => ({ ...summaryOf(row), verdict: row.verdict ?? undefined }));
    return { games, next: nextPage(rows, limit) };
  }
}
