// One person's pages in a large database, and what asking for them does to a table. Real games are stored, and
// their rows multiplied in SQL. Their person's totals come from the follower, which counts every one of their hands.

import { sql } from "kysely";
import { auditFollower } from "../../server/audit/follower.ts";
import { profilesFollower } from "../../server/people/follower.ts";
import { openDatabase } from "../../server/store/database.ts";
import { FollowerRunner } from "../../server/store/follower.ts";
import { range } from "../../shared/base/lists.ts";
import { standIn } from "../../shared/bots/policy.ts";
import { storeGame } from "../support/database.ts";
import { clientAt, personAt } from "../support/people.ts";
import { playedGame } from "../support/record.ts";
import { scratchDatabase } from "../support/server.ts";
import { measured, percentile } from "./load.ts";

const HANDS = Number(process.env.HANDS ?? 1_000_000);
const OWN_HANDS = Math.min(10_000, HANDS / 10);
const LENGTH = 4;
const OTHERS = 5000;
const REQUESTS = 200;

async function fill(place, person) {
  const db = await openDatabase(place);
  const services = { db, reader: db, logger: console };
  const game = playedGame({ id: "g", shuffles: Array(LENGTH).fill({ mode: "rng" }) });
  game.rules.rated = true;
  await storeGame(db, game, "private", () => [person, "b", "c", "d"]);
  for (const follower of [auditFollower, profilesFollower])
    await new FollowerRunner(follower, services).followToEnd();
  const copy = async (table, from, to, changes, where = "") => {
    const { columns } = (await db.introspection.getTables()).find(({ name }) => name === table);
    const values = columns.map(({ name }) => changes[name] ?? name);
    const copies = `with recursive copies (n) as (select ${from} union all select n + 1 from copies where n < ${to})`;
    await sql
      .raw(`${copies} insert into ${table} select ${values} from copies cross join ${table} ${where}`)
      .execute(db);
  };
  const [games, ownGames] = [HANDS / LENGTH - 1, OWN_HANDS / LENGTH - 1];
  const started_at = `strftime('%Y-%m-%dT%H:%M:%fZ', '2026-01-01', '+' || (n % ${ownGames + 1} * 10) || ' hours')`;
  const game_id = "'g' || n";
  const person_id = `'p' || (n % ${OTHERS / 4}) || person_id`;
  await copy("games", 1, games, { id: game_id, started_at });
  await copy("game_tags", 1, games, { game_id, started_at });
  await copy("walls", 1, games, { id: "n || id" });
  await copy("hands", 1, games, { game_id, wall_id: "n || wall_id", seq: `${LENGTH} * n + seq` });
  await copy("hand_names", 1, games, { game_id });
  await copy("hand_people", 1, ownGames, { game_id });
  const setHead = (seq) => db.updateTable("log_head").set({ seq }).execute();
  await setHead(OWN_HANDS);
  const start = performance.now();
  await new FollowerRunner(profilesFollower, services).followToEnd();
  console.log(
    `the follower counts ${((1000 * OWN_HANDS) / (performance.now() - start)).toFixed(0)} hands of four people a second`,
  );
  await copy("hand_people", ownGames + 1, games, { game_id, person_id }, "where game_id = 'g'");
  await copy("person_games", ownGames + 1, games, { game_id, person_id, started_at }, "where game_id = 'g'");
  await setHead(HANDS);
  await db.updateTable("followers").set({ seq: HANDS }).execute();
  await db.destroy();
}

/** One table plays as fast as it can until `work` is done. Gives the time from each discard to its patch. */
async function whilePlaying(url, work) {
  const guest = clientAt(url);
  const times = [];
  let [done, sent] = [false, undefined];
  const worked = work().finally(() => {
    done = true;
  });
  while (!done) {
    const { roomId, token } = await guest.post("/rooms", {
      name: "G",
      against: "greedy",
      settings: { hands: 16, pace: "quick" },
    });
    const seat = await guest.join(roomId, token);
    seat.room.onStateChange(() => {
      if (sent) times.push(performance.now() - sent);
      sent = undefined;
    });
    const played = seat.autoplay((view, options) => {
      if (!view.offer) sent = performance.now();
      return standIn(view, options);
    });
    await Promise.race([played, worked]);
    seat.room.send("leave");
  }
  await worked;
  return `${times.length} discards, median ${percentile(times, 0.5).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(0)} ms`;
}

async function time(request) {
  const start = performance.now();
  const { status, message } = await request();
  if (status !== 200) throw new Error(message);
  return performance.now() - start;
}

export async function run() {
  const place = await scratchDatabase();
  const first = await measured("xipai", { ...place, remove() {} });
  const identity = await personAt(first.url, "A");
  await first.stop();
  await fill(place, identity.id);
  const server = await measured("xipai", place);
  const person = clientAt(server.url, identity);
  const { path } = person;
  console.log(`${HANDS} hands, ${(await person.get(path)).hands} of them one person's`);
  const routes = {
    profile: path,
    history: `${path}/games`,
    "last page": `${path}/games?after=2026-01-15T00:00:00.000Z_g`,
    "no match": `${path}/games?verdict=suspect`,
  };
  for (const [name, route] of Object.entries(routes)) {
    const times = [];
    for (const _ of range(REQUESTS)) times.push(await time(() => person.get(route)));
    console.log(
      `${name}: median ${percentile(times, 0.5).toFixed(1)} ms, p99 ${percentile(times, 0.99).toFixed(1)} ms`,
    );
  }
  const forAWhile = (step) => async () => {
    for (const end = performance.now() + 45_000; performance.now() < end; ) await step();
  };
  const loads = {
    "nothing else": forAWhile(() => new Promise((resolve) => setTimeout(resolve, 100))),
    "those pages asked for without a pause": forAWhile(() =>
      Promise.all(Object.values(routes).map((route) => time(() => person.get(route)))),
    ),
    "their download": async () => {
      const start = performance.now();
      const { body } = await fetch(`${server.url}/api${path}/export`, {
        headers: { authorization: `Bearer ${person.key}` },
      });
      let bytes = 0;
      for await (const chunk of body) bytes += chunk.length;
      console.log(
        `download: ${(bytes / 1e6).toFixed(0)} MB in ${((performance.now() - start) / 1000).toFixed(1)} s`,
      );
    },
    "their erasure": async () =>
      console.log(`erasure: ${((await time(() => person.send("DELETE", path))) / 1000).toFixed(1)} s`),
  };
  for (const [name, load] of Object.entries(loads))
    console.log(`a table beside ${name}: ${await whilePlaying(server.url, load)}`);
  await server.stop();
}
