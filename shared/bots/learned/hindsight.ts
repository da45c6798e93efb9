// What a seat could not see. These are targets to learn, and never inputs.
import { at, sum } from "../../base/lists.ts";
import type { HandState } from "../../game/state.ts";
import { unseenCounts, viewOf } from "../../game/view.ts";
import { valueWaits } from "../../game/waits.ts";
import { scoreOffer } from "../../game/win.ts";
import { MINIMUM_POINTS, meetsMinimum } from "../../scoring/score.ts";
import { waitingTiles } from "../../shape/decompose.ts";
import { copiesOf, countTiles, KIND_COUNT, WINDS, type Wind } from "../../tiles/tile.ts";

/** Every share of up to four copies is a whole number of these parts. */
export const WITHHELD_UNIT = 12;

export interface Hindsight {
  /** By kind: 1 if another seat could win on it now. */
  readonly deadly: Uint8Array;
  /** By kind: the share of its unseen copies that are in other hands. */
  readonly withheld: Uint8Array;
}

export function hindsightOf(state: HandState, seat: Wind): Hindsight {
  const others = WINDS.filter((other) => other !== seat);
  const deadly = new Uint8Array(KIND_COUNT);
  for (const other of others) {
    for (const tile of waitingTiles(at(state.seats, other).concealed))
      if (meetsMinimum(scoreOffer(state, other, { seat, tile, fromKong: false }))) deadly[tile] = 1;
  }
  const held = countTiles(others.flatMap((other) => at(state.seats, other).concealed));
  const withheld = unseenCounts(viewOf(state, seat)).map(
    (unseen, tile) => unseen && (WITHHELD_UNIT * copiesOf(held, tile)) / unseen,
  );
  return { deadly, withheld };
}

/** Ting: whether a seat that has just discarded waits on an unseen tile that would make 8 points. */
export function isWaiting(state: HandState, seat: Wind): boolean {
  const waits = valueWaits(viewOf(state, seat), at(state.seats, seat));
  return (
    sum(
      waits.map(({ unseen, bySelfDraw, byDiscard }) =>
        Math.max(bySelfDraw, byDiscard) >= MINIMUM_POINTS ? unseen : 0,
      ),
    ) > 0
  );
}
