// Memory over many hands, as rooms open, play, are looked up and close.
import { setTimeout as sleep } from "node:timers/promises";
import { inParallel, measured, openTable } from "./load.ts";

const HANDS = Number(process.env.HANDS ?? 10_000);
const STAGES = 10;
/** One table in so many is of four clients. The others, of one client and greedy bots, play more hands in the time. */
const FULL_TABLES = 8;

async function playGame(server, table) {
  const rooms = await openTable(server, (_room, send) => send(), table % FULL_TABLES ? "greedy" : undefined);
  const [host] = rooms;
  await new Promise((resolve) => host.onStateChange(({ phase }) => phase === "finished" && resolve()));
  const game = host.state.game.id;
  const closed = new Promise((resolve) => host.onLeave(resolve));
  for (const room of rooms) room.send("leave");
  await closed;
  for (const page of ["", "/audit"]) await server.get(`/api/games/${game}${page}`);
}

export async function run() {
  const server = await measured("unpaced");
  for (let stage = 0; stage < STAGES; stage++) {
    await inParallel(Math.ceil(HANDS / STAGES / 16), 64, (table) => playGame(server, table));
    await sleep(500);
    const { memory, rss } = await server.usage(true);
    console.log(
      `after ${await server.metric("hands_total")} hands: ${(memory / 1e6).toFixed(1)} MB in use, ${(rss / 1e6).toFixed(0)} MB resident, ${await server.metric("rooms")} rooms`,
    );
  }
  await server.stop();
}
