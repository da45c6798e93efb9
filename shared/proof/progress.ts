// How far a game has come, as a number that never falls at an honest table.
import { tilesLeft } from "../game/live-wall.ts";
import type { HandView } from "../game/view.ts";
import type { Witness } from "./witness.ts";

/** More than a wall has tiles. */
const STEPS_IN_HAND = 200;

function progress(hand: number, left: number | undefined, ended: boolean): number {
  if (ended) return (hand + 1) * STEPS_IN_HAND - 1;
  return hand * STEPS_IN_HAND + (left === undefined ? 0 : STEPS_IN_HAND - 2 - left);
}

/** `view` is absent while the wall is being made. */
export const progressShown = (hand: number, view?: Pick<HandView, "wall" | "result">): number =>
  progress(hand, view && tilesLeft(view.wall), Boolean(view?.result));

export const progressSeen = ({ terms, sightings, result }: Witness): number =>
  progress(terms.hand, sightings.at(-1)?.[0], Boolean(result));
