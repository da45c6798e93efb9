// Plays a hand under the competition's rules, and keeps what each seat saw and chose.
import { type EvaluatedMove, evaluateMoves } from "../../analysis/evaluate.ts";
import { at } from "../../base/lists.ts";
import { applyAction } from "../../game/engine.ts";
import type { Deal, Hand } from "../../game/hand.ts";
import { legalMoves } from "../../game/legal.ts";
import { momentsOf } from "../../game/moments.ts";
import { type Action, type Move, sameMove } from "../../game/move.ts";
import { playHandAsync } from "../../game/play.ts";
import type { HandState } from "../../game/state.ts";
import { type PlayerView, viewOf } from "../../game/view.ts";
import { WINDS, type Wind } from "../../tiles/tile.ts";
import { forcedMove, seated } from "../policy.ts";
import { type Features, featuresOf } from "./features.ts";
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

type Chooser = (
  view: PlayerView,
  moves: readonly EvaluatedMove[],
  features: Features,
) => Choice | Promise<Choice>;

/** A seat whose decisions are kept, or an opponent. */
export type Agent =
  | { readonly choose: Chooser }
  | { readonly move: (view: PlayerView, options: readonly Move[]) => Move | Promise<Move> };

export const choiceOf = (moves: readonly EvaluatedMove[], move: Move): Choice => ({
  choice: moves.findIndex((other) => sameMove(other.move, move)),
});

class Recorder {
  readonly #episodes: Episode[] = WINDS.map((seat) => ({ seat, decisions: [], declinedWin: false }));

  get episodes(): Episode[] {
    return this.#episodes.filter(({ decisions }) => decisions.length > 0);
  }

  async decide(state: HandState, seat: Wind, choose: Chooser): Promise<Move> {
    const [view, options] = [viewOf(state, seat), legalMoves(state, seat)];
    const forced = forcedMove(view, options);
    if (forced) return forced;
    const features = featuresOf(view, options);
    const moves = evaluateMoves(view, options);
    const chosen = await choose(view, moves, features);
    const { move, worth } = at(moves, chosen.choice);
    const kept = worth / Math.max(...moves.map((other) => other.worth));
    at(this.#episodes, seat).decisions.push({
      ...chosen,
      ...hindsightOf(state, seat),
      features,
      kept,
      ting: false,
    });
    return move;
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
    const agent = at(agents, seat);
    const move = await ("choose" in agent
      ? recorder.decide(state, seat, agent.choose)
      : seated(agent.move)(state, seat));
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
      await recorder.decide(state, action.seat, (_, moves) => choiceOf(moves, action.move));
      recorder.note(state, action);
    }
  }
  return { hand, episodes: recorder.episodes };
}
