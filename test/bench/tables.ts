// Many tables at one action every two seconds, beside a bare Colyseus room under the same load.
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { inParallel, measured, openTable, pace, percentile } from "./load.ts";

const TABLES = Number(process.env.TABLES ?? 1000);
const INTERVAL_MS = 2000;
const [WARM_UP_MS, MEASURE_MS] = [10_000, 20_000];

async function openBare(server, onMove) {
  const client = new Client(server.url);
  const rooms = [await client.create("bare")];
  while (rooms.length < 4) rooms.push(await client.joinById(rooms[0].roomId));
  rooms.forEach((room, seat) => {
    room.reconnection.enabled = false;
    let answered = -1;
    room.onStateChange(({ turn, moves, seats }) => {
      if (turn !== seat || moves === answered || seats.length < 4) return;
      answered = moves;
      onMove(room, () => room.send("move", { tile: moves % 34 }), true);
    });
  });
  return rooms;
}

async function measure(kind, open) {
  const server = await measured(kind);
  const empty = await server.usage(true);
  const [latencies, next, rooms] = [[], [], []];
  let actions = 0;
  await inParallel(TABLES, 20, async (table) => {
    next[table] = [];
    const onMove = (room, send, isTurn) =>
      next[table].push(() => {
        const start = performance.now();
        // A claim's answer has no patch of its own.
        if (isTurn) room.onStateChange.once(() => latencies.push(performance.now() - start));
        actions++;
        send();
      });
    rooms.push(...(await open(server, onMove)));
  });
  const pacer = pace(next, INTERVAL_MS);

  await sleep(WARM_UP_MS);
  const before = await server.usage();
  [actions, latencies.length] = [0, 0];
  await sleep(MEASURE_MS);
  const after = await server.usage();
  const result = {
    cpu: (after.cpu - before.cpu) / actions,
    rate: (1000 * actions) / MEASURE_MS,
    p50: percentile(latencies, 0.5),
    p99: percentile(latencies, 0.99),
  };
  clearInterval(pacer);
  const full = await server.usage(true);
  await server.stop();
  const perTable = (field) => ((full[field] - empty[field]) / TABLES / 1000).toFixed(0);
  console.log(
    `${kind.padEnd(6)} ${result.rate.toFixed(0)} actions/s, ${result.cpu.toFixed(0)} µs CPU each; action to patch ${result.p50.toFixed(1)} ms, p99 ${result.p99.toFixed(1)} ms; ${perTable("memory")} KB a table (${perTable("rss")} KB resident)`,
  );
  return result;
}

export async function run() {
  console.log(`${TABLES} tables of four clients`);
  const bare = await measure("bare", openBare);
  const ours = await measure("xipai", openTable);
  console.log(`CPU for each action: ${(ours.cpu / bare.cpu).toFixed(2)} times the bare room's`);
}
