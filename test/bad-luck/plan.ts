// Which faults strike, when and for how long. It follows from the seed alone.
import { randomOf } from "../support/seeded.ts";

export const HEARTBEAT_MS = 200;
export const BOT_DEADLINE_MS = 400;

/**
 * `lasts` is in milliseconds. A server is taken for dead after five heartbeats, and a worker is replaced after three
 * deadlines: a pause is shorter than that, and a freeze longer.
 */
export const FAULTS = {
  "server killed": { target: "server", signal: "SIGKILL", lasts: [0, 1500] },
  "server stopped": { target: "server", signal: "SIGTERM", lasts: [0, 500] },
  "server paused": { target: "server", signal: "SIGSTOP", lasts: [100, 700] },
  "server frozen": { target: "server", signal: "SIGSTOP", lasts: [1600, 3500] },
  "worker killed": { target: "worker", signal: "SIGKILL", lasts: [0, 0] },
  "worker stopped": { target: "worker", signal: "SIGTERM", lasts: [0, 0] },
  "worker paused": { target: "worker", signal: "SIGSTOP", lasts: [100, 700] },
  "worker frozen": { target: "worker", signal: "SIGSTOP", lasts: [1600, 2500] },
  "PostgreSQL stopped": { target: "postgres", signal: "SIGINT", lasts: [0, 1000] },
  // Its "immediate shutdown": every process quits where it stands, and the next start must recover from the log.
  "PostgreSQL crashed": { target: "postgres", signal: "SIGQUIT", lasts: [0, 1000] },
  "Redis stopped": { target: "redis", signal: "SIGTERM", lasts: [0, 1500] },
  "Redis crashed": { target: "redis", signal: "SIGKILL", lasts: [0, 1500] },
};

const LARGEST_WAVE = 7;
const SPREAD_MS = 1500;

/** Waves of faults that overlap. Kinds are dealt like cards, so any twelve from the start hold each once. */
export function planWaves(seed, faults) {
  const random = randomOf(`${seed} faults`);
  const deck = [];
  const draw = () => {
    if (deck.length === 0) deck.push(...Object.keys(FAULTS));
    const [kind] = deck.splice(random.below(deck.length), 1);
    const { target, signal, lasts } = FAULTS[kind];
    const [least, most] = lasts;
    return {
      kind,
      target,
      signal,
      server: random.below(2),
      after: random.below(SPREAD_MS),
      lasts: least + random.below(most - least + 1),
    };
  };
  const waves = [];
  for (let left = faults; left > 0; left -= waves.at(-1).length)
    waves.push(Array.from({ length: Math.min(left, 1 + random.below(LARGEST_WAVE)) }, draw));
  return waves;
}

export const describe = ({ kind, target, server, lasts }) =>
  `${kind}${target === "server" ? ` (number ${server + 1})` : ""} for ${lasts} ms`;
