import { at, sum } from "../base/lists.ts";
import { type Score, scoreHand } from "../scoring/score.ts";
import { decompose } from "../shape/decompose.ts";
import { Tally } from "../shape/tally.ts";
import { meldTiles } from "../tiles/meld.ts";
import { COPIES, copiesIn, isFlower, type Tile, WINDS, type Wind, without } from "../tiles/tile.ts";
import { tilesLeft } from "./live-wall.ts";
import type { HandState, Offer, Turn, Win } from "./state.ts";

/** Every loser pays this, on top of the hand's value where that is due. */
const BASE_PAYMENT = 8;

export function scoreSelfDraw(state: HandState, { seat, drawn, afterKong }: Turn): Score | undefined {
  if (drawn === undefined) return undefined;
  const concealed = without(at(state.seats, seat).concealed, [drawn]);
  return score(state, seat, { concealed, win: drawn, selfDrawn: true, kongWin: afterKong });
}

export function scoreOffer(state: HandState, seat: Wind, { tile, fromKong }: Offer): Score | undefined {
  const { concealed } = at(state.seats, seat);
  return score(state, seat, { concealed, win: tile, selfDrawn: false, kongWin: fromKong });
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
  ending: { concealed: readonly Tile[]; win: Tile; selfDrawn: boolean; kongWin: boolean },
): Score | undefined {
  const { concealed, win, selfDrawn } = ending;
  // Only the very last tile of the wall can be a flower that stays in play.
  if (isFlower(win) || concealed.some(isFlower)) return undefined;
  // This runs four times a turn, and nearly always ends here.
  if (decompose(Tally.of(concealed).add(win)).length === 0) return undefined;
  const { melds, flowers } = at(state.seats, seat);
  return scoreHand({
    ...ending,
    melds,
    seat,
    prevalent: state.prevalent,
    scoring: state.scoring,
    flowers: flowers.length,
    // An offered tile is itself on show.
    lastOfKind: copiesOnShow(state, win) === COPIES - Number(selfDrawn),
    lastOfWall: tilesLeft(state.progress) === 0,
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
