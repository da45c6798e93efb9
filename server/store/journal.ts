import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { at } from "../../shared/base/lists.ts";
import { onTheBeat } from "../base/clock.ts";
import type { Metrics } from "../base/metrics.ts";
import { digest } from "../base/secrets.ts";
import { aheadOfSlices } from "../base/turns.ts";
import type { JournalEntry } from "../table/journal-entry.ts";
import { type Database, isBadData } from "./database.ts";
import type { Revealed } from "./games.ts";
import { type Append, appendAll, findRoom, type Lease, setRoomAside } from "./rooms.ts";

export interface JournalListener {
  /** Everything written so far is stored. */
  stored(): void;
  /** Writes are failing, or have become very slow. It ends with `stored`. */
  stalled(): void;
  /** Another server owns the room now, or it has been set aside. Nothing more will be stored. */
  lost(): void;
}

/** One room's end of the journal. */
export interface RoomJournal {
  readonly isStored: boolean;
  write(entry: JournalEntry): void;
}

interface JournalServices {
  readonly db: Database;
  readonly logger: Logger;
  readonly metrics: Metrics;
  /** How long a commit may take before its tables pause. */
  readonly storeStallMs?: number;
}

interface Channel {
  lease: Lease;
  readonly listener: JournalListener;
  readonly pending: JournalEntry[];
}

/** With more rooms busy than this, a commit waits for the beat, so that it carries more. */
const BUSY_ROOMS = 20;
const STALL_MS = 1500;
const RETRY_MS = 1000;
const MAX_GROUP = 500;

/** Commits the entries of all rooms in groups, in order, and keeps trying while the store fails. */
export class Journal {
  readonly #db: Database;
  readonly #logger: Logger;
  readonly #metrics: Metrics;
  readonly #stallMs: number;
  readonly #waiting = new Set<Channel>();
  #running: Promise<void> | undefined;
  #recentRooms = 0;
  #lastCommit = 0;
  #closing = false;
  failing = false;

  constructor({ db, logger, metrics, storeStallMs = STALL_MS }: JournalServices) {
    this.#db = db;
    this.#logger = logger;
    this.#metrics = metrics;
    this.#stallMs = storeStallMs;
  }

  open(lease: Lease, listener: JournalListener): RoomJournal {
    const channel: Channel = { lease, listener, pending: [] };
    return {
      get isStored() {
        return channel.pending.length === 0;
      },
      write: (entry) => {
        channel.pending.push(entry);
        this.#waiting.add(channel);
        this.#running ??= this.#run();
      },
    };
  }

  async idle(): Promise<void> {
    await this.#running;
  }

  /** Stores what is waiting, if one more try can. */
  async close(): Promise<void> {
    this.#closing = true;
    await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#waiting.size > 0) {
      await (this.#recentRooms > BUSY_ROOMS ? sleep(onTheBeat(0)) : nextTurn());
      const channels = [...this.#waiting].slice(0, MAX_GROUP);
      const appends = channels.map(({ lease, pending }) => ({ entries: [...pending], ...lease }));
      const accepted = await aheadOfSlices(this.#commit(appends));
      if (!accepted) break;
      for (const [index, append] of appends.entries())
        this.#settle(at(channels, index), append, accepted.has(append.id));
    }
    this.#running = undefined;
  }

  /** The same appends are tried again unchanged, so that one which did get through can be recognised. */
  async #commit(appends: readonly Append[]): Promise<Set<string> | undefined> {
    const start = performance.now();
    const alarm = setInterval(() => {
      if (!this.failing) this.#logger.warn("the store is slow; tables are paused");
      this.#stall();
    }, this.#stallMs);
    try {
      for (let retried = false; ; retried = true) {
        try {
          const accepted = await this.#append(appends);
          if (retried) await this.#addEarlierSuccesses(appends, accepted);
          if (this.failing) this.#logger.info("the store works again");
          this.failing = false;
          this.#count(appends, (performance.now() - start) / 1000);
          this.#noteTraffic(appends.length, start);
          return accepted;
        } catch (error) {
          // The error's other fields can quote the row that failed, seed and all.
          const { code, message } = error as NodeJS.ErrnoException;
          if (!retried)
            this.#logger.error({ code, reason: message }, "the store is failing; tables are paused");
          this.#stall();
          if (this.#closing) return undefined;
          await sleep(RETRY_MS);
        }
      }
    } finally {
      clearInterval(alarm);
    }
  }

  /** One room whose entries can never be stored must not hold up the rest. */
  async #append(appends: readonly Append[]): Promise<Set<string>> {
    try {
      return await this.#appendAndLog(appends);
    } catch (error) {
      if (!isBadData(error)) throw error;
    }
    const accepted = new Set<string>();
    for (const append of appends) {
      try {
        for (const id of await this.#appendAndLog([append])) accepted.add(id);
      } catch (error) {
        if (!isBadData(error)) throw error;
        this.#logger.error({ fault: Object(error).code }, "a room cannot be stored, and is set aside");
        await setRoomAside(this.#db, append.id);
      }
    }
    return accepted;
  }

  /** A connection can break after the commit and before its answer. */
  async #addEarlierSuccesses(appends: readonly Append[], accepted: Set<string>): Promise<void> {
    for (const { id, epoch, seq, entries } of appends.filter(({ id }) => !accepted.has(id))) {
      const room = await findRoom(this.#db, id);
      if (room?.epoch === epoch && room.seq === seq + entries.length) accepted.add(id);
    }
  }

  /** Answers to a claim move no metric while their hand lasts, since one would show that somebody could claim. */
  #count(appends: readonly Append[], seconds: number): void {
    const entries = appends.flatMap((append) => append.entries);
    if (entries.some((entry) => entry.type !== "action" || entry.action.includes("discard")))
      this.#metrics.commits.observe(seconds);
    for (const entry of entries) {
      if (entry.type !== "game" || !entry.hand) continue;
      this.#metrics.hands.inc();
      this.#metrics.actions.inc(entry.hand.actions.length);
    }
  }

  /** Appends in about the last tenth of a second. */
  #noteTraffic(rooms: number, now: number): void {
    this.#recentRooms = rooms + this.#recentRooms * Math.exp((this.#lastCommit - now) / 100);
    this.#lastCommit = now;
  }

  #stall(): void {
    this.failing = true;
    for (const { listener } of this.#waiting) listener.stalled();
  }

  #settle(channel: Channel, { id, epoch, seq, entries }: Append, accepted: boolean): void {
    this.#waiting.delete(channel);
    try {
      if (!accepted) {
        channel.listener.lost();
        return;
      }
      channel.lease = { id, epoch, seq: seq + entries.length };
      channel.pending.splice(0, entries.length);

      if (channel.pending.length > 0) this.#waiting.add(channel);
      else channel.listener.stored();
    } catch (err) {
      this.#logger.error({ err }, "a room failed after its write");
    }
  }

  async #appendAndLog(appends: readonly Append[]): Promise<Set<string>> {
    const revealed: Revealed[] = [];
    const accepted = await appendAll(this.#db, appends, revealed);
    for (const { gameId, hand } of revealed) {
      const { shuffle, commitment, seed, piles } = hand.wall;
      // A game's id is its link, which may be private.
      this.#logger.info(
        { game: digest(gameId).slice(0, 16), hand: hand.number, shuffle, commitment, seed, piles },
        "wall finished",
      );
    }
    return accepted;
  }
}
