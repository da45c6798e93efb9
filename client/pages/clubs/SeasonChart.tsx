import { dot, line, type PlotOptions } from "@observablehq/plot";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at, countWhere, range } from "../../../shared/base/lists.ts";
import { runningPoints } from "../../../shared/contest/season.ts";
import type { SeasonReport } from "../../../shared/protocol/clubs.ts";
import { clubs } from "../../i18n/clubs.ts";
import { t } from "../../i18n/index.ts";
import { nameOf, pointsText } from "../../ui/format.ts";
import { Chart } from "../charts/Chart.tsx";
import { COLOURS } from "../charts/colours.ts";

/** More grey lines than these would be one smudge. */
const MOST_LINES = 40;
const MOST_TICKS = 12;
/** In pixels. Lines that meet are drawn side by side, so that none hides another. */
const SHIFTS = [0, 3, -3, 6, -6];

/** The leaders and one more player have colours and names. The rest are grey. */
export function SeasonChart({ season }: { season: SeasonReport }): JSX.Element {
  const { standings, you } = season;
  const [picked, setPicked] = useState<string>();
  const leaders = COLOURS.length - 1;
  const keyOf = (row: number): string => {
    const { name } = at(standings, row);
    return `${countWhere(standings.slice(0, row), (other) => other.name === name)} ${name}`;
  };
  const others = range(standings.length).slice(leaders);
  const extra = others.find((row) => (picked ? keyOf(row) === picked : row === you)) ?? others[0];
  const named = [...range(Math.min(leaders, standings.length)), ...(extra === undefined ? [] : [extra])];
  const options = useMemo(() => plotOf(season, named), [JSON.stringify(season), extra]);
  return (
    <section class="card season-chart">
      <Chart title={clubs.seasons.chart} name="season" options={options} />
      <ul class="legend">
        {named.map((row, index) => (
          <li key={row}>
            <svg aria-hidden="true" width="18" height="4">
              <rect width="18" height="4" rx="2" fill={COLOURS[index]} />
            </svg>
            <bdi>{nameOf(at(standings, row))}</bdi> <b>{pointsText(at(standings, row).points)}</b>
          </li>
        ))}
      </ul>
      {extra !== undefined && others.length > 1 && (
        <label class="field">
          {clubs.seasons.compare}
          <select value={keyOf(extra)} onChange={({ currentTarget }) => setPicked(currentTarget.value)}>
            {others.map((row) => (
              <option key={row} value={keyOf(row)}>
                {`${at(standings, row).place}. ${nameOf(at(standings, row))}`}
              </option>
            ))}
          </select>
        </label>
      )}
    </section>
  );
}

function shiftsOf(courses: readonly (readonly [number, number][])[]): number[] {
  const shifts: number[] = [];
  for (const course of courses) {
    const taken = shifts.filter((_, other) =>
      course.some(([night, points]) => night > 0 && points === at(at(courses, other), night)[1]),
    );
    shifts.push(SHIFTS.find((shift) => !taken.includes(shift)) ?? 0);
  }
  return shifts;
}

function plotOf({ nights, standings, best }: SeasonReport, named: readonly number[]): PlotOptions {
  const begun = countWhere(nights, ({ status }) => status !== "coming");
  const course = (row: number): [number, number][] =>
    [0, ...runningPoints(at(standings, row).nights.slice(0, begun), best)].map((points, night) => [
      night,
      points,
    ]);
  const rest = range(Math.min(MOST_LINES, standings.length)).filter((row) => !named.includes(row));
  const shifts = shiftsOf(named.map(course));
  return {
    x: {
      label: clubs.nights.night,
      ticks: range(begun, 1).filter((night) => night % Math.ceil(begun / MOST_TICKS) === 0),
      tickFormat: "d",
    },
    y: { label: t.result.tablePoints, grid: true, nice: true },
    marks: [
      ...rest.map((row) =>
        line(course(row), { stroke: "var(--edge, #8b9390)", strokeOpacity: 0.35, strokeWidth: 1 }),
      ),
      // The leader's is drawn last, so that it lies on top.
      ...named
        .map((row, index) => [
          line(course(row), { stroke: COLOURS[index], strokeWidth: 2.4, dy: shifts[index] }),
          dot(course(row).slice(begun > MOST_TICKS ? -1 : 1), {
            fill: COLOURS[index],
            r: 3.2,
            dy: shifts[index],
          }),
        ])
        .reverse(),
    ],
  };
}
