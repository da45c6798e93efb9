// Tables of one client and three bots at the real pace, first with greedy bots and then with ones that think.
import { setTimeout as sleep } from "node:timers/promises";
import { inParallel, measured, openTable, percentile } from "./load.ts";

const TABLES = Number(process.env.TABLES ?? 200);
const THINKING_MS = 2000;
const [WARM_UP_MS, MEASURE_MS] = [15_000, 25_000];

export async function run() {
  console.log(`${TABLES} tables of one client and three bots`);
  for (const against of ["greedy", "lookahead", "learned"]) {
    const server = await measured("paced");
    const latencies = [];
    let running = true;
    const onMove = (room, send, isTurn) =>
      setTimeout(
        () => {
          const start = performance.now();
          if (isTurn) room.onStateChange.once(() => latencies.push(performance.now() - start));
          if (running) send();
        },
        isTurn ? 2 * THINKING_MS * Math.random() : 0,
      );
    let discards = 0;
    await inParallel(TABLES, 5, async () => {
      const [room] = await openTable(server, onMove, against);
      room.onMessage("hand-events", (events) => {
        discards += events.filter(({ type }) => type === "discarded").length;
      });
    });
    await sleep(WARM_UP_MS);
    [discards, latencies.length] = [0, 0];
    await sleep(MEASURE_MS);
    const rate = (1000 * discards) / MEASURE_MS;
    console.log(
      `${against.padEnd(10)} ${rate.toFixed(0)} discards/s; a client's action to its patch ${percentile(latencies, 0.5).toFixed(1)} ms, p99 ${percentile(latencies, 0.99).toFixed(1)} ms`,
    );
    running = false;
    await server.stop();
  }
}
