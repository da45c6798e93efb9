import { useEffect, useState } from "preact/hooks";
import { seated } from "../../../shared/bots/policy.ts";
import type { Moment } from "../../../shared/game/moments.ts";
import type { Move } from "../../../shared/game/move.ts";
import type { PaceName } from "../../../shared/protocol/constants.ts";
import type { Wind } from "../../../shared/tiles/tile.ts";
import { usePreferences } from "../../storage/preferences.ts";
import { coachWorker } from "../coach/ask.ts";
import { type PracticeState, playOn, seatToMove, startAt } from "./play-on.ts";

/** Before a bot's turn and after each discard, about as in a room of one person and bots. */
const PAUSE_MS: Record<PaceName, number> = { calm: 850, normal: 425, quick: 120 };

const askBot = seated((view, options) => coachWorker.ask("play", { view, options }));

export interface PracticeControls {
  readonly now: PracticeState;
  /** The bots' worker has failed. `retry` asks it again. */
  readonly stuck: boolean;
  play(move: Move): void;
  restart(): void;
  retry(): void;
}

/** Plays the other three seats, and waits for `own`. */
export function usePractice(moments: readonly Moment[], step: number, own: Wind): PracticeControls {
  const [now, setNow] = useState(() => startAt(moments, step));
  const [stuckAt, setStuckAt] = useState<PracticeState>();
  const { pace } = usePreferences();
  /** Does nothing if the hand has moved on, as after a second click or a fresh start. */
  const advance = (next: PracticeState): void => setNow((latest) => (latest === now ? next : latest));

  useEffect(() => {
    const { phase } = now.state;
    const seat = seatToMove(now, own);
    if (phase.kind === "over" || seat === own) return;
    const isAnswer = phase.kind === "claims" && seat !== undefined;
    const pause = new Promise((resolve) => setTimeout(resolve, isAnswer ? 0 : PAUSE_MS[pace]));
    const action = seat === undefined ? undefined : askBot(now.state, seat).then((move) => ({ seat, move }));
    Promise.all([action, pause])
      .then(([made]) => advance(playOn(now, made)))
      .catch(() => setStuckAt(now));
  }, [now]);

  return {
    now,
    stuck: stuckAt === now,
    play: (move) => advance(playOn(now, { seat: own, move })),
    restart: () => setNow(startAt(moments, step)),
    retry: () => advance({ ...now, events: [] }),
  };
}
