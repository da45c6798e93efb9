// A database with every table in proportion, which grows by copies of a sample, and can be toured.
import { newOperatorCode } from "../../server/operator/roles.ts";
import { range } from "../../shared/base/lists.ts";
import { addCopies, idInCopy, inChunks, skipFollowers, takeSample } from "../growth/copies.ts";
import { askerAt } from "../growth/routes.ts";
import { storeSample } from "../growth/sample.ts";
import { tour } from "../growth/tour.ts";
import { withDatabase } from "../support/operator.ts";
import { pick, randomOf } from "../support/seeded.ts";
import { NO_RATE_LIMITS } from "../support/server.ts";
import { ServerProcess } from "../support/server-process.ts";
import { bytesIn, count, fill, gigabytes } from "./large-database.ts";

const GAME_LENGTHS = range(5).flatMap(() => [16, 4, 4, 4, 4, 8, 4, 1]);
const COPIES_AT_ONCE = 200;
/** An operator's acts and tournaments are far rarer than games, so only one copy in so many has them. */
const RARE_EVERY = 20;
const RARE = /^(operator_log|bans|named_members|recognised_clubs|closed_rooms|tournament.*)$/;
/** What tables write, and the followers then read. */
const PLAYED = /^(games|walls|hands|hand_names|hand_people|events|event_tables)$/;

export class GrowingDatabase {
  hands = 0;
  /** What the copies of each table take, with its indexes. */
  bytes = new Map();
  #copies = 0;
  #visits = 0;
  /** The numbers of the copies that no tour has read, and of those that have the rare tables. */
  #unread = [];
  #rare = [];
  #random = randomOf("growth");

  constructor(place) {
    this.place = place;
  }

  /** Real games, and what one tour of the routes leaves behind. */
  async begin() {
    this.sample = await withDatabase(this.place, (db) => storeSample(db, GAME_LENGTHS));
    const server = await this.serve();
    await server.visit(this.sample);
    await server.stop();
    await withDatabase(this.place, async (db) => {
      const empty = await takeSample(db);
      if (empty.length > 0) throw new Error(`The sample has no rows in ${empty.join(", ")}`);
      this.handsInCopy = this.hands = (await db.selectFrom("log_head").select("seq").executeTakeFirst()).seq;
    });
  }

  growTo(hands) {
    const first = this.#copies + 1;
    this.#copies += Math.round((hands - this.hands) / this.handsInCopy);
    return fill(this.place, async (db) => {
      let size = await bytesIn(db, this.place);
      const filled = async (table, db) => {
        const before = size;
        size = await bytesIn(db, this.place);
        this.bytes.set(table, (this.bytes.get(table) ?? 0) + size - before);
      };
      let reportAt = performance.now() + 60_000;
      for (const numbers of inChunks(first, this.#copies, COPIES_AT_ONCE)) {
        await addCopies(db, numbers, { has: (table) => !RARE.test(table), filled });
        const rare = numbers.filter((copy) => copy % RARE_EVERY === 0);
        if (rare.length > 0) await addCopies(db, rare, { has: (table) => RARE.test(table), filled });
        this.#unread.push(...numbers);
        this.#rare.push(...rare);
        this.hands += numbers.length * this.handsInCopy;
        if (performance.now() < reportAt) continue;
        reportAt += 60_000;
        console.error(`filling: ${count(this.hands)} of ${count(hands)} hands, ${gigabytes(size)}`);
      }
      await skipFollowers(db);
      this.size = size;
    });
  }

  /** As if so many hands had just ended. */
  async addUnfollowedCopy(db) {
    await addCopies(db, [++this.#copies], { has: (table) => PLAYED.test(table) });
    this.hands += this.handsInCopy;
  }

  /** `timed(label, send)` is put around each request of a visit. */
  async serve(timed) {
    const limits = { ...NO_RATE_LIMITS, eventsPerAddress: 1e6 };
    const server = await ServerProcess.start({ ...this.place, limits, seed: `visit ${this.#visits}` });
    const ask = askerAt(server.url, timed);
    return {
      visit: async (stored = this.#unreadIds()) =>
        tour(ask, { stored, code: await withDatabase(this.place, newOperatorCode), visit: ++this.#visits }),
      stop: async () => {
        await server.stop();
        if (ask.missed().length > 0) throw new Error(`The tour misses ${ask.missed().join(", ")}`);
        await withDatabase(this.place, settle);
      },
    };
  }

  /** Of another copy each time, so that no answer comes from a cache. */
  #unreadIds() {
    const [copy] = this.#unread.splice(this.#random.below(this.#unread.length), 1);
    const rare = pick(this.#random, this.#rare);
    const inCopy = ([name, id]) => [name, idInCopy(id, name === "tournament" ? rare : copy)];
    return Object.fromEntries(Object.entries(this.sample).map(inCopy));
  }
}

/** As half a minute after the visits, and without their operators, so that the next have the same work. */
async function settle(db) {
  for (const table of ["pending_renamings", "pending_erasures", "operators"])
    await db.deleteFrom(table).execute();
  await db.deleteFrom("devices").where("signed_out_at", ">", "").execute();
}
