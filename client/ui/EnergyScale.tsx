import type { JSX } from "preact";
import { FAIR_MEAN_ENERGY } from "../../shared/audit/energy.ts";
import { t } from "../i18n/index.ts";

const SORTED_ENERGY = 240;
const share = (energy: number): number => (100 * energy) / SORTED_ENERGY;

/** Where some walls' mean energy lies, between the fair mean and tiles that were never shuffled. It judges nothing. */
export function EnergyScale({ mean }: { mean: number }): JSX.Element {
  const words = t.mixing;
  const [here, fair] = [words.here(Number(mean.toFixed(1))), words.fairMean(FAIR_MEAN_ENERGY.toFixed(1))];
  const [hereX, fairX] = [`${Math.min(100, share(mean))}%`, `${share(FAIR_MEAN_ENERGY)}%`];
  return (
    <figure class="gauge energy">
      <figcaption>{words.scale}</figcaption>
      <svg role="img" aria-label={`${here}; ${fair}`} width="100%" height="72">
        <line class="track" x1="0" x2="100%" y1="36" y2="36" />
        <circle class="seen" cx={hereX} cy="36" r="9" />
        <line class="fair" x1={fairX} x2={fairX} y1="36" y2="49" />
        <text class="seen" x={hereX} y="18" text-anchor={share(mean) > 85 ? "end" : "middle"}>
          {here}
        </text>
        <text class="usual" x={fairX} y="64" text-anchor="middle">
          {fair}
        </text>
        <text x="100%" y="64" text-anchor="end">
          {words.sorted(SORTED_ENERGY)}
        </text>
      </svg>
    </figure>
  );
}
