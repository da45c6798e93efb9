import { XipaiError } from "../base/errors.ts";
import { at, maxBy } from "../base/lists.ts";
import type { Score } from "../scoring/score.ts";
import { type Meld, meldTiles } from "../tiles/meld.ts";
import { type Tile, WIND_NAMES, WINDS, type Wind, without } from "../tiles/tile.ts";
import { addToHand, drawTile } from "./draw.ts";
import { awaitedSeats, claimMoves, legalMoves } from "./legal.ts";
import { tilesLeft } from "./live-wall.ts";
import { type Action, formatMove, type Move, sameMove } from "./move.ts";
import {
  type Claims,
  changeSeat,
  type HandState,
  type Offer,
  seatAfter,
  type Turn,
  turnsAfter,
  type Win,
} from "./state.ts";
import { paymentsFor, scoreOffer, scoreSelfDraw } from "./win.ts";

/** Takes one seat's move. A claim is only noted: `resolveClaims` acts on them all together. */
export function applyAction(state: HandState, { seat, move }: Action): HandState {
  const { phase } = state;
  if (phase.kind === "over") throw new XipaiError("illegal-action", "The hand is over.");
  if (!legalMoves(state, seat).some((legal) => sameMove(legal, move))) {
    throw new XipaiError("illegal-action", `${WIND_NAMES[seat]} may not ${formatMove(move)} now.`);
  }
  if (phase.kind === "turn") return playTurn(state, phase, move);
  return { ...state, phase: { ...phase, answers: phase.answers.with(seat, move) } };
}

/** Gives the tile on offer to the best claim, or plays on. Any other state is returned as it is. */
export function resolveClaims(state: HandState): HandState {
  const { phase } = state;
  if (phase.kind !== "claims" || awaitedSeats(state).length > 0) return state;
  const best = bestClaim(phase);
  if (best) return takeOffer(state, phase, best);
  if (phase.fromKong) return drawTile(state, phase.seat, "back");
  if (tilesLeft(state.progress) > 0) return drawTile(state, seatAfter(phase.seat), "front");
  return { ...state, phase: { kind: "over", result: { payments: [0, 0, 0, 0] } } };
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

function bestClaim(claims: Claims): Action | undefined {
  const made = WINDS.flatMap((seat) => {
    const move = claims.answers[seat];
    return move && move.type !== "pass" ? [{ seat, move }] : [];
  });
  return maxBy(made, (claim) => claimRank(claims, claim));
}

function playTurn(state: HandState, turn: Turn, { type, tile }: Move): HandState {
  const { seat } = turn;
  if (tile === undefined) return endInWin(state, { seat, tile: turn.drawn }, scoreSelfDraw(state, turn));
  if (type === "concealed-kong") {
    const meld: Meld = { kind: type, tile };
    const declared = changeSeat(state, seat, ({ concealed, melds }) => ({
      concealed: without(concealed, meldTiles(meld)),
      melds: [...melds, meld],
    }));
    return drawTile(declared, seat, "back");
  }
  const fromKong = type === "added-kong";
  const given = changeSeat(state, seat, ({ concealed }) => ({ concealed: without(concealed, [tile]) }));
  const offer = { seat, tile, fromKong };
  const offered = fromKong
    ? setAddedKong(given, offer, true)
    : changeSeat(given, seat, ({ discards }) => ({ discards: [...discards, tile] }));
  const options = WINDS.map((other) => claimMoves(offered, other, offer));
  return { ...offered, phase: { kind: "claims", ...offer, options, answers: WINDS.map(() => undefined) } };
}

function takeOffer(state: HandState, offer: Offer, { seat, move }: Action): HandState {
  const { tile } = offer;
  const withdrawn = offer.fromKong
    ? setAddedKong(state, offer, false)
    : changeSeat(state, offer.seat, ({ discards }) => ({ discards: discards.slice(0, -1) }));
  const taken = addToHand(withdrawn, seat, tile);
  if (move.type === "win")
    return endInWin(taken, { seat, from: offer.seat, tile }, scoreOffer(state, seat, offer));

  const meld: Meld =
    move.type === "chow"
      ? { kind: "chow", tile: move.tile }
      : { kind: move.type === "kong" ? "kong" : "pung", tile };
  const melded = changeSeat(taken, seat, ({ concealed, melds }) => ({
    concealed: without(concealed, meldTiles(meld)),
    melds: [...melds, { ...meld, from: offer.seat, claimed: tile }],
  }));
  if (meld.kind === "kong") return drawTile(melded, seat, "back");
  return { ...melded, phase: { kind: "turn", seat, afterKong: false } };
}

/** Turns a pung into a kong, or back again when it is robbed. */
function setAddedKong(state: HandState, { seat, tile }: Offer, added: boolean): HandState {
  return changeSeat(state, seat, ({ melds }) => ({
    melds: melds.map((meld) =>
      meld.kind !== "chow" && meld.tile === tile ? { ...meld, kind: added ? "kong" : "pung", added } : meld,
    ),
  }));
}

function endInWin(state: HandState, how: { seat: Wind; from?: Wind; tile?: Tile }, score?: Score): HandState {
  if (!score || how.tile === undefined) throw new Error("A win was offered for a hand that is not complete");
  const win: Win = { ...how, tile: how.tile, total: score.total, fan: score.fan };
  return { ...state, phase: { kind: "over", result: { win, payments: paymentsFor(win) } } };
}
