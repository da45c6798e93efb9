import { setTimeout as sleep } from "node:timers/promises";
import type { Compilable } from "kysely";
import type { Logger } from "pino";
import type { Hand } from "../../shared/game/hand.ts";
import { handFromRecord } from "../../shared/game/recording.ts";
import type { PromisedOrigin } from "../../shared/wall/origin.ts";
import type { Database } from "./database.ts";
import { numberHands, recordOfRow, selectHands } from "./hand-log.ts";
import type { FollowerRow, Schema } from "./schema.ts";

export interface LogEntry {
  readonly seq: number;
  readonly gameId: string;
  /** Its place in that game, from 1. */
  readonly number: number;
  /** The same for all hands that were played on one board. */
  readonly wallId: string;
  readonly hand: Hand<PromisedOrigin>;
}

/** Derives something from the hand log. */
export interface Follower {
  readonly name: string;
  /** Nothing else writes these, and a rebuild empties them. */
  readonly sqlTables: readonly (keyof Schema)[];
  /** Only reads, for as long as it likes. It returns its writes, which are then made at once with the cursor's. */
  follow(entries: readonly LogEntry[], reader: Database): Promise<Compilable[]>;
}

export interface FollowerServices {
  readonly db: Database;
  readonly reader: Database;
  readonly logger: Pick<Logger, "info" | "error">;
  /** How long a read waits for the follower, before it makes do with what has been derived so far. */
  readonly followerWaitMs?: number;
}

/** Few enough that working through them holds up no table. */
const BATCH = 50;
const POLL_MS = 1000;
const WAIT_MS = 2000;

/** Keeps one follower up with the log. Every server runs each follower, and the first to commit a batch counts. */
export class FollowerRunner {
  readonly follower: Follower;
  readonly #services: FollowerServices;
  #timer: NodeJS.Timeout | undefined;
  #latestPass: Promise<void> = Promise.resolve();
  #queued = false;
  #stopped = false;
  #rebuilds = 0;
  failing = false;
  /** Numbered hands that it had still to take in, when it last looked. */
  behind = 0;

  constructor(follower: Follower, services: FollowerServices) {
    this.follower = follower;
    this.#services = services;
  }

  start(): void {
    this.#timer = setInterval(() => void this.#pass(), POLL_MS);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    await this.#within(WAIT_MS, this.#latestPass);
  }

  /**
   * Waits, though not for long, until every hand committed so far has been taken in. Gives the number of rebuilds,
   * since what was computed from the follower's tables before one must not be used after it.
   */
  async caughtUp(): Promise<number> {
    await this.#within(this.#services.followerWaitMs ?? WAIT_MS, this.#pass());
    return this.#rebuilds;
  }

  /** Throws away all that it has derived, and derives it again. */
  async rebuild(progress: (seq: number) => void): Promise<void> {
    const { name, sqlTables } = this.follower;
    await this.#services.db.transaction().execute(async (db) => {
      await db
        .updateTable("followers")
        .set((row) => ({ seq: 0, rebuilds: row("rebuilds", "+", 1) }))
        .where("name", "=", name)
        .execute();
      for (const table of sqlTables) await db.deleteFrom(table).execute();
    });
    await this.#follow(progress);
  }

  async #within(milliseconds: number, pass: Promise<void>): Promise<void> {
    const done = new AbortController();
    await Promise.race([pass, sleep(milliseconds, undefined, done)]);
    done.abort();
  }

  /** A pass that is under way may have looked already, so callers share the one after it. */
  #pass(): Promise<void> {
    if (this.#queued) return this.#latestPass;
    this.#queued = true;
    const { logger } = this.#services;
    const follower = this.follower.name;
    this.#latestPass = this.#latestPass.then(async () => {
      this.#queued = false;
      try {
        await this.#follow();
        if (this.failing) logger.info({ follower }, "a follower works again");
        this.failing = false;
      } catch (error) {
        if (!this.failing && !this.#stopped)
          logger.error(
            { follower, reason: Object(error).message },
            "a follower is failing, and will be tried again",
          );
        this.failing = true;
      }
    });
    return this.#latestPass;
  }

  async #follow(progress?: (seq: number) => void): Promise<void> {
    const { db, reader } = this.#services;
    // Hands that end meanwhile are left for the next pass, or a busy server's would never end.
    let waiting = await countUnnumbered(reader);
    while (waiting > 0 && !this.#stopped) waiting -= (await numberHands(db)) || waiting;
    while (!this.#stopped) {
      const { head, ...cursor } = await reader
        .selectFrom(["followers", "log_head"])
        .select(["name", "followers.seq", "rebuilds", "log_head.seq as head"])
        .where("name", "=", this.follower.name)
        .executeTakeFirstOrThrow();
      this.#rebuilds = cursor.rebuilds;
      this.behind = head - cursor.seq;
      progress?.(cursor.seq);
      if (this.behind === 0) return;
      const last = Math.min(head, cursor.seq + BATCH);
      const writes = await this.follower.follow(await readLog(reader, cursor.seq, last), reader);
      if (!this.#stopped) await commitBatch(db, cursor, last, writes);
    }
  }
}

async function countUnnumbered(db: Database): Promise<number> {
  const hands = db.selectFrom("hands").select(({ fn }) => fn.countAll().as("count"));
  return Number((await hands.where("seq", "is", null).executeTakeFirstOrThrow()).count);
}

async function readLog(db: Database, after: number, last: number): Promise<LogEntry[]> {
  const rows = await selectHands(db)
    .innerJoin("games", "games.id", "hands.game_id")
    .select(["rules", "rules_version"])
    .where("seq", ">", after)
    .where("seq", "<=", last)
    .orderBy("seq")
    .execute();
  return rows.map((row) => {
    const game = { id: row.game_id, rules: JSON.parse(row.rules), rulesVersion: row.rules_version };
    const { seq, number, wall_id: wallId } = row;
    return {
      seq: Number(seq),
      gameId: game.id,
      number,
      wallId,
      hand: handFromRecord(game, recordOfRow(row)),
    };
  });
}

/** Does nothing if the cursor has moved: another server was first, or a rebuild has begun. */
function commitBatch(
  db: Database,
  cursor: FollowerRow,
  last: number,
  writes: readonly Compilable[],
): Promise<void> {
  return db.transaction().execute(async (db) => {
    const moved = await db
      .updateTable("followers")
      .set({ seq: last })
      .where((row) => row.and(cursor))
      .returning("seq")
      .executeTakeFirst();
    for (const write of moved ? writes : []) await db.executeQuery(write);
  });
}
