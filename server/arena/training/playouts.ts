// Plays each of the teacher's close decisions on, once for each move that the review prices near its own.
// All of them meet the same tiles, so most of the luck cancels.
import { evaluateWithTotals } from "../../../shared/analysis/evaluate.ts";
import { at, replaced, sum } from "../../../shared/base/lists.ts";
import { choiceOf, type Decision, type Episode } from "../../../shared/bots/learned/episodes.ts";
import { FEATURE_TUNING } from "../../../shared/bots/learned/feature-tuning.ts";
import { MAX_CHOICES } from "../../../shared/bots/learned/features.ts";
import {
  FOUR_HANDS_SHAPE,
  fourHandsOf,
  type HandTraits,
  traitsAfter,
  traitsBefore,
} from "../../../shared/bots/learned/four-hands.ts";
import type { Extras } from "../../../shared/bots/learned/rows.ts";
import { lookahead } from "../../../shared/bots/lookahead.ts";
import { forcedMove } from "../../../shared/bots/policy.ts";
import { step } from "../../../shared/game/engine.ts";
import { awaitedSeats, legalMoves } from "../../../shared/game/legal.ts";
import type { Move } from "../../../shared/game/move.ts";
import type { HandState } from "../../../shared/game/state.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { priceMoves } from "../../../shared/review/moves/move-points.ts";
import type { Wind } from "../../../shared/tiles/tile.ts";

/** The teacher's move, and three others. */
const MOST_TRIED = 4;
/** In points, by the review. It knows claims and kongs less well than discards. */
const CLOSE_DISCARD = 3;
const CLOSE_CLAIM = 8;
/** About three rounds. A difference has a spread of 7 points by then, and of 21 at the end of the hand. */
const TURNS_PLAYED = 11;
const FOUR_HANDS_SIZE = FOUR_HANDS_SHAPE[0] * FOUR_HANDS_SHAPE[1];

export const PLAYOUT_FIELDS = {
  four_hands: { type: "float32", shape: FOUR_HANDS_SHAPE },
  /** By legal move: its points by the review. */
  prices: { type: "float32", shape: [MAX_CHOICES] },
  /** The places of the moves that were played on, the teacher's first. Padding is MAX_CHOICES. */
  tried: { type: "uint8", shape: [MOST_TRIED] },
  /** For each of those: whether the hand ended and with what score, or else how it stood. */
  ended: { type: "uint8", shape: [MOST_TRIED] },
  end_scores: { type: "float32", shape: [MOST_TRIED] },
  end_hands: { type: "float32", shape: [MOST_TRIED, ...FOUR_HANDS_SHAPE] },
} as const;

interface Answer {
  readonly move: Move;
  /** Absent if it was forced. */
  readonly traits?: { readonly before: HandTraits; readonly after: HandTraits };
}

/**
 * The teacher, for all playouts of one hand. A seat that has the same tiles at the same turn does the same again,
 * whatever else was discarded. That saves most searches, and keeps two playouts together for longer.
 */
class Teacher {
  readonly #answers = new Map<string, Answer>();

  answer(state: HandState, seat: Wind): Answer {
    const options = legalMoves(state, seat);
    if (options.length === 1 || at(options, 0).type === "win") return { move: at(options, 0) };
    const { concealed, melds, discards } = at(state.seats, seat);
    const offer = state.phase.kind === "claims" ? [state.phase.seat, state.phase.tile] : [];
    const key = `${seat} ${concealed} ${melds.map(({ kind, tile }) => kind + tile)} ${discards.length} ${offer} ${options.length}`;
    const answer = this.#answers.get(key) ?? think(state, seat, options);
    this.#answers.set(key, answer);
    return answer;
  }
}

function think(state: HandState, seat: Wind, options: readonly Move[]): Answer {
  const view = viewOf(state, seat);
  const forced = forcedMove(view, options);
  if (forced) return { move: forced };
  const moves = evaluateWithTotals(view, options, FEATURE_TUNING);
  const move = lookahead(view, options);
  return {
    move,
    traits: { before: traitsBefore(moves), after: traitsAfter(at(moves, choiceOf(options, move).choice)) },
  };
}

