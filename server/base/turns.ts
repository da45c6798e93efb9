import { setImmediate as nextTurn } from "node:timers/promises";

let lastTurn: Promise<void> = Promise.resolve();

/**
 * Comes before each slice of work that no table waits for. A move takes several turns of the event loop to be stored
 * and shown, so each turn is given to one slice, however many followers are catching up.
 */
export function letTablesPlay(): Promise<void> {
  lastTurn = lastTurn.then(() => nextTurn());
  return lastTurn;
}
