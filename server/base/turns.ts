// Shares the one thread between tables, and work that no table waits for, which is done in short slices.
import { setImmediate as nextTurn } from "node:timers/promises";

const LONGEST_WAIT_MS = 20;

let lastTurn: Promise<void> = Promise.resolve();
let urgent: Promise<void> | undefined;
let waitsAgainAt = 0;

/** For work that takes several turns of the event loop, as storing a move does. A slice in each would add up. */
export function aheadOfSlices<T>(work: Promise<T>): Promise<T> {
  const end = (): void => {
    if (urgent === ended) urgent = undefined;
  };
  const ended = work.then(end, end);
  urgent = ended;
  return work;
}

/** Comes before each slice. A turn is given to one slice at most, however many followers are catching up. */
export function letTablesPlay(): Promise<void> {
  lastTurn = lastTurn.then(nextFreeTurn);
  return lastTurn;
}

async function nextFreeTurn(): Promise<void> {
  await nextTurn();
  const start = performance.now();
  if (!urgent || start < waitsAgainAt) return;
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, LONGEST_WAIT_MS);
    void urgent?.then(() => clearTimeout(timer)).then(resolve);
  });
  // So that slices keep half of the time, however busy the tables are.
  waitsAgainAt = 2 * performance.now() - start;
  await nextTurn();
}
