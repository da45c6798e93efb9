// The pages of a person with very many hands, and what asking for them does to a table. Their totals come from the
// follower, which counts every one of those hands.

import { range } from "../../shared/base/lists.ts";
import { addCopies, dateOfCopy, inChunks, skipFollowers, takeSample } from "../growth/copies.ts";
import { idOf, sampleGame } from "../growth/sample.ts";
import { storeGame } from "../support/database.ts";
import { clientAt, personAt } from "../support/people.ts";
import { followersOf } from "./background-work.ts";
import { fill, handsWanted, millisecondsOf, roomFor } from "./large-database.ts";
import { percentile } from "./load.ts";
import { briskServer, whilePlaying } from "./one-table.ts";

const MOST_BYTES_FOR_A_HAND = 8000;
const MOST_OWN_HANDS = 10_000;
const LENGTH = 4;
const COPIES_AT_ONCE = 5000;
const REQUESTS = 200;

async function addHands(db, person, hands) {
  const ownHands = Math.min(MOST_OWN_HANDS, hands / 10);
  const [games, ownGames] = [hands, ownHands].map((hands) => Math.round(hands / LENGTH) - 1);
  await storeGame(db, sampleGame(0, LENGTH), "private", () => [person, ...["b", "c", "d"].map(idOf)]);
  const followers = await followersOf(db);
  for (const runner of followers) await runner.followToEnd();
  await takeSample(db);
  const played = (table) => /^(games|game_tags|walls|hands|hand_names|hand_people)$/.test(table);
  await addCopies(db, range(ownGames, 1), { has: played, kept: ["person_id"] });
  const time = await millisecondsOf(() =>
    followers.find(({ follower }) => follower.name === "profiles").followToEnd(),
  );
  console.log(`the follower counts ${((1000 * ownHands) / time).toFixed(0)} hands of four people a second`);
  for (const numbers of inChunks(ownGames + 1, games, COPIES_AT_ONCE))
    await addCopies(db, numbers, { has: (table) => played(table) || table === "person_games" });
  await skipFollowers(db);
}

async function time(request) {
  const start = performance.now();
  const { status, message } = await request();
  if (status !== 200) throw new Error(message);
  return performance.now() - start;
}

export async function run() {
  const hands = handsWanted(1_000_000, 1000);
  const place = await roomFor(hands, MOST_BYTES_FOR_A_HAND);
  const first = await briskServer(place);
  const identity = await personAt(first.url, "A");
  await first.stop();
  await fill(place, (db) => addHands(db, identity.id, hands));
  const server = await briskServer(place);
  const person = clientAt(server.url, identity);
  const { path } = person;
  console.log(`${hands} hands, ${(await person.get(path)).hands} of them one person's`);
  const routes = {
    profile: path,
    history: `${path}/games`,
    "last page": `${path}/games?after=${dateOfCopy(25)}_0`,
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
  place.remove();
}
