import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { FAIR_MEAN_ENERGY } from "../../../shared/audit/energy.ts";
import { at } from "../../../shared/base/lists.ts";
import { t } from "../../i18n/index.ts";

/** More would not be seen, and would only take longer to draw. */
const MOST_POINTS = 300;

/** Mean pile energy by step, as far as `reached`, which may be between two steps. */
export function EnergyLine({ means, reached }: { means: readonly number[]; reached: number }): JSX.Element {
  const last = means.length - 1;
  const top = useMemo(() => 1.06 * Math.max(2 * FAIR_MEAN_ENERGY, ...means), [means]);
  const across = (step: number): number => (100 * step) / last;
  const down = (energy: number): number => 100 * (1 - energy / top);
  const points = useMemo(() => {
    const stride = Math.ceil(last / MOST_POINTS);
    return means.flatMap((mean, step) =>
      step < stride || step % stride === 0 ? { step, text: `${across(step)},${down(mean).toFixed(1)}` } : [],
    );
  }, [means]);

  const [before, after] = [at(means, Math.floor(reached)), at(means, Math.ceil(reached))];
  const [x, y] = [across(reached), down(before + (after - before) * (reached % 1))];
  const line = [...points.flatMap(({ step, text }) => (step <= reached ? text : [])), `${x},${y}`].join(" ");
  return (
    <div class="energy-line" style={{ "--fair": `${down(FAIR_MEAN_ENERGY)}%` }}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line} ${x},100`} />
        <polyline points={line} />
        <path d={`M${x} ${y}h0`} />
      </svg>
      <span>{t.shufflePlayer.fair(FAIR_MEAN_ENERGY.toFixed(1))}</span>
    </div>
  );
}
