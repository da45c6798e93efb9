import { dot, line, type Markish, type PlotOptions, rect, ruleY, text, tickY } from "@observablehq/plot";
import { closedFormEnergy, FAIR_MEAN_ENERGY } from "../../../shared/audit/energy.ts";
import { FAIR_BAND } from "../../../shared/audit/fair.ts";
import type { Outcome } from "../../../shared/audit/simulate.ts";
import { at, range, sum } from "../../../shared/base/lists.ts";
import type { EffortCurve, EffortPoint } from "../../../shared/contest/effort.ts";
import { t } from "../../i18n/index.ts";
import { COLOURS, GREEN } from "./colours.ts";

type Point = [x: number, y: number];
interface Curve {
  readonly name: string;
  readonly points: readonly Point[];
}

const energyAxis = (): PlotOptions["y"] => ({ label: t.game.energy, grid: true, zero: true, nice: true });

function fairLine(): Markish[] {
  return [
    ruleY([FAIR_MEAN_ENERGY], { stroke: GREEN, strokeDasharray: "5 4" }),
    text([t.lab.fair], { y: FAIR_MEAN_ENERGY, frameAnchor: "left", dx: 4, dy: 10, fill: GREEN }),
  ];
}

/** Lines with their names in a row above them, inside the picture, so that a saved one explains itself. */
function curves(all: readonly Curve[]): Markish[] {
  return all.flatMap(({ name, points }, index) => {
    const colour = at(COLOURS, index);
    return [
      line(points, { stroke: colour, strokeWidth: 1.8 }),
      text([name], { frameAnchor: "top-right", dy: 4 + 15 * index, fill: colour, fontWeight: 600 }),
    ];
  });
}

/** One column for each wall. */
export function wallsPlot(walls: readonly (readonly number[])[], label: string): PlotOptions {
  const piles = walls.flatMap((energies, index) => energies.map((energy): Point => [index + 1, energy]));
  const means = walls.map((energies, index): Point => [index + 1, sum(energies) / energies.length]);
  return {
    x: { label, type: "band", padding: walls.length < 4 ? 0.85 : 0.6 },
    y: { ...energyAxis(), domain: [0, Math.max(100, ...walls.flat())] },
    marks: [
      rect([0], { y1: FAIR_BAND.low, y2: FAIR_BAND.high, fill: GREEN, fillOpacity: 0.15 }),
      text([t.game.fairBand], { y: FAIR_BAND.high, frameAnchor: "left", dx: 4, dy: 10, fill: GREEN }),
      ruleY([FAIR_MEAN_ENERGY], { stroke: GREEN, strokeDasharray: "5 4" }),
      dot(piles, { fill: "var(--edge, #8b9390)", r: 3.5 }),
      tickY(means, { x: "0", y: "1", stroke: at(COLOURS, 0), strokeWidth: 4 }),
    ],
  };
}

export function distributionsPlot({ orderedCounts, totalCounts }: Outcome): PlotOptions {
  const BIN = 3;
  const shares = (counts: readonly number[], scale: number): Point[] => {
    const step = BIN * scale;
    const [first, last] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean)].map((index) =>
      Math.floor(index / step),
    );
    return range((last ?? 0) - (first ?? 0) + 3, (first ?? 0) - 1)
      .filter((bin) => bin >= 0)
      .map((bin) => [
        (bin * step + (step - 1) / 2) / scale,
        sum(counts.slice(bin * step, (bin + 1) * step)) / sum(counts),
      ]);
  };
  const ordered = orderedCounts.map((counts, order) => ({
    name: at(t.lab.orders, order),
    points: shares(counts, 1),
  }));
  return {
    x: { label: t.game.energy },
    y: { label: t.lab.share, grid: true, tickFormat: ".0%" },
    marks: curves([...ordered, { name: t.lab.meanOfFour, points: shares(totalCounts, 4) }]),
  };
}

export function passesPlot(runs: readonly { name: string; outcome: Outcome }[]): PlotOptions {
  const passes = Math.max(...runs.map(({ outcome }) => outcome.meanByPass.length - 1));
  const points = ({ meanByPass }: Outcome): Point[] => meanByPass.map((energy, pass) => [pass, energy]);
  const scale =
    passes > 50
      ? {
          type: "symlog" as const,
          ticks: [0, 1, 3, 10, 30, 100, 300, 1000, 3000].filter((tick) => tick <= passes),
        }
      : {};
  return {
    x: { label: t.shuffle.passes, ...scale },
    y: energyAxis(),
    marks: [...curves(runs.map(({ name, outcome }) => ({ name, points: points(outcome) }))), ...fairLine()],
  };
}

/** `settled` starts at cut 1. */
export function sweepPlot(settled: readonly number[]): PlotOptions {
  const cuts = range(settled.length, 1);
  return {
    x: { label: t.shuffle.cut },
    y: energyAxis(),
    marks: [
      ...curves([{ name: t.lab.closedForm, points: cuts.map((cut) => [cut, closedFormEnergy(cut)]) }]),
      dot(cuts, {
        x: (cut: number) => cut,
        y: (cut: number) => settled[cut - 1],
        fill: at(COLOURS, 1),
        r: 3.5,
      }),
      ...fairLine(),
    ],
  };
}

/** A shuffle that the audit could not tell is drawn hollow, at `mostWalls`. */
export function effortPlots(
  all: readonly (EffortCurve & { readonly name: string })[],
  label: string,
  mostWalls: number,
): Record<"energy" | "walls", PlotOptions> {
  const LEGEND_ROW = 15;
  const plot = (
    y: PlotOptions["y"],
    height: (point: EffortPoint) => number,
    isHollow: (point: EffortPoint) => boolean,
    more: Markish[],
  ): PlotOptions => ({
    // The curves go everywhere, so their names stand above the frame.
    marginTop: 20 + LEGEND_ROW * all.length,
    x: { label, zero: true },
    y,
    marks: [
      ...more,
      ...all.flatMap(({ name, effort, points }, index) => {
        const stroke = at(COLOURS, index);
        const place = { x: ({ shuffle }: EffortPoint) => Reflect.get(shuffle, effort), y: height, stroke };
        return [
          line(points, { ...place, strokeWidth: 1.8 }),
          dot(points, { ...place, r: 3.5, fill: stroke }),
          dot(points.filter(isHollow), { ...place, r: 4, fill: "var(--card, white)" }),
          text([name], {
            frameAnchor: "top-right",
            dy: LEGEND_ROW * (index - all.length) - 10,
            fill: stroke,
            fontWeight: 600,
          }),
        ];
      }),
    ],
  });
  const wallsAxis = {
    label: t.shuffles.walls,
    type: "log" as const,
    domain: [1, mostWalls],
    grid: true,
    ticks: [1, 10, 100, 1000],
    tickFormat: "d",
  };
  return {
    energy: plot(
      energyAxis(),
      ({ meanEnergy }) => meanEnergy,
      () => false,
      fairLine(),
    ),
    walls: plot(
      wallsAxis,
      ({ walls }) => walls ?? mostWalls,
      ({ walls }) => walls === null,
      [],
    ),
  };
}
