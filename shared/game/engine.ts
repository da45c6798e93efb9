import { at, replaced } from "../base/lists.ts";
import type { Score } from "../scoring/score.ts";
import { type Tile, WINDS, type Wind } from "../tiles/tile.ts";
import { drawTile } from "./draw.ts";
import { awaitedSeats, claimMoves, isLegal } from "./legal.ts";
import type { Action, Move } from "./move.ts";
import { placeClaim, placeConcealedKong, placeOffer } from "./placing.ts";
import { refusal } from "./reasons.ts";
import {
  type Claims,
  change,
  endWith,
  type HandState,
  type Offer,
  seatAfter,
  type Turn,
  turnOf,
  turnsAfter,
  type Win,
} from "./state.ts";
import { paymentsFor, scoreOffer, scoreSelfDraw } from "./win.ts";

/** Takes one seat's move. A claim is only noted: `resolveClaims` acts on them all together. */
export function applyAction(state: HandState, { seat, move }: Action): HandState {
  const { phase } = state;
  if (phase.kind === "over") throw refusal("illegal-action", "hand-over");
  if (!isLegal(state, seat, move)) throw refusal("illegal-action", "illegal-move", { seat, move });
  if (phase.kind === "turn") return playTurn(state, phase, move);
  return change(state, { phase: claimsOn(phase, phase.options, replaced(phase.answers, seat, move)) });
}

/** Gives the tile on offer to the best claim, or plays on. Any other state is returned as it is. */
export function resolveClaims(state: HandState): HandState {
  const { phase } = state;
  if (phase.kind !== "claims" || awaitedSeats(state).length > 0) return state;
  const best = bestClaim(phase);
  if (best) return takeOffer(state, phase, best);
  return phase.fromKong
    ? drawTile(state, phase.seat, "back")
    : drawTile(state, seatAfter(phase.seat), "front");
}

/** An action and all that follows from it, with no pause for anyone to look. */
export function step(state: HandState, action: Action): HandState {
  return resolveClaims(applyAction(state, action));
}

/** Awaited seats whose answer no longer matters, because a claim already made beats all that they hold. */
export function outrankedSeats(state: HandState): Wind[] {
  const { phase } = state;
  const best = phase.kind === "claims" && bestClaim(phase);
  if (!best) return [];
  return awaitedSeats(state).filter((seat) =>
    at(phase.options, seat).every((move) => claimRank(phase, { seat, move }) < claimRank(phase, best)),
  );
}

const CLAIM_PRIORITY: Partial<Record<Move["type"], number>> = { win: 3, kong: 2, pung: 2, chow: 1 };

/** By priority, then by who plays sooner after the discarder. */
function claimRank(offer: Offer, { seat, move }: Action): number {
  return 4 * (CLAIM_PRIORITY[move.type] ?? 0) - turnsAfter(offer.seat, seat);
}

export function bestClaim(claims: Claims): Action | undefined {
  let best: Action | undefined;
  for (const seat of WINDS) {
    const move = claims.answers[seat];
    if (!move || move.type === "pass") continue;
    if (!best || claimRank(claims, { seat, move }) > claimRank(claims, best)) best = { seat, move };
  }
  return best;
}

const NO_ANSWERS = WINDS.map(() => undefined);

export function claimsOn(
  { seat, tile, fromKong, wasDrawn }: Offer,
  options: Claims["options"],
  answers: Claims["answers"] = NO_ANSWERS,
): Claims {
  return { kind: "claims", seat, tile, fromKong, wasDrawn, options, answers };
}

function playTurn(state: HandState, turn: Turn, { type, tile }: Move): HandState {
  const { seat } = turn;
  if (tile === undefined) return endInWin(state, { seat, tile: turn.drawn }, scoreSelfDraw(state, turn));
  if (type === "concealed-kong") return drawTile(placeConcealedKong(state, seat, tile), seat, "back");
  const wasDrawn = (type === "discard" && tile === turn.drawn) || undefined;
  const offer = { seat, tile, fromKong: type === "added-kong", wasDrawn };
  const offered = placeOffer(state, offer);
  return change(offered, {
    phase: claimsOn(
      offer,
      WINDS.map((other) => claimMoves(offered, other, offer)),
    ),
  });
}

function takeOffer(state: HandState, offer: Offer, { seat, move }: Action): HandState {
  const taken = placeClaim(state, offer, seat, move);
  if (move.type === "win")
    return endInWin(taken, { seat, from: offer.seat, tile: offer.tile }, scoreOffer(state, seat, offer));
  return move.type === "kong" ? drawTile(taken, seat, "back") : change(taken, { phase: turnOf(seat) });
}

function endInWin(state: HandState, how: { seat: Wind; from?: Wind; tile?: Tile }, score?: Score): HandState {
  if (!score || how.tile === undefined) throw new Error("A win was offered for a hand that is not complete");
  const win: Win = { ...how, tile: how.tile, total: score.total, fan: score.fan };
  return endWith(state, { win, payments: paymentsFor(win) });
}