/** For a hand that the teacher played in all four seats. */
export function playoutsOf(episodes: readonly Episode[]): Extras<keyof typeof PLAYOUT_FIELDS> {
  const teacher = new Teacher();
  // The hand as it was played comes first, so that its own answers are the ones repeated and its searches are still kept.
  const tries = new Map(
    episodes.flatMap(({ seat, decisions }) =>
      decisions.map((decision) => {
        teacher.answer(decision.state, seat);
        return [decision, movesToTry(decision, seat)] as const;
      }),
    ),
  );
  return {
    fields: PLAYOUT_FIELDS,
    of(decision, seat) {
      const { prices, tried } = tries.get(decision) as Tries;
      const row = {
        four_hands: decision.fourHands,
        prices,
        tried: new Uint8Array(MOST_TRIED).fill(MAX_CHOICES),
        ended: new Uint8Array(MOST_TRIED),
        end_scores: new Float32Array(MOST_TRIED),
        end_hands: new Float32Array(MOST_TRIED * FOUR_HANDS_SIZE),
      };
      tried.forEach(({ choice, move, traits }, place) => {
        const end = playOn(teacher, decision, seat, move, traits);
        row.tried[place] = choice;
        row.ended[place] = Number(typeof end === "number");
        if (typeof end === "number") row.end_scores[place] = end;
        else row.end_hands.set(end, place * FOUR_HANDS_SIZE);
      });
      return row;
    },
  };
}

interface Tries {
  readonly prices: Float32Array;
  /** None, if no move is close to the teacher's. */
  readonly tried: readonly { readonly choice: number; readonly move: Move; readonly traits: HandTraits }[];
}

function movesToTry({ state, choice: taught }: Decision, seat: Wind): Tries {
  const [view, options] = [viewOf(state, seat), legalMoves(state, seat)];
  const moves = evaluateWithTotals(view, options, FEATURE_TUNING);
  const priced = priceMoves(view, options).map(({ move, points }) => ({
    move,
    points,
    choice: choiceOf(options, move).choice,
  }));
  const prices = new Float32Array(MAX_CHOICES);
  for (const { choice, points } of priced) prices[choice] = points;
  const isClose = ({ move, choice, points }: (typeof priced)[number]): boolean => {
    const areDiscards = move.type === "discard" && at(options, taught).type === "discard";
    return choice !== taught && at(prices, taught) - points < (areDiscards ? CLOSE_DISCARD : CLOSE_CLAIM);
  };
  const close = priced.filter(isClose).map(({ choice }) => choice);
  const tried = close.length > 0 ? [taught, ...close].slice(0, MOST_TRIED) : [];
  return {
    prices,
    tried: tried.map((choice) => ({
      choice,
      move: at(options, choice),
      traits: traitsAfter(at(moves, choice)),
    })),
  };
}

const turnsTaken = ({ seats }: HandState): number =>
  sum(seats.map(({ discards, melds }) => discards.length + melds.length));

/** The seat's score if the hand ends soon, or else the four hands at its first choice of a discard after TURNS_PLAYED. */
function playOn(
  teacher: Teacher,
  from: Decision,
  seat: Wind,
  move: Move,
  traits: HandTraits,
): number | Float32Array {
  const last = turnsTaken(from.state) + TURNS_PLAYED;
  let latest = replaced(from.latest, seat, traits);
  let state = step(from.state, { seat, move });
  while (state.phase.kind !== "over") {
    const next = at(awaitedSeats(state), 0);
    const answer = teacher.answer(state, next);
    if (answer.traits) {
      if (next === seat && state.phase.kind === "turn" && turnsTaken(state) >= last)
        return fourHandsOf(state, seat, answer.traits.before, latest);
      latest = replaced(latest, next, answer.traits.after);
    }
    state = step(state, { seat: next, move: answer.move });
  }
  return at(state.phase.result.payments, seat);
}
