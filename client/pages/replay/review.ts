import { useMemo } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import { legalMoves } from "../../../shared/game/legal.ts";
import type { Moment } from "../../../shared/game/moments.ts";
import { type Move, sameMove } from "../../../shared/game/move.ts";
import { viewOf } from "../../../shared/game/view.ts";
import type { Wind } from "../../../shared/tiles/tile.ts";
import { useCoach } from "../coach/ask.ts";
import type { Question } from "../coach/worker.ts";

interface Decision extends Question {
  /** The step of the replay at which it is about to be made. */
  readonly step: number;
  readonly played: Move;
}

function decisionsOf(moments: readonly Moment[], wanted: Wind): Decision[] {
  return moments.flatMap(({ state, actions }, step) =>
    actions
      .filter(({ seat }) => seat === wanted)
      .map(({ seat, move }) => ({
        step,
        played: move,
        view: viewOf(state, seat),
        options: legalMoves(state, seat),
      })),
  );
}

/** A seat's decisions and, once the worker has been through them, the steps at which the bot would have played otherwise. */
export function useReview(
  moments: readonly Moment[],
  seat: Wind,
  wanted: boolean,
): { decisions: readonly Decision[]; differences?: number[] } {
  const decisions = useMemo(() => (wanted ? decisionsOf(moments, seat) : []), [moments, seat, wanted]);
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
