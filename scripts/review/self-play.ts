// The hands of `lookahead` against itself from which the review learns what a move is worth.

import { evaluateWithTotals } from "../../shared/analysis/evaluate.ts";
import { QuickRandom } from "../../shared/audit/quick-random.ts";
import { at, maxBy } from "../../shared/base/lists.ts";
import { chooseAmong } from "../../shared/bots/lookahead.ts";
import { forcedMove } from "../../shared/bots/policy.ts";
import { keyFor, seededBoard } from "../../shared/contest/tournament.ts";
import { type Deal, seededDeal } from "../../shared/game/hand.ts";
import { legalMoves } from "../../shared/game/legal.ts";
import { sameMove } from "../../shared/game/move.ts";
import { playHand } from "../../shared/game/play.ts";
import { viewOf } from "../../shared/game/view.ts";
import { type MoveFacts, moveFactsIn } from "../../shared/review/moves/move-facts.ts";
import { WINDS, type Wind } from "../../shared/tiles/tile.ts";
import { buildWall } from "../../shared/wall/wall.ts";

export interface Sample {
  readonly facts: MoveFacts;
  /** Seats strayed in this hand, which makes it a little easier to win. */
  readonly hasStrays: boolean;
  /** `dealt-in` is by this very move. */
  readonly ending: "dealt-in" | "won" | "drawn" | "lost";
  readonly payment: number;
}

export const HANDS = 8000;
const HANDS_WITH_STRAYS = 6000;
/** Most decisions of a hand come before this one. */
const LATEST_STRAY = 13;

/** Half have flowers, a quarter have none, and a quarter are under duplicate rules. */
export function mixedDeal(seed: string, number: number): Deal {
  const [kind, round] = [number % 4, Math.floor(number / 4)];
  if (kind === 0) return seededBoard(seed, 0, round);
  return seededDeal(
    buildWall(keyFor(seed, number), { mode: "rng", version: 1 }, kind > 1),
    at(WINDS, round % 4),
  );
}

/**
 * In most hands two seats each make one move that the bot would not, since otherwise no sample would show what a worse move leads to.
 * Their earlier moves are left out: the bot's own play does not follow those.
 */
export function sampleHand(number: number): Sample[] {
  const random = new QuickRandom(`strays ${number}`);
  const [first, hasStrays] = [random.below(4), number < HANDS_WITH_STRAYS];
  const strayAt = WINDS.map((seat) =>
    hasStrays && (seat + first) % 4 < 2 ? random.below(LATEST_STRAY + 1) : -1,
  );
  const decisions = WINDS.map(() => 0);
  const made: { seat: Wind; facts: MoveFacts; offers: number }[] = [];
  let offers = 0;
  const { result } = playHand(mixedDeal("review", number), (state, seat) => {
    const [view, options] = [viewOf(state, seat), legalMoves(state, seat)];
    if (state.phase.kind === "turn") offers++;
    const forced = forcedMove(view, options);
    if (forced) return forced;
    const moves = evaluateWithTotals(view, options);
    const usual = chooseAmong(view, moves);
    const decision = at(decisions, seat);
    decisions[seat] = decision + 1;
    const strayed = decision === strayAt[seat];
    const candidates = moves.filter(({ move }) => sameMove(move, usual) !== strayed);
    // The better of two picks, so that slips are as common as blunders.
    const picks = [0, 1].map(() => at(candidates, random.below(candidates.length)));
    const chosen = maxBy(picks, ({ worth }) => worth) ?? at(picks, 0);
    if (decision >= at(strayAt, seat)) {
      const isClaim = view.offer !== undefined && chosen.discard !== undefined;
      made.push({ seat, facts: moveFactsIn(view)(chosen), offers: offers + Number(isClaim) });
    }
    return chosen.move;
  });
  const { win, payments } = result;
  return made.map(({ seat, facts, offers: offer }) => {
    const dealtIn = win?.from === seat && offer === offers;
    const ending = win ? (win.seat === seat ? "won" : dealtIn ? "dealt-in" : "lost") : "drawn";
    return { facts, hasStrays, ending, payment: at(payments, seat) };
  });
}
