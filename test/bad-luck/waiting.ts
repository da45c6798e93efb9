import { setTimeout as sleep } from "node:timers/promises";

/** Only catches what is stuck: nothing that works takes this long, even on a busy machine. */
export const PATIENCE_MS = 60_000;
const POLL_MS = 50;

/** The first truthy answer, or the last one when the time is up. */
export async function waitFor(ask, limitMs = PATIENCE_MS, pollMs = POLL_MS) {
  for (const end = performance.now() + limitMs; ; await sleep(pollMs)) {
    const answer = await ask();
    if (answer || performance.now() > end) return answer;
  }
}

/** Undefined if the time is up first. */
export function within(limitMs, promise) {
  let timer;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, limitMs);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}
