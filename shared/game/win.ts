import { at, sum } from "../base/lists.ts";
import { type Score, scoreHand } from "../scoring/score.ts";
import { decompose } from "../shape/decompose.ts";
import { Tally } from "../shape/tally.ts";
import { meldTiles } from "../tiles/meld.ts";
import { COPIES, copiesIn, type Tile, WINDS, type Wind, without } from "../tiles/tile.ts";
import { isLastTurn } from "./live-wall.ts";
import type { HandState, Offer, Turn, Win } from "./state.ts";

/** Every loser pays this, on top of the hand's value where that is due. */
export const BASE_PAYMENT = 8;

export function scoreSelfDraw(state: HandState, { seat, drawn, afterKong }: Turn): Score | undefined {
  if (drawn === undefined) return undefined;
  const { concealed } = at(state.seats, seat);
  if (!isComplete(Tally.of(concealed))) return undefined;
  return score(state, seat, {
    concealed: without(concealed, [drawn]),
    win: drawn,
    from: seat,
    kongWin: afterKong,
  });
}

export function scoreOffer(state: HandState, seat: Wind, offer: Offer): Score | undefined {
  const { concealed } = at(state.seats, seat);
  if (!isComplete(Tally.of(concealed).add(offer.tile))) return undefined;
  return score(state, seat, { concealed, win: offer.tile, from: offer.seat, kongWin: offer.fromKong });
}

/** Runs four times a turn. A tally passes over a flower that has stayed in play, and so comes out a tile short. */
function isComplete(tiles: Tally): boolean {
  return tiles.size % 3 === 2 && decompose(tiles).length > 0;
}

export function paymentsFor({ seat, from, total }: Win): number[] {
  const paid = WINDS.map((payer) => {
    if (payer === seat) return 0;
    return BASE_PAYMENT + (from === undefined || from === payer ? total : 0);
  });
  return WINDS.map((other) => (other === seat ? sum(paid) : -at(paid, other)));
}

function score(
  state: HandState,
  seat: Wind,
  { concealed, win, from, kongWin }: { concealed: readonly Tile[]; win: Tile; from: Wind; kongWin: boolean },
): Score | undefined {
  const { melds, flowers } = at(state.seats, seat);
  const selfDrawn = from === seat;
  return scoreHand({
    concealed,
    melds,
    win,
    selfDrawn,
    seat,
    prevalent: state.prevalent,
    flowers: flowers.length,
    // An offered tile is itself on show.
    lastOfKind: copiesOnShow(state, win) === COPIES - Number(selfDrawn),
    lastOfWall: isLastTurn(state.progress, from),
    kongWin,
    scoring: state.scoring,
  });
}

function copiesOnShow({ seats }: HandState, tile: Tile): number {
  let copies = 0;
  for (const { discards, melds } of seats) {
    copies += copiesIn(discards, tile);
    for (const meld of melds) if (meld.kind !== "concealed-kong") copies += copiesIn(meldTiles(meld), tile);
  }
  return copies;
}
