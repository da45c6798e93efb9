// What an event of 128 people costs the other tables: their p99 while it rests, while it plays with every page
// open, and while nobody moves and all pages ask as often as they do between rounds.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { range, sum } from "../../shared/base/lists.ts";
import { inParallel, measured, openTable, pace, percentile } from "./load.ts";

const TABLES = Number(process.env.TABLES ?? 200);
const INTERVAL_MS = 2000;
/** The conditions take turns, so that whatever else the machine does falls on both. */
const TURNS = Number(process.env.TURNS ?? 8);
const [SETTLE_MS, MEASURE_MS] = [1500, 10_000];

export async function run() {
  const server = await measured("xipai");
  // Its clients have a process of their own, or they would delay the clients that measure.
  const crowd = fork("test/bench/event-crowd.ts", [server.url], { execArgv: ["--import", "tsx"] });
  const tell = async (message) => {
    crowd.send(message);
    return (await once(crowd, "message"))[0];
  };
  await once(crowd, "message");

  const queues = range(TABLES).map(() => []);
  let latencies = [];
  await inParallel(TABLES, 20, (table) => {
    // Each hurries through another part of its first hand, or all would end theirs at once.
    let headStart = table % 100;
    return openTable(server, (room, send, isTurn) => {
      if (headStart-- > 0) return send();
      queues[table].push(() => {
        const start = performance.now();
        if (isTurn) room.onStateChange.once(() => latencies.push(performance.now() - start));
        send();
      });
    });
  });
  const pacer = pace(queues, INTERVAL_MS);
  await sleep(3 * MEASURE_MS);

  const turns = { resting: [], playing: [], waiting: [] };
  const conditions = Object.keys(turns);
  for (const condition of range(TURNS).flatMap((turn) => (turn % 2 ? conditions.toReversed() : conditions))) {
    await tell(condition);
    await sleep(SETTLE_MS);
    const [before] = [await server.usage(), await tell("count")];
    latencies = [];
    await sleep(MEASURE_MS);
    turns[condition].push({
      latencies,
      cpu: (await server.usage()).cpu - before.cpu,
      ...(await tell("count")),
    });
    latencies = [];
  }
  clearInterval(pacer);
  crowd.disconnect();
  await server.stop();

  console.log(`${TABLES} other tables, in ${TURNS} turns of ${MEASURE_MS / 1000} s for each condition`);
  const [resting, playing, waiting] = Object.entries(turns).map(([condition, measures]) => {
    const all = measures.flatMap((measure) => measure.latencies);
    const perSecond = (field) =>
      sum(measures.map((measure) => measure[field])) / ((TURNS * MEASURE_MS) / 1000);
    const each = measures.map((measure) => percentile(measure.latencies, 0.99));
    const p99 = percentile(all, 0.99);
    console.log(
      `${condition}: ${all.length} discards, p50 ${percentile(all, 0.5).toFixed(1)} ms, p99 ${p99.toFixed(1)} ms (turns: ${Math.min(...each).toFixed(1)} to ${Math.max(...each).toFixed(1)}, median ${percentile(each, 0.5).toFixed(1)}); server CPU ${(perSecond("cpu") / 1e4).toFixed(0)}%; the event's ${perSecond("moves").toFixed(0)} moves, ${perSecond("requests").toFixed(0)} requests and ${(perSecond("bytes") / 1000).toFixed(0)} KB a second`,
    );
    return p99;
  });
  console.log(
    `p99 against resting: playing ${(playing / resting).toFixed(2)} times, waiting ${(waiting / resting).toFixed(2)} times`,
  );
}
