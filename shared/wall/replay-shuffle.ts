// The shuffle of a finished hand, run again from what its record reveals.
import { at } from "../base/lists.ts";
import { parseTiles } from "../tiles/notation.ts";
import type { Tile } from "../tiles/tile.ts";
import { originKey, type PromisedOrigin } from "./origin.ts";
import { sortedPiles, withoutFlowers } from "./piles.ts";
import { RandomStream } from "./random.ts";
import { type ShuffleStep, startOrder } from "./shuffle-step.ts";
import { modeOf } from "./shuffles.ts";

export interface ShuffleReplay {
  /** The 136 tiles before the shuffle. */
  readonly start: Uint8Array;
  /** The first is the start, where nothing has moved. */
  readonly steps: readonly ShuffleStep[];
  /** Whether the last step is the recorded wall, flowers aside. It says nothing of commitments, flowers or dice. */
  readonly endsAsRecorded: boolean;
}

export function replayShuffle(origin: PromisedOrigin, recorded: readonly Tile[]): ShuffleReplay {
  const { terms } = origin;
  const start = terms.start === undefined ? sortedPiles() : Uint8Array.from(parseTiles(terms.start));
  const steps: ShuffleStep[] = [
    { kind: "start", order: startOrder() },
    ...modeOf(terms.shuffle).steps(terms.shuffle, new RandomStream(originKey(origin))),
  ];
  const last = tilesAfter(start, at(steps, steps.length - 1));
  return { start, steps, endsAsRecorded: last.join() === withoutFlowers(recorded).join() };
}

export function tilesAfter(start: Uint8Array, { order }: ShuffleStep): Uint8Array {
  return order.map((tile) => start[tile] ?? 0);
}
