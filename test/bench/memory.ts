// Memory over many hands, as rooms open, play and close.
import { setTimeout as sleep } from "node:timers/promises";
import { inParallel, measured, openTable } from "./load.ts";

const HANDS = Number(process.env.HANDS ?? 10_000);
const STAGES = 5;

export async function run() {
  const server = await measured("unpaced");
  for (let stage = 0; stage < STAGES; stage++) {
    await inParallel(Math.ceil(HANDS / STAGES / 16), 32, async () => {
      const rooms = await openTable(server, (_room, send) => send());
      await new Promise((resolve) =>
        rooms[0].onStateChange(({ phase }) => phase === "finished" && resolve()),
      );
      const closed = new Promise((resolve) => rooms[0].onLeave(resolve));
      for (const room of rooms) room.send("leave");
      await closed;
    });
    await sleep(500);
    const { memory, rss } = await server.usage(true);
    console.log(
      `after ${await server.metric("hands_total")} hands: ${(memory / 1e6).toFixed(1)} MB in use, ${(rss / 1e6).toFixed(0)} MB resident, ${await server.metric("rooms")} rooms`,
    );
  }
  await server.stop();
}
