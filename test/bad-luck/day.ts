// All the play of one run, and all that its clients saw.
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../shared/base/lists.ts";
import { Player } from "./player.ts";
import { PATIENCE_MS, waitFor } from "./waiting.ts";

const PEOPLE = 12;
const CHECKPOINT_MS = 500;
const MOVES_BETWEEN_WAVES = 50;

export class Day {
  tables = [];
  events = [];
  /** By root. */
  checkpoints = new Map();
  /** Those that players sent, and that were acknowledged. */
  moves = 0;
  movesBetweenFaults = 0;
  thinkMs = 20;
  #open = new Set();
  #ending = false;

  constructor(site, seed) {
    this.site = site;
    this.seed = seed;
  }

  /** Each of `lanes` plays one room or event after another, and at least one. Resolves when all are over, after `end`. */
  async play(lanes) {
    const signUp = (number) => this.site.ask("/people", { body: { name: `Person ${number}` } });
    this.people = await Promise.all(range(PEOPLE).map(signUp));
    let playing = true;
    const games = Object.entries(lanes).map(async ([name, playOne]) => {
      for (let number = 0; number === 0 || !this.#ending; number++)
        await playOne(this, `${this.seed} ${name} ${number}`, number);
    });
    const watching = (async () => {
      for (; playing; await sleep(CHECKPOINT_MS)) {
        const { checkpoint } = await this.site.ask("/log");
        this.checkpoints.set(checkpoint.root, checkpoint);
      }
    })();
    await Promise.all([
      watching,
      Promise.all(games).finally(() => {
        playing = false;
      }),
    ]);
  }

  /** Nothing new is opened, and the rest is played as fast as it goes. */
  end() {
    this.#ending = true;
    this.thinkMs = 0;
  }

  /** `table` has a `label` and a `roomId`. */
  async playTable(table, who) {
    table.players = who.map((one) => new Player(this, table, one));
    this.tables.push(table);
    this.#open.add(table);
    await Promise.all(table.players.map((player) => player.play()));
    this.#open.delete(table);
  }

  /** Waits until every open table has moved or ended. Were it left to the end, the next fault could free a stuck one. */
  async requirePlay(limitMs = PATIENCE_MS) {
    const [since, before, tables] = [performance.now(), this.moves, [...this.#open]];
    const still = () => tables.filter((table) => this.#open.has(table) && !(table.movedAt > since));
    const isEnough = () => this.moves - before >= MOVES_BETWEEN_WAVES;
    const wentOn = await waitFor(() => still().length === 0 && isEnough(), limitMs);
    this.movesBetweenFaults += this.moves - before;
    if (wentOn) return;
    const stuck = still().map(({ label, roomId }) => `"${label}" (room ${roomId})`);
    throw new Error(`Play did not go on: ${this.moves - before} moves. Stuck: ${stuck.join(", ") || "none"}`);
  }
}
