import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { at, range } from "../../shared/base/lists.ts";
import { t } from "../i18n/index.ts";
import { signed } from "./format.ts";
import { scoreTicks, shorten, spreadLabels, textWidth } from "./score-chart-layout.ts";

interface ScoreChartProps {
  readonly names: readonly string[];
  /** Each player's running score after each hand: `totals[hand][player]`. */
  readonly totals: readonly (readonly number[])[];
  readonly me?: number;
}

// In pixels. The picture is drawn at its real size, so that its text is as large on a phone.
const FONT = 12;
const LABEL_GAP = 15;
const LABEL_INDENT = 14;
const SCORE_WIDTH = 40;
const [LEFT, TOP, BOTTOM] = [38, 10, 24];

/** It fills the width that it is given, and is `--chart-height` high. */
export function ScoreChart({ names, totals, me }: ScoreChartProps): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry && setSize({ width: entry.contentRect.width, height: entry.contentRect.height }),
    );
    if (svg.current) observer.observe(svg.current);
    return () => observer.disconnect();
  }, []);
  const finals = names.map((name, player) => `${name} ${signed(totals.at(-1)?.[player] ?? 0)}`);
  return (
    <div class="score-chart">
      <svg ref={svg} role="img" aria-label={t.scoreChart(finals)}>
        {width > 0 && <Drawing names={names} totals={totals} me={me} width={width} height={height} />}
      </svg>
    </div>
  );
}

function Drawing({
  names,
  totals,
  me,
  width,
  height,
}: ScoreChartProps & { width: number; height: number }): JSX.Element {
  const rows = [names.map(() => 0), ...totals];
  const finals = at(rows, totals.length);
  const labels = names.map((name) => shorten(name, (0.2 * width) / FONT));
  const right = width - LABEL_INDENT - SCORE_WIDTH - FONT * Math.max(...labels.map(textWidth));
  const floor = height - BOTTOM;
  const ticks = scoreTicks(rows.flat(), Math.max(3, height / 36));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (hand: number): number => LEFT + ((right - LEFT) * hand) / Math.max(1, totals.length);
  const y = (score: number): number => floor - ((floor - TOP) * (score - low)) / (high - low);
  const labelYs = spreadLabels(finals.map(y), LABEL_GAP, TOP, floor);
  const roomy = x(1) - x(0) >= 22;
  // Mine is drawn last, so that it lies on top.
  const players = range(names.length).sort((a, b) => Number(a === me) - Number(b === me));
  return (
    <>
      {ticks.map((tick) => (
        <g key={tick}>
          <line class={`rule ${tick === 0 ? "zero" : ""}`} x1={LEFT} x2={right} y1={y(tick)} y2={y(tick)} />
          <text class="tick" x={LEFT - 6} y={y(tick) + 4} text-anchor="end">
            {signed(tick)}
          </text>
        </g>
      ))}
      {range(totals.length, 1)
        .filter((hand) => roomy || hand % 4 === 0)
        .map((hand) => (
          <text key={hand} class="tick" x={x(hand)} y={height - 6} text-anchor="middle">
            {hand}
          </text>
        ))}
      {players.map((player) => {
        const points = rows.map((row, hand) => [x(hand), y(at(row, player))] as const);
        const [final, labelY] = [at(finals, player), at(labelYs, player)];
        return (
          <g key={player} class={`course seat-${player} ${player === me ? "mine" : ""}`}>
            <polyline points={points.join(" ")} />
            {points.slice(roomy ? 1 : -1).map(([cx, cy]) => (
              <circle key={cx} cx={cx} cy={cy} r={player === me ? 4.5 : 3} />
            ))}
            <line x1={right} y1={y(final)} x2={right + LABEL_INDENT - 3} y2={labelY} />
            <text x={right + LABEL_INDENT} y={labelY + 4}>
              {labels[player]}
            </text>
            <text x={width - 1} y={labelY + 4} text-anchor="end">
              {signed(final)}
            </text>
          </g>
        );
      })}
    </>
  );
}
