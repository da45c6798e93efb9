import { at } from "../base/lists.ts";
import { meetsMinimum } from "../scoring/score.ts";
import { COPIES, copiesIn, isFlower, startsChow, type Tile, WINDS, type Wind } from "../tiles/tile.ts";
import { tilesLeft } from "./live-wall.ts";
import { type Move, PASS, WIN } from "./move.ts";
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

function turnMoves(state: HandState, turn: Turn): Move[] {
  const { concealed, melds } = at(state.seats, turn.seat);
  const kinds = [...new Set(concealed)];
  const moves: Move[] = meetsMinimum(scoreSelfDraw(state, turn)) ? [WIN] : [];
  if (turn.drawn !== undefined && tilesLeft(state.progress) > 0) {
    for (const tile of kinds) {
      if (copiesIn(concealed, tile) === COPIES) moves.push({ type: "concealed-kong", tile });
      if (melds.some((meld) => meld.kind === "pung" && meld.tile === tile))
        moves.push({ type: "added-kong", tile });
    }
  }
  for (const tile of kinds) moves.push({ type: "discard", tile });
  return moves;
}

export function claimMoves(state: HandState, seat: Wind, offer: Offer): Move[] {
  const { tile } = offer;
  if (seat === offer.seat || isFlower(tile)) return [];
  const { concealed } = at(state.seats, seat);
  const moves: Move[] = meetsMinimum(scoreOffer(state, seat, offer)) ? [WIN] : [];
  if (!offer.fromKong && tilesLeft(state.progress) > 0) {
    const held = copiesIn(concealed, tile);
    if (held === 3) moves.push({ type: "kong" });
    if (held >= 2) moves.push({ type: "pung" });
    if (seat === seatAfter(offer.seat)) {
      for (const lowest of chowsWith(concealed, tile)) moves.push({ type: "chow", tile: lowest });
    }
  }
  return moves.length > 0 ? [...moves, PASS] : moves;
}

function chowsWith(concealed: readonly Tile[], tile: Tile): Tile[] {
  return [tile - 2, tile - 1, tile].filter(
    (lowest) =>
      lowest >= 0 &&
      startsChow(lowest) &&
      [lowest, lowest + 1, lowest + 2].every((part) => part === tile || concealed.includes(part)),
  );
}
