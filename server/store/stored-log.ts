import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { GameRecord, HandRecord } from "../../shared/game/record.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { GameLog } from "../rooms/live-game.ts";
import { digest } from "../secrets.ts";
import type { Database } from "./database.ts";
import { insertHand, saveGame } from "./games.ts";

const RETRY_MS = 2000;

/** Writes what tables report, in order, and keeps trying a write that fails. */
export class StoredLog implements GameLog {
  readonly #db: Database;
  readonly #logger: Logger;
  #queue: Promise<void> = Promise.resolve();
  #closing = false;

  constructor(db: Database, logger: Logger) {
    this.#db = db;
    this.#logger = logger;
  }

  gameStarted(game: GameRecord, visibility: Settings["visibility"]): void {
    this.#write(game, (db, copy) => saveGame(db, copy, visibility));
  }

  handEnded(game: GameRecord, hand: HandRecord, visibility: Settings["visibility"]): void {
    const { shuffle, seed, piles } = hand.wall;
    // A game's id is its link, which may be private.
    this.#logger.info(
      { game: digest(game.id).slice(0, 16), hand: hand.number, shuffle, seed, piles },
      "wall finished",
    );
    this.#write(game, (db, copy) => insertHand(db, copy.id, hand).then(() => saveGame(db, copy, visibility)));
  }

  gameAbandoned(game: GameRecord, visibility: Settings["visibility"]): void {
    this.gameStarted(game, visibility);
  }

  async close(): Promise<void> {
    this.#closing = true;
    await this.#queue;
  }

  #write(game: GameRecord, write: (db: Database, game: GameRecord) => Promise<void>): void {
    const copy = { ...game, hands: [...game.hands] };
    this.#queue = this.#queue.then(async () => {
      do {
        try {
          return await this.#db.transaction().execute((db) => write(db, copy));
        } catch (err) {
          this.#logger.error({ err }, "write failed");
          await sleep(RETRY_MS);
        }
      } while (!this.#closing);
    });
  }
}
