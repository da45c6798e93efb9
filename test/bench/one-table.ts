// One person against three bots, whose discards show how long the server keeps a table waiting.
import { standIn } from "../../shared/bots/policy.ts";
import { clientAt } from "../support/people.ts";
import { NO_PAUSES } from "../support/server.ts";
import { ServerProcess } from "../support/server-process.ts";
import { percentile } from "./load.ts";

/** With a server's usual patience, and pauses short enough for some hundreds of discards a minute. */
export const briskServer = (place, options) =>
  ServerProcess.start({
    ...place,
    seed: String(Date.now()),
    timeouts: { ...NO_PAUSES, botTurn: 25, claimPause: 10, soloClaimPause: 10 },
    storeStallMs: undefined,
    followerWaitMs: undefined,
    ...options,
  });

/** Plays until `work` is done. Gives the times from each discard to its patch. */
export async function whilePlaying(url, work) {
  const guest = clientAt(url);
  const times = [];
  let [done, sent] = [false, undefined];
  const worked = work().finally(() => {
    done = true;
  });
  while (!done) {
    const settings = { hands: 16, pace: "quick" };
    const { roomId, token } = await guest.post("/rooms", { name: "G", against: "greedy", settings });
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
  const [median, p99, slowest] = [0.5, 0.99, 1].map((share) => percentile(times, share)?.toFixed(1));
  return `${times.length} discards, median ${median} ms, p99 ${p99} ms, slowest ${slowest} ms`;
}
