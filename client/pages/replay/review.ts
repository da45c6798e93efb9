import { useMemo } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import { applyAction, resolveClaims } from "../../../shared/game/engine.ts";
import { legalMoves } from "../../../shared/game/legal.ts";
import { type Action, type Move, sameMove } from "../../../shared/game/move.ts";
import type { HandState } from "../../../shared/game/state.ts";
import { viewOf } from "../../../shared/game/view.ts";
import type { Wind } from "../../../shared/tiles/tile.ts";
import { useCoach } from "../coach/ask.ts";
import type { Question } from "../coach/worker.ts";

interface Decision extends Question {
  /** The step of the replay at which it is about to be made. */
  readonly step: number;
  readonly played: Move;
}

/** Steps are counted as `statesFrom` counts them. */
function decisionsOf(deal: HandState, actions: readonly Action[], wanted: Wind): Decision[] {
  const decisions: Decision[] = [];
  let [state, step] = [deal, 0];
  for (const action of actions) {
    const { seat, move } = action;
    if (seat === wanted)
      decisions.push({ step, played: move, view: viewOf(state, seat), options: legalMoves(state, seat) });
    const applied = applyAction(state, action);
    step += Number(state.phase.kind === "turn");
    state = resolveClaims(applied);
    step += Number(state !== applied);
  }
  return decisions;
}

/** A seat's decisions and, once the worker has been through them, the steps at which the bot would have played otherwise. */
export function useReview(
  states: readonly HandState[],
  actions: () => readonly Action[],
  seat: Wind,
  wanted: boolean,
): { decisions: readonly Decision[]; differences?: number[] } {
  const decisions = useMemo(
    () => (wanted ? decisionsOf(at(states, 0), actions(), seat) : []),
    [states, seat, wanted],
  );
  const questions = useMemo(
    () => (wanted ? decisions.map(({ view, options }) => ({ view, options })) : undefined),
    [decisions],
  );
  const { answer, stale } = useCoach("choose", questions);
  const differences =
    answer && !stale
      ? decisions.filter(({ played }, index) => !sameMove(played, at(answer, index))).map(({ step }) => step)
      : undefined;
  return { decisions, differences };
}
