import { at } from "../base/lists.ts";
import { meetsMinimum } from "../scoring/score.ts";
import {
  COPIES,
  copiesIn,
  FLOWERS,
  isFlower,
  KINDS,
  startsChow,
  type Tile,
  WINDS,
  type Wind,
} from "../tiles/tile.ts";
import { canDraw, isLastTurn } from "./live-wall.ts";
import { type Move, PASS, sameMove, WIN } from "./move.ts";
import { type HandState, type Offer, seatAfter, type Turn } from "./state.ts";
import { scoreOffer, scoreSelfDraw } from "./win.ts";

/** The seats that owe a move. None, during claims, means that the claims can be resolved. */
export function awaitedSeats({ phase }: HandState): Wind[] {
  if (phase.kind === "turn") return [phase.seat];
  if (phase.kind === "over") return [];
  return WINDS.filter((seat) => at(phase.options, seat).length > 0 && phase.answers[seat] === undefined);
}

export function legalMoves(state: HandState, seat: Wind): readonly Move[] {
  const { phase } = state;
  if (phase.kind === "turn") return phase.seat === seat ? turnMoves(state, phase) : [];
  return phase.kind === "claims" && phase.answers[seat] === undefined ? at(phase.options, seat) : [];
}

export function isLegal(state: HandState, seat: Wind, move: Move): boolean {
  const { phase } = state;
  // Nearly every move is a discard, and listing the others would mean scoring the hand.
  if (move.type === "discard")
    return (
      phase.kind === "turn" && phase.seat === seat && at(state.seats, seat).concealed.includes(move.tile)
    );
  return legalMoves(state, seat).some((legal) => sameMove(legal, move));
}

const NO_MOVES: readonly Move[] = [];
const DISCARDS: readonly Move[] = [...KINDS, ...FLOWERS].map((tile) => ({ type: "discard", tile }));

function turnMoves(state: HandState, turn: Turn): Move[] {
  const { concealed, melds } = at(state.seats, turn.seat);
  const kinds = concealed.filter((tile, index) => index === 0 || tile !== concealed[index - 1]);
  const moves: Move[] = meetsMinimum(scoreSelfDraw(state, turn)) ? [WIN] : [];
  if (
    turn.drawn !== undefined &&
    canDraw(state.progress, turn.seat) &&
    !isLastTurn(state.progress, turn.seat)
  ) {
    for (const tile of kinds) {
      if (copiesIn(concealed, tile) === COPIES) moves.push({ type: "concealed-kong", tile });
      if (melds.some((meld) => meld.kind === "pung" && meld.tile === tile))
        moves.push({ type: "added-kong", tile });
    }
  }
  for (const tile of kinds) moves.push(at(DISCARDS, tile));
  return moves;
}

export function claimMoves(state: HandState, seat: Wind, offer: Offer): readonly Move[] {
  const { tile } = offer;
  if (seat === offer.seat || isFlower(tile)) return NO_MOVES;
  const { concealed } = at(state.seats, seat);
  const moves: Move[] = meetsMinimum(scoreOffer(state, seat, offer)) ? [WIN] : [];
  if (!offer.fromKong && !isLastTurn(state.progress, offer.seat)) {
    const held = copiesIn(concealed, tile);
    if (held === 3) moves.push({ type: "kong" });
    if (held >= 2) moves.push({ type: "pung" });
    if (seat === seatAfter(offer.seat)) {
      for (const lowest of chowsWith(concealed, tile)) moves.push({ type: "chow", tile: lowest });
    }
  }
  return moves.length > 0 ? [...moves, PASS] : NO_MOVES;
}

function chowsWith(concealed: readonly Tile[], tile: Tile): Tile[] {
  const holds = (part: Tile): boolean => part === tile || concealed.includes(part);
  return [tile - 2, tile - 1, tile].filter(
    (lowest) => lowest >= 0 && startsChow(lowest) && holds(lowest) && holds(lowest + 1) && holds(lowest + 2),
  );
}
