import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import type { Seating } from "../../../shared/review/players.ts";
import type { ReplayItem } from "../replay/sources.tsx";
import { reviewWorker } from "./review-worker.ts";
import type { ReviewedHand } from "./worker.ts";

export interface Reviews {
  of(seating: Seating): ReviewedHand | undefined;
  hasFailed(seating: Seating): boolean;
  readonly working: boolean;
  /** The reviews that are missing stay so until `resume`, which also tries again those that failed. */
  stop(): void;
  resume(): void;
}

const keyOf = ({ hand, seat }: Seating): string => `${hand} ${seat}`;

/** Reviews the `wanted` seats one by one, and keeps all that it has done. */
export function useReviews(hands: readonly ReplayItem[], wanted: readonly Seating[]): Reviews {
  const results = useMemo(() => new Map<string, ReviewedHand | "failed">(), [hands]);
  const [, setChanges] = useState(0);
  const changed = (): void => setChanges((count) => count + 1);
  const [stopped, setStopped] = useState<readonly Seating[]>();
  const next = stopped === wanted ? undefined : wanted.find((seating) => !results.has(keyOf(seating)));

  // An ordinary effect would leave the worker idle until the page is painted.
  useLayoutEffect(() => {
    if (!next) return;
    let waiting = true;
    const keep = (result: ReviewedHand | "failed"): void => {
      if (!waiting) return;
      waiting = false;
      results.set(keyOf(next), result);
      changed();
    };
    const question = { hand: at(hands, next.hand - 1).hand, seat: next.seat };
    reviewWorker.ask("review", question).then(keep, () => keep("failed"));
    return () => {
      if (waiting) reviewWorker.stop();
      waiting = false;
    };
  }, [results, next && keyOf(next)]);

  return {
    of(seating) {
      const result = results.get(keyOf(seating));
      return result === "failed" ? undefined : result;
    },
    hasFailed: (seating) => results.get(keyOf(seating)) === "failed",
    working: next !== undefined,
    stop: () => setStopped(wanted),
    resume() {
      for (const [key, result] of results) if (result === "failed") results.delete(key);
      setStopped(undefined);
      changed();
    },
  };
}
