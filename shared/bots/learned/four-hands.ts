// How all four hands stand. Only the trainer's critic is shown this, and never a policy.
import type { EvaluatedMove } from "../../analysis/evaluate.ts";
import { at, maxBy, replaced } from "../../base/lists.ts";
import { tilesLeft } from "../../game/live-wall.ts";
import { type HandState, seatAfter } from "../../game/state.ts";
import { WINDS, type Wind } from "../../tiles/tile.ts";
import { prospectOf, scaledTraits, TRAIT_COUNT } from "./prospects.ts";

/** For each seat from the deciding one on: its hand's traits, whether those are known yet, its discards, its melds, and the wall. */
export const FOUR_HANDS_SHAPE = [WINDS.length, TRAIT_COUNT + 4] as const;

/** What the search says of the hand that a move leaves. */
export type HandTraits = readonly number[];
/** By seat, after its latest decision, even if that was one of the few claims that are outranked. */
export type LatestTraits = readonly (HandTraits | undefined)[];

export const traitsAfter = (move: EvaluatedMove): HandTraits => scaledTraits(prospectOf(move));

/** Of a seat that has still to decide, so that they do not depend on its choice. */
export const traitsBefore = (moves: readonly EvaluatedMove[]): HandTraits =>
  traitsAfter(maxBy(moves, ({ worth }) => worth) ?? at(moves, 0));

export function fourHandsOf(
  state: HandState,
  seat: Wind,
  own: HandTraits,
  latest: LatestTraits,
): Float32Array {
  const [seats, width] = FOUR_HANDS_SHAPE;
  const fourHands = new Float32Array(seats * width);
  const all = replaced(latest, seat, own);
  for (const steps of WINDS) {
    const other = seatAfter(seat, steps);
    const { discards, melds } = at(state.seats, other);
    const table = [
      Number(all[other] !== undefined),
      discards.length / 10,
      melds.length / 2,
      tilesLeft(state.progress) / 40,
    ];
    fourHands.set(all[other] ?? [], steps * width);
    fourHands.set(table, steps * width + TRAIT_COUNT);
  }
  return fourHands;
}
