import { setTimeout as sleep } from "node:timers/promises";
import { type Compilable, sql } from "kysely";
import type { Logger } from "pino";
import { letTablesPlay } from "../base/turns.ts";
import type { Database } from "./database.ts";
import { type HandLogEntry, numberNewHands, readLog } from "./hand-log.ts";
import type { FollowerRow, Schema } from "./schema.ts";

/** Derives something from the hand log. */
export interface Follower {
  readonly name: string;
  /** The SQL tables that it adds to, which a rebuild must empty, each with the first column of its key. */
  readonly emptiedFirst?: { readonly [Name in keyof Schema]?: keyof Schema[Name] };
  /** Only reads, for as long as it likes. It returns its writes, which are then made at once with the cursor's. */
  follow(entries: readonly HandLogEntry[], reader: Database): Promise<Compilable[]>;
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
const DELETED_AT_ONCE = 500;
/** The cursor of a rebuild that has not yet reached the log. */
const EMPTYING = -1;
const POLL_MS = 1000;
const WAIT_MS = 2000;
/** Hands. No read waits for so many, and the log says how the work goes. */
const FAR_BEHIND = 1000;
const REPORT_MS = 30_000;
const BEHIND = " behind";

/** Of a version from `caughtUp`. */
export const isBehind = (version: string): boolean => version.endsWith(BEHIND);

/** Keeps one follower up with the log. Every server runs each follower, and the first to commit a batch counts. */
export class FollowerRunner {
  readonly follower: Follower;
  readonly #services: FollowerServices;
  #timer: NodeJS.Timeout | undefined;
  #latestPass: Promise<void> = Promise.resolve();
  #queued = false;
  #stopped = false;
  #rebuilds = 0;
  /** When it last logged its progress, while it is catching up from far behind. */
  #reportedAt: number | undefined;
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
    await within(WAIT_MS, this.#latestPass);
  }

  /**
   * Waits, though not for long, until every hand committed so far has been taken in. Gives a version for caches: what
   * was computed before a rebuild, or in the middle of one, must not be used after it.
   */
  async caughtUp(): Promise<string> {
    const pass = this.#pass();
    const inTime = this.behind < FAR_BEHIND && (await within(this.#services.followerWaitMs ?? WAIT_MS, pass));
    return `${this.#rebuilds}${inTime && !this.failing ? "" : BEHIND}`;
  }

  /** Begins a rebuild, which any server that runs this follower then carries on. */
  async rewind(): Promise<void> {
    await this.#services.db
      .updateTable("followers")
      .set((row) => ({ seq: EMPTYING, rebuilds: row("rebuilds", "+", 1) }))
      .where("name", "=", this.follower.name)
      .execute();
  }

  /**
   * For news about hands that it may have passed already. `writesFor` is given its cursor, and is asked again if that
   * moves meanwhile. A batch that is under way elsewhere has not heard the news, and will not commit.
   */
  async amend(writesFor: (seq: number) => Promise<Compilable[]>): Promise<void> {
    const { db, reader } = this.#services;
    for (;;) {
      const cursors = reader.selectFrom("followers").selectAll();
      const cursor = await cursors.where("name", "=", this.follower.name).executeTakeFirstOrThrow();
      const writes = await writesFor(cursor.seq);
      if (writes.length === 0 || (await commitBatch(db, cursor, { rebuilds: cursor.rebuilds + 1 }, writes)))
        return;
    }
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
        await this.followToEnd((seq) => this.#report(seq));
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

  #report(done: number): void {
    const { logger } = this.#services;
    const [follower, behind, now] = [this.follower.name, this.behind, Date.now()];
    const isDue = this.#reportedAt === undefined ? behind >= FAR_BEHIND : now - this.#reportedAt >= REPORT_MS;
    if (behind === 0) {
      if (this.#reportedAt !== undefined) logger.info({ follower, done }, "a follower has caught up");
      this.#reportedAt = undefined;
    } else if (isDue) {
      logger.info({ follower, done, behind }, "a follower is catching up");
      this.#reportedAt = now;
    }
  }

  async followToEnd(progress?: (seq: number) => void): Promise<void> {
    const { db, reader } = this.#services;
    await numberNewHands(db, reader);
    while (!this.#stopped) {
      const { head, ...cursor } = await reader
        .selectFrom(["followers", "log_head"])
        .select(["name", "followers.seq", "rebuilds", "log_head.seq as head"])
        .where("name", "=", this.follower.name)
        .executeTakeFirstOrThrow();
      this.#rebuilds = cursor.rebuilds;
      const done = Math.max(0, cursor.seq);
      this.behind = head - done;
      progress?.(done);
      if (cursor.seq === EMPTYING) {
        const deletes = await deleteSome(this.follower, reader);
        await commitBatch(db, cursor, { seq: deletes.length > 0 ? EMPTYING : 0 }, deletes);
        // SQLite's lock has no queue, so a journal in another process gets it only in a gap.
        await sleep(10);
        continue;
      }
      if (this.behind === 0) return;
      const last = Math.min(head, cursor.seq + BATCH);
      const entries = await readLog(reader, cursor.seq, last);
      await letTablesPlay();
      const writes = await this.follower.follow(entries, reader);
      if (!this.#stopped) await commitBatch(db, cursor, { seq: last }, writes);
    }
  }
}

/** Whether it was done in time. */
export async function within(milliseconds: number, pass: Promise<void>): Promise<boolean> {
  const done = new AbortController();
  const inTime = await Promise.race([pass.then(() => true), sleep(milliseconds, false, done)]);
  done.abort();
  return inTime;
}

async function deleteSome({ emptiedFirst = {} }: Follower, reader: Database): Promise<Compilable[]> {
  const deletes: Compilable[] = [];
  for (const [name, column] of Object.entries(emptiedFirst)) {
    const [table, key] = [sql.table(name), sql.ref(column)];
    const some = sql`select ${key} from ${table} limit ${DELETED_AT_ONCE}`;
    if ((await some.execute(reader)).rows.length > 0)
      deletes.push({ compile: () => sql`delete from ${table} where ${key} in (${some})`.compile(reader) });
  }
  return deletes;
}

/** Does nothing, and says so, if the cursor has moved: another server was first, or a rebuild has begun. */
function commitBatch(
  db: Database,
  cursor: FollowerRow,
  next: Partial<FollowerRow>,
  writes: readonly Compilable[],
): Promise<boolean> {
  return db.transaction().execute(async (db) => {
    const moved = await db
      .updateTable("followers")
      .set(next)
      .where((row) => row.and(cursor))
      .returning("seq")
      .executeTakeFirst();
    for (const write of moved ? writes : []) await db.executeQuery(write);
    return moved !== undefined;
  });
}
