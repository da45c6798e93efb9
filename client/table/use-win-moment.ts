// The end of a hand, in time: a look at the table, the fan counted out one by one, and then the payments.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { fanTiles } from "../../shared/game/fan-tiles.ts";
import type { HandView } from "../../shared/game/view.ts";
import { playSound } from "./audio/sounds.ts";
import type { Emphasis } from "./layout/emphasis.ts";
import { mayAnimate } from "./may-animate.ts";
import { gradeOf } from "./win-grade.ts";

export interface WinMoment {
  /** `over` is also the stage of a hand that had ended before it was seen, or that has not ended. */
  readonly stage: "look" | "count" | "pay" | "over";
  /** How many of the fan have been counted. */
  readonly counted: number;
  /** The place of the fan that is being counted or pointed at, and its tiles. */
  readonly current?: number;
  readonly lit?: Emphasis["fan"];
  /** By seat: what the scores already hold, and the table has yet to show. */
  readonly unpaid: readonly number[];
  readonly point: (fan?: number) => void;
  readonly skip: () => void;
}

/** By grade. Long enough to see the hands fall open, and for a stray click to miss the result's buttons. */
const LOOK_MS = [1700, 2000, 2500, 3100];
/** With reduced motion there is nothing to watch, but a stray click must still miss. */
const STILL_LOOK_MS = 700;
const FAN_MS = { small: 480, large: 850 };
const LARGE_FAN = 6;
const PAY_MS = 1500;
const SEMITONE = 2 ** (1 / 12);

/** `live` is false where a result is only looked up, as in a replay that has jumped to it. */
export function useWinMoment(view: HandView, tempo: number, live = true): WinMoment {
  const { result } = view;
  const fan = result?.win?.fan ?? [];
  const ended = result !== undefined;
  const sawPlay = useRef(false);
  const waits = useMemo(() => {
    if (!result || !live || !sawPlay.current) return [];
    if (!mayAnimate()) return [STILL_LOOK_MS];
    const look = LOOK_MS[result.win ? gradeOf(result.win) : 0] ?? 0;
    return result.win
      ? [look, ...fan.map(({ points }) => FAN_MS[points >= LARGE_FAN ? "large" : "small"]), PAY_MS]
      : [look];
  }, [ended]);
  sawPlay.current = !ended;

  const [progress, setProgress] = useState({ waits, step: 0 });
  const step = progress.waits === waits ? progress.step : 0;
  const [pointed, point] = useState<number>();
  useEffect(() => point(undefined), [ended]);
  useEffect(() => {
    const wait = waits[step];
    if (wait === undefined) return;
    if (step > 0)
      playSound(step > fan.length ? "points" : "fan", 0, step > fan.length ? 1 : SEMITONE ** (2 * step - 2));
    const timer = setTimeout(() => setProgress({ waits, step: step + 1 }), wait * Math.max(0.7, tempo));
    return () => clearTimeout(timer);
  }, [waits, step]);

  const stage = stageAt(step, waits.length, fan.length);
  const current = stage === "count" ? step - 1 : pointed;
  const tiles = useMemo(() => (result?.win ? fanTiles(view) : []), [result]);
  const lit = current === undefined ? undefined : tiles[current];
  return {
    stage,
    counted: stage === "over" ? fan.length : Math.min(step, fan.length),
    current,
    lit: lit && result?.win && { ...lit, seat: result.win.seat },
    unpaid: (stage === "look" || stage === "count") && result ? result.payments : [],
    point,
    skip: () => setProgress({ waits, step: waits.length }),
  };
}

function stageAt(step: number, steps: number, fan: number): WinMoment["stage"] {
  if (step >= steps) return "over";
  if (step === 0) return "look";
  return step <= fan ? "count" : "pay";
}
