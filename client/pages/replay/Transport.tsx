import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Decision } from "../../../shared/review/moves/hand-review.ts";
import { t } from "../../i18n/index.ts";

const STEP_MS = 650;
const ICONS = { back: "M11 2v12L3 8z", forward: "M5 2v12l8-6z" };

/** Step, scrub and play, by pointer or with the arrow keys and the space bar. */
export function Transport({
  move,
  last,
  mistakes,
  onMove,
}: {
  mistakes: readonly Decision[];
  move: number;
  last: number;
  onMove: (move: number) => void;
}): JSX.Element {
  const [playing, setPlaying] = useState(false);
  const seek = (to: number): void => {
    setPlaying(false);
    onMove(Math.max(0, Math.min(last, to)));
  };
  const toggle = (): void => {
    if (move === last) onMove(0);
    setPlaying(!playing);
  };
  useEffect(() => {
    if (move === last) setPlaying(false);
    const timer = playing && move < last ? setTimeout(() => onMove(move + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playing, move]);

  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      if (event.altKey || target.closest("dialog, input")) return;
      const to = { ArrowLeft: move - 1, ArrowRight: move + 1, Home: 0, End: last }[event.key];
      if (to !== undefined) seek(to);
      else if (event.key === " " && !target.closest("button, summary")) toggle();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const stepButton = (name: keyof typeof ICONS, to: number): JSX.Element => (
    <button type="button" aria-label={t.replay[name]} onClick={() => seek(to)}>
      <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
  return (
    <div class="transport night">
      {stepButton("back", move - 1)}
      <button type="button" onClick={toggle}>
        {playing ? t.table.pause : t.replay.play}
      </button>
      {stepButton("forward", move + 1)}
      <div class="scrubber">
        <input
          type="range"
          min={0}
          max={last}
          value={move}
          aria-label={t.replay.move}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        {mistakes.map(({ step, grade }) => (
          <i key={step} class={grade} style={{ "--at": String(step / last) }} />
        ))}
      </div>
      <span>{`${move}/${last}`}</span>
    </div>
  );
}
