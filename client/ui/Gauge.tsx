import type { JSX } from "preact";
import type { Figure } from "../../shared/audit/evidence.ts";
import { figureNumbers } from "../../shared/audit/finding-numbers.ts";
import { t } from "../i18n/index.ts";

/** A line with the range that chance usually gives, and a mark where the walls are. */
export function Gauge({ figure, unit }: { figure: Figure; unit: string }): JSX.Element {
  const { seen, low, high } = figureNumbers(figure);
  const [left, right] = [Math.min(seen, low), Math.max(seen, high)];
  const across = (value: number): number => 4 + (92 * (value - left)) / (right - left || 1);
  const [here, usual] = [t.mixing.here(seen), t.mixing.usual(low, high)];
  const above = figure.seen > figure.expected;
  return (
    <figure class="gauge">
      <figcaption>{unit}</figcaption>
      <svg role="img" aria-label={`${here}; ${usual}`} width="100%" height="34">
        <line class="track" x1="0" x2="100%" y1="18" y2="18" />
        <line class="usual" x1={`${across(low)}%`} x2={`${across(high)}%`} y1="18" y2="18" />
        <circle class="seen" cx={`${across(seen)}%`} cy="18" r="9" />
      </svg>
      <p class={above ? "labels above" : "labels"} aria-hidden="true">
        <span class="seen">{here}</span>
        <span class="usual">{usual}</span>
      </p>
    </figure>
  );
}
