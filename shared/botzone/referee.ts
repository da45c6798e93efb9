// The Botzone judge, over our engine. docs/competition.md gives the protocol and the order of the checks.

import { at } from "../base/lists.ts";
import { dealtTiles, foulResult } from "../game/duplicate.ts";
import { applyAction, resolveClaims } from "../game/engine.ts";
import { type Actor, type Deal, firstState, type Hand, type HandAction } from "../game/hand.ts";
import { awaitedSeats, isLegal } from "../game/legal.ts";
import { type Action, type Move, PASS, WIN } from "../game/move.ts";
import { claimedMeld } from "../game/placing.ts";
import { type Claims, type HandResult, type HandState, seatAfter } from "../game/state.ts";
import { meldTiles } from "../tiles/meld.ts";
import { type Tile, WINDS, type Wind, without } from "../tiles/tile.ts";
import { codeOf, codesOf, tileFor } from "./codes.ts";

/** What a bot said or, if it crashed, ran out of time or flooded its output, the runner's verdict. */
export type Answer = string | { readonly verdict: string };
type Answers = readonly Answer[];

/** Yields the four requests of each turn, is sent the four answers, and returns the hand. */
export type Referee = Generator<readonly string[], Hand, Answers>;

const WRONG_ANSWER = "WA";
const WRONG_WIN = "WH";

class Foul {
  readonly seat: Wind;
  readonly code: string;
  constructor(seat: Wind, code: string) {
    this.seat = seat;
    this.code = code;
  }
}

interface Transcript {
  readonly actions: HandAction[];
  readonly by: Actor;
  /** Whether a draw has been announced, and not yet acted on. */
  onDraw: boolean;
}

const TURN_MOVES = new Map<string | undefined, "discard" | "concealed-kong" | "added-kong">([
  ["PLAY", "discard"],
  ["GANG", "concealed-kong"],
  ["BUGANG", "added-kong"],
]);

/** A log does not say whether a program or a person gave its answers, so it is refereed with `by` unknown. */
export function* referee(deal: Deal, by: Actor = "bot"): Referee {
  const { rules, seats, wall } = deal;
  const transcript: Transcript = { actions: [], by, onDraw: false };
  let result: HandResult;
  try {
    expectPasses(yield WINDS.map((seat) => `0 ${seat} ${rules.prevalent}`));
    expectPasses(yield dealtTiles(wall.tiles).map((tiles) => `1 0 0 0 0 ${codesOf(tiles)}`));
    result = yield* play(firstState(deal), transcript);
  } catch (foul) {
    if (!(foul instanceof Foul)) throw foul;
    result = foulResult(foul.seat, foul.code, transcript.onDraw);
  }
  return { rules, seats, wall, actions: transcript.actions, result };
}

function* play(deal: HandState, transcript: Transcript): Generator<readonly string[], HandResult, Answers> {
  let state = deal;
  const act = (seat: Wind, move: Move): void => {
    transcript.actions.push({ seat, move, by: transcript.by });
    transcript.onDraw = false;
    state = applyAction(state, { seat, move });
  };
  const tell = (seat: Wind, news: string): string[] => {
    const request = `3 ${seat} ${news}`;
    return [request, request, request, request];
  };
  /** How the tile now on offer came there. */
  let news = "";
  for (;;) {
    const { phase } = state;
    if (phase.kind === "over") return phase.result;
    if (phase.kind === "turn") {
      const requests = tell(phase.seat, "DRAW");
      requests[phase.seat] = `2 ${codeOf(phase.drawn as Tile)}`;
      transcript.onDraw = true;
      const move = judgeTurn(state, phase.seat, yield requests);
      if (move.type === "concealed-kong") {
        expectPassesFrom(phase.seat, yield tell(phase.seat, "GANG"));
      } else if (move.tile !== undefined)
        news = `${move.type === "discard" ? "PLAY" : "BUGANG"} ${codeOf(move.tile)}`;
      act(phase.seat, move);
      continue;
    }

    const answers = yield tell(phase.seat, news);
    const best = judgeClaims(state, phase, answers);
    if (best?.move.type === "kong") expectPassesFrom(best.seat, yield tell(best.seat, "GANG"));
    for (const seat of awaitedSeats(state)) {
      // An outranked claim is kept for the record, if it was a legal one.
      const move = best && parseClaim(at(answers, seat))?.move;
      act(seat, move && isLegal(state, seat, move) ? move : PASS);
    }
    state = resolveClaims(state);
    if (best?.discard === undefined) continue;
    news = `${best.move.type === "chow" ? `CHI ${codeOf(best.move.tile + 1)}` : "PENG"} ${codeOf(best.discard)}`;
    act(best.seat, { type: "discard", tile: best.discard });
  }
}

