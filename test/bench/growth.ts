// Every route, poller and follower, and a start, in a database of HANDS hands and in one of a tenth of that.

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
import { followersOf, pollersOf } from "./background-work.ts";
import {
  bytesIn,
  count,
  fill,
  gigabytes,
  handsWanted,
  millisecondsOf,
  roomFor,
  timeStart,
} from "./large-database.ts";
import { percentile } from "./load.ts";

const MOST_BYTES_FOR_A_HAND = 5500;
const GAME_LENGTHS = range(5).flatMap(() => [16, 4, 4, 4, 4, 8, 4, 1]);
const COPIES_AT_ONCE = 200;
/** An operator's acts and tournaments are far rarer than games, so only one copy in so many has them. */
const RARE_EVERY = 20;
const RARE = /^(operator_log|bans|named_members|recognised_clubs|closed_rooms|tournament.*)$/;
/** What tables write, and the followers then read. */
const PLAYED = /^(games|walls|hands|hand_names|hand_people|events|event_tables)$/;
const [TOURS, PASSES, BATCHES] = [9, 200, 5];

/** Those whose job grows with the database. The test of growth gives the reasons. */
const READS_THROUGH =
  /(people|events|clubs)\?search=nobody|only=(members|banned)|\/ban$|^DELETE \/people\/:id( |$)/;
/** A deeper index and a colder cache cost something, and times of a millisecond or two are mostly noise. */
const [TOLERATED_RATIO, TOLERATED_MS] = [2, 2];

class GrowingDatabase {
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
    await this.#tours(1, () => this.sample);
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

  /** The times of each job, in milliseconds. */
  async measure() {
    const times = new Map();
    const note = (label, time) => times.set(label, [...(times.get(label) ?? []), time]);
    const timed = async (label, work) => {
      const start = performance.now();
      const result = await work();
      note(label, performance.now() - start);
      return result;
    };
    // Another copy each time, so that no answer comes from a cache.
    const inSomeCopy = () => {
      const [copy] = this.#unread.splice(this.#random.below(this.#unread.length), 1);
      const rare = pick(this.#random, this.#rare);
      const inCopy = ([name, id]) => [name, idInCopy(id, name === "tournament" ? rare : copy)];
      return Object.fromEntries(Object.entries(this.sample).map(inCopy));
    };
    await this.#tours(TOURS, inSomeCopy, timed);
    await this.#timeBackground(timed);
    note("a start", await timeStart(this.place));
    return times;
  }

  async #tours(visits, stored, timed) {
    const limits = { ...NO_RATE_LIMITS, eventsPerAddress: 1e6 };
    const server = await ServerProcess.start({ ...this.place, limits, seed: `visit ${this.#visits}` });
    const ask = askerAt(server.url, timed);
    for (const _ of range(visits))
      await tour(ask, {
        stored: stored(),
        code: await withDatabase(this.place, newOperatorCode),
        visit: ++this.#visits,
      });
    await server.stop();
    if (ask.missed().length > 0) throw new Error(`The tour misses ${ask.missed().join(", ")}`);
  }

  async #timeBackground(timed) {
    const { openDatabase } = await import("../../dist/server/store/database.js");
    const db = await openDatabase(this.place);
    // As half a minute after the tours.
    for (const table of ["pending_renamings", "pending_erasures"]) await db.deleteFrom(table).execute();
    await db.deleteFrom("devices").where("signed_out_at", ">", "").execute();
    const followers = await followersOf(db);
    for (const [name, pass] of Object.entries(await pollersOf(db, followers)))
      for (const _ of range(PASSES)) await timed(`each second: ${name}`, pass);
    const totals = await db.selectFrom("shuffle_totals").selectAll().execute();
    for (const _ of range(BATCHES)) {
      await addCopies(db, [++this.#copies], { has: (table) => PLAYED.test(table) });
      this.hands += this.handsInCopy;
      for (const runner of followers)
        await timed(`following ${this.handsInCopy} new hands: ${runner.follower.name}`, () =>
          runner.followToEnd(),
        );
    }
    // Copies repeat their walls, and a series that fails every test takes longer to judge, at any size.
    for (const row of totals)
      await db.updateTable("shuffle_totals").set(row).where("key", "=", row.key).execute();
    await db.destroy();
  }
}

function compare(small, large) {
  const jobs = [...large.times].map(([label, times]) => {
    const [medians, quickest] = [0.5, 0].map((share) =>
      [small.times.get(label), times].map((own) => percentile(own, share)),
    );
    const allowed = TOLERATED_RATIO * (READS_THROUGH.test(label) ? large.hands / small.hands : 1);
    const grew = ([before, after]) => after > allowed * before && after - before > TOLERATED_MS;
    // A busy machine slows some requests, and a larger job all of them.
    return { label, before: medians[0], after: medians[1], isFlagged: grew(medians) && grew(quickest) };
  });
  const columns = (...cells) => cells.map((cell) => cell.padStart(11)).join("");
  console.log(`\n${columns(count(small.hands), count(large.hands), "ratio")}  median milliseconds`);
  for (const { label, before, after, isFlagged } of jobs) {
    const remark = isFlagged ? "  <- GROWS" : READS_THROUGH.test(label) ? "  (its job grows)" : "";
    console.log(
      `${columns(...[before, after, after / before].map((value) => value.toFixed(2)))}  ${label}${remark}`,
    );
  }
  const fixed = jobs.filter(({ label }) => !READS_THROUGH.test(label));
  const [median, highest] = [0.5, 1].map((share) =>
    percentile(
      fixed.map(({ before, after }) => after / before),
      share,
    ).toFixed(2),
  );
  const flagged = jobs.filter(({ isFlagged }) => isFlagged).map(({ label }) => label);
  console.log(`\n${fixed.length} jobs of a fixed size: median ratio ${median}, highest ${highest}`);
  console.log(`growing faster than their job: ${flagged.join("; ") || "none"}`);
}

export async function run() {
  const hands = handsWanted(10_000_000, 50_000);
  const place = await roomFor(hands, MOST_BYTES_FOR_A_HAND);
  const database = new GrowingDatabase(place);
  await database.begin();
  const sizes = [];
  for (const wanted of [hands / 10, hands]) {
    const seconds = (await millisecondsOf(() => database.growTo(wanted))) / 1000;
    const { hands, size } = database;
    console.log(
      `${count(hands)} hands: ${gigabytes(size)}, ${count(size / hands)} bytes a hand, filled in ${count(seconds)} s`,
    );
    sizes.push({ hands, times: await database.measure() });
  }
  const largest = [...database.bytes].sort(([, a], [, b]) => b - a).slice(0, 12);
  console.log(
    `bytes a hand: ${largest.map(([table, bytes]) => `${table} ${count(bytes / database.hands)}`).join(", ")}`,
  );
  compare(...sizes);
  place.remove();
}
