// Plays a hand under the competition's rules, and keeps what each seat saw and chose.
import { type Future, foresee } from "../analysis/futures.ts";
import { at } from "../base/lists.ts";
import { forcedMove } from "../bots/policy.ts";
import { type Board, type DuplicateHand, dealPadded } from "../botzone/duplicate-hand.ts";
import { applyAction, resolveClaims } from "../game/engine.ts";
import { awaitedSeats, legalMoves } from "../game/legal.ts";
import { type Action, type Move, sameMove } from "../game/move.ts";
import type { HandState } from "../game/state.ts";
import { type PlayerView, viewOf } from "../game/view.ts";
import { WINDS, type Wind } from "../tiles/tile.ts";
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

export interface RecordedHand {
  readonly hand: DuplicateHand;
  /** Those that have a decision. */
  readonly episodes: readonly Episode[];
}

type Chooser = (view: PlayerView, futures: readonly Future[], features: Features) => Choice | Promise<Choice>;

/** A seat whose decisions are kept, or an opponent. */
export type Player =
  | { readonly choose: Chooser }
  | { readonly move: (view: PlayerView, options: readonly Move[]) => Move | Promise<Move> };

export const choiceOf = (futures: readonly Future[], move: Move): Choice => ({
  choice: futures.findIndex((future) => sameMove(future.move, move)),
});

class Recorder {
  state: HandState;
  readonly #episodes: Episode[] = WINDS.map((seat) => ({ seat, decisions: [], declinedWin: false }));

  constructor(board: Board) {
    this.state = dealPadded(board);
  }

  get episodes(): Episode[] {
    return this.#episodes.filter(({ decisions }) => decisions.length > 0);
  }

  async decide(seat: Wind, choose: Chooser): Promise<Move> {
    const [view, options] = [viewOf(this.state, seat), legalMoves(this.state, seat)];
    const forced = forcedMove(view, options);
    if (forced) return forced;
    const futures = foresee(view, options);
    const features = featuresOf(view, futures);
    const chosen = await choose(view, futures, features);
    const { move, worth } = at(futures, chosen.choice);
    const kept = worth / Math.max(...futures.map((future) => future.worth));
    at(this.#episodes, seat).decisions.push({
      ...chosen,
      ...hindsightOf(this.state, seat),
      features,
      kept,
      ting: false,
    });
    return move;
  }

  play(action: Action): void {
    const { seat, move } = action;
    const episode = at(this.#episodes, seat);
    const latest = episode.decisions.at(-1);
    episode.declinedWin ||= move.type !== "win" && legalMoves(this.state, seat)[0]?.type === "win";
    const applied = applyAction(this.state, action);
    if (latest && move.type === "discard" && !episode.decisions.some(({ ting }) => ting))
      latest.ting = isWaiting(applied, seat);
    this.state = resolveClaims(applied);
  }
}

export async function playRecorded(board: Board, players: readonly Player[]): Promise<RecordedHand> {
  const recorder = new Recorder(board);
  const actions: Action[] = [];
  for (;;) {
    const { state } = recorder;
    if (state.phase.kind === "over")
      return { hand: { ...board, actions, result: state.phase.result }, episodes: recorder.episodes };
    const seat = at(awaitedSeats(state), 0);
    const player = at(players, seat);
    const move = await ("choose" in player
      ? recorder.decide(seat, player.choose)
      : player.move(viewOf(state, seat), legalMoves(state, seat)));
    actions.push({ seat, move });
    recorder.play({ seat, move });
  }
}

/** The decisions in a hand that has been played. */
export async function replayRecorded(hand: DuplicateHand): Promise<RecordedHand> {
  const recorder = new Recorder(hand);
  for (const action of hand.actions) {
    await recorder.decide(action.seat, (_, futures) => choiceOf(futures, action.move));
    recorder.play(action);
  }
  return { hand, episodes: recorder.episodes };
}