function textOf(answers: Answers, seat: Wind): string {
  const answer = at(answers, seat);
  if (typeof answer !== "string") throw new Foul(seat, answer.verdict);
  return answer;
}

function expectPass(answers: Answers, seat: Wind): void {
  if (textOf(answers, seat) !== "PASS") throw new Foul(seat, WRONG_ANSWER);
}

function expectPasses(answers: Answers): void {
  for (const seat of WINDS) expectPass(answers, seat);
}

function expectPassesFrom(first: Wind, answers: Answers): void {
  for (const step of WINDS) expectPass(answers, seatAfter(first, step));
}

function judgeTurn(state: HandState, actor: Wind, answers: Answers): Move {
  let chosen = PASS;
  for (const seat of WINDS) {
    if (seat !== actor) {
      expectPass(answers, seat);
      continue;
    }
    const text = textOf(answers, seat);
    if (text === "HU") return judgeWin(state, seat).move;
    const space = text.indexOf(" ");
    const [type, tile] = [TURN_MOVES.get(text.slice(0, space)), tileFor(text.slice(space + 1))];
    if (!type || tile === undefined || !isLegal(state, seat, { type, tile }))
      throw new Foul(seat, WRONG_ANSWER);
    chosen = { type, tile };
  }
  return chosen;
}

function judgeWin(state: HandState, seat: Wind): Action {
  if (!isLegal(state, seat, WIN)) throw new Foul(seat, WRONG_WIN);
  return { seat, move: WIN };
}

interface Claim {
  readonly move: Move;
  /** What follows a chow or a pung. */
  readonly discard?: Tile;
}

function judgeClaims(state: HandState, offer: Claims, answers: Answers): (Claim & Action) | undefined {
  expectPass(answers, offer.seat);
  for (let step = 1; step < 4; step++) {
    const seat = seatAfter(offer.seat, step);
    if (textOf(answers, seat) === "HU") return judgeWin(state, seat);
    if (offer.fromKong) expectPass(answers, seat);
  }
  const claimers = WINDS.filter((seat) => answers[seat] !== "PASS");
  // The judge takes any answer of three words for a chow, and any other for a pung or kong.
  const seat = claimers.find((other) => textOf(answers, other).split(" ").length !== 3) ?? claimers[0];
  if (seat === undefined) return undefined;
  const claim = parseClaim(textOf(answers, seat));
  if (!claim || !isLegal(state, seat, claim.move)) throw new Foul(seat, WRONG_ANSWER);
  const rest = without(
    [...at(state.seats, seat).concealed, offer.tile],
    meldTiles(claimedMeld(claim.move, offer.tile)),
  );
  if (claim.discard !== undefined && !rest.includes(claim.discard)) throw new Foul(seat, WRONG_ANSWER);
  return { seat, ...claim };
}

function parseClaim(answer: Answer): Claim | undefined {
  if (typeof answer !== "string") return undefined;
  if (answer === "HU" || answer === "GANG") return { move: answer === "HU" ? WIN : { type: "kong" } };
  const [verb, ...codes] = answer.split(" ");
  const [first, second] = codes.map(tileFor);
  if (first === undefined) return undefined;
  if (verb === "PENG" && codes.length === 1) return { move: { type: "pung" }, discard: first };
  if (verb !== "CHI" || codes.length !== 2 || second === undefined) return undefined;
  return { move: { type: "chow", tile: first - 1 }, discard: second };
}
