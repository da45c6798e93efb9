import type { JSX } from "preact";
import { FAIR_BAND, FAIR_MEAN_ENERGY } from "../../../shared/audit/energy.ts";
import { range, sum } from "../../../shared/base/lists.ts";
import type { HandRecord } from "../../../shared/game/record.ts";
import { t } from "../../i18n/index.ts";

const [HEIGHT, LEFT, TOP, BOTTOM] = [240, 36, 10, 26];

export function EnergyChart({ hands }: { hands: readonly HandRecord[] }): JSX.Element {
  const width = Math.min(960, innerWidth - 70);
  const highest = Math.ceil(Math.max(100, ...hands.flatMap(({ wall }) => wall.piles)) / 25) * 25;
  const y = (energy: number): number => TOP + (1 - energy / highest) * (HEIGHT - TOP - BOTTOM);
  const x = (hand: number): number => LEFT + ((hand - 0.5) / hands.length) * (width - LEFT);
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={t.game.chart}>
        <rect
          class="band"
          x={LEFT}
          width={width - LEFT}
          y={y(FAIR_BAND.high)}
          height={y(FAIR_BAND.low) - y(FAIR_BAND.high)}
        />
        {range(highest / 25 + 1).map((step) => (
          <g key={step}>
            <line class="grid" x1={LEFT} x2={width} y1={y(step * 25)} y2={y(step * 25)} />
            <text x={LEFT - 6} y={y(step * 25) + 4} text-anchor="end">
              {step * 25}
            </text>
          </g>
        ))}
        <line class="baseline" x1={LEFT} x2={width} y1={y(FAIR_MEAN_ENERGY)} y2={y(FAIR_MEAN_ENERGY)} />
        {hands.map(({ number, wall }) => (
          <g key={number}>
            {wall.piles.map((energy, pile) => (
              <circle key={pile} class="pile" cx={x(number)} cy={y(energy)} r={3.5} />
            ))}
            <rect
              class="mean"
              x={x(number) - 8}
              y={y(sum(wall.piles) / 4) - 2}
              width={16}
              height={4}
              rx={2}
            />
            <text x={x(number)} y={HEIGHT - 6} text-anchor="middle">
              {number}
            </text>
          </g>
        ))}
      </svg>
      <figcaption>
        <span class="key band">{t.game.fairBand}</span>
        <span class="key mean">{t.game.mean}</span>
        <span class="key pile">{t.game.pile}</span>
      </figcaption>
    </figure>
  );
}
