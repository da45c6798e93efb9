// Plays a hand under the competition's rules, and keeps what each seat saw and chose.
import { evaluateWithTotals } from "../../analysis/evaluate.ts";
import { at, replaced } from "../../base/lists.ts";
import { applyAction } from "../../game/engine.ts";
import type { Deal, Hand } from "../../game/hand.ts";
import { legalMoves } from "../../game/legal.ts";
import { momentsOf } from "../../game/moments.ts";
import { type Action, type Move, sameMove } from "../../game/move.ts";
import { playHandAsync } from "../../game/play.ts";
import type { HandState } from "../../game/state.ts";
import { type PlayerView, viewOf } from "../../game/view.ts";
import { WINDS, type Wind } from "../../tiles/tile.ts";
import { forcedMove } from "../policy.ts";
import { FEATURE_TUNING } from "./feature-tuning.ts";
import { type Features, featuresOf } from "./features.ts";
import { fourHandsOf, type LatestTraits, traitsAfter, traitsBefore } from "./four-hands.ts";
import { type Hindsight, hindsightOf, isWaiting } from "./hindsight.ts";

export interface Choice {
  /** Its place among the legal moves. */
  readonly choice: number;
  /** What a network made of it, if one chose. */
  readonly logChance?: number;
  readonly value?: number;
}

/** An unforced decision. */
export interface Decision extends Choice, Hindsight {
  readonly features: Features;
  /** All that was so before it, for the critic and for playouts. */
  readonly state: HandState;
  readonly latest: LatestTraits;
  readonly fourHands: Float32Array;
  /** The worth that the move kept, as a share of the most that any would have. */
  readonly kept: number;
  /** Whether it made the seat's first waiting hand. */
  ting: boolean;
}

/** One seat's part in one hand. */
export interface Episode {
  readonly seat: Wind;
  readonly decisions: Decision[];
  declinedWin: boolean;
}

export interface HandEpisodes {
  readonly hand: Hand;
  /** Those that have a decision. */
  readonly episodes: readonly Episode[];
}

type Chooser = (view: PlayerView, options: readonly Move[], features: Features) => Choice | Promise<Choice>;

/** A seat whose decisions are kept, or an opponent. */
export type Agent =
  | { readonly choose: Chooser }
  | { readonly move: (view: PlayerView, options: readonly Move[]) => Move | Promise<Move> };

export const choiceOf = (options: readonly Move[], move: Move): Choice => ({
  choice: options.findIndex((other) => sameMove(other, move)),
});

class Recorder {
  readonly #episodes: Episode[] = WINDS.map((seat) => ({ seat, decisions: [], declinedWin: false }));
  #latest: LatestTraits = WINDS.map(() => undefined);

  get episodes(): Episode[] {
    return this.#episodes.filter(({ decisions }) => decisions.length > 0);
  }

  async decide(state: HandState, seat: Wind, agent: Agent): Promise<Move> {
    const [view, options] = [viewOf(state, seat), legalMoves(state, seat)];
    const forced = forcedMove(view, options);
    if (forced) return forced;
    const moves = evaluateWithTotals(view, options, FEATURE_TUNING);
    const latest = this.#latest;
    let choice: number;
    if ("choose" in agent) {
      const features = featuresOf(view, options);
      const chosen = await agent.choose(view, options, features);
      choice = chosen.choice;
      at(this.#episodes, seat).decisions.push({
        ...chosen,
        ...hindsightOf(state, seat),
        features,
        state,
        latest,
        fourHands: fourHandsOf(state, seat, traitsBefore(moves), latest),
        kept: at(moves, choice).worth / Math.max(...moves.map(({ worth }) => worth)),
        ting: false,
      });
    } else choice = choiceOf(options, await agent.move(view, options)).choice;
    this.#latest = replaced(latest, seat, traitsAfter(at(moves, choice)));
    return at(options, choice);
  }

  /** Call for every action, with the state before it. */
  note(state: HandState, action: Action): void {
    const { seat, move } = action;
    const episode = at(this.#episodes, seat);
    const latest = episode.decisions.at(-1);
    episode.declinedWin ||= move.type !== "win" && legalMoves(state, seat)[0]?.type === "win";
    if (latest && move.type === "discard" && !episode.decisions.some(({ ting }) => ting))
      latest.ting = isWaiting(applyAction(state, action), seat);
  }
}

export async function playRecorded(deal: Deal, agents: readonly Agent[]): Promise<HandEpisodes> {
  const recorder = new Recorder();
  const hand = await playHandAsync(deal, async (state, seat) => {
    const move = await recorder.decide(state, seat, at(agents, seat));
    recorder.note(state, { seat, move });
    return move;
  });
  return { hand, episodes: recorder.episodes };
}

/** The decisions in a hand that has been played. */
export async function replayRecorded(hand: Hand): Promise<HandEpisodes> {
  const recorder = new Recorder();
  for (const { state, actions } of momentsOf(hand)) {
    for (const action of actions) {
      await recorder.decide(state, action.seat, { choose: (_, options) => choiceOf(options, action.move) });
      recorder.note(state, action);
    }
  }
  return { hand, episodes: recorder.episodes };
}
