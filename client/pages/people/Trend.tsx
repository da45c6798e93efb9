import { dot, line, type PlotOptions, ruleY, text } from "@observablehq/plot";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at, sum } from "../../../shared/base/lists.ts";
import type { ServerInfo } from "../../../shared/protocol/api.ts";
import type { HistoryPage, PlayedGame } from "../../../shared/protocol/people.ts";
import type { Company, Statistics } from "../../../shared/review/profile.ts";
import { t } from "../../i18n/index.ts";
import { Choice } from "../../ui/fields.tsx";
import { useApi } from "../../ui/hooks.ts";
import { Card } from "../../ui/Page.tsx";
import { Chart } from "../charts/Chart.tsx";
import { COLOURS, GREEN } from "../charts/colours.ts";

const CHARTED_GAMES = 100;

type View = keyof typeof t.profile.trend.views;

function byGame(values: readonly number[], label: string, start: number): PlotOptions {
  const points = [start, ...values].map((value, game) => [game, value]);
  return {
    marginLeft: 54,
    x: { label: t.profile.games, interval: 1, tickFormat: "d", type: "linear" },
    y: { label, grid: true, nice: true, tickFormat: "d" },
    marks: [
      ruleY([start], { strokeOpacity: 0.4 }),
      line(points, { stroke: GREEN, strokeWidth: 2 }),
      dot(points.slice(values.length > 30 ? -1 : 1), { fill: GREEN }),
    ],
  };
}

function byMonth(months: Statistics["months"]): PlotOptions {
  const words = t.profile;
  const rates = [
    [words.wins, "wins", GREEN],
    [words.dealIns, "dealIns", at(COLOURS, 1)],
  ] as const;
  const labelEvery = Math.ceil(months.length / 5);
  return {
    x: {
      label: null,
      type: "point",
      ticks: months.map(({ month }) => month).filter((_, index) => index % labelEvery === 0),
    },
    y: { label: "%", grid: true, zero: true, nice: true },
    r: { range: [0, 8] },
    marks: rates.flatMap(([name, key, colour], index) => {
      const points = months.map((counts) => ({ ...counts, rate: (100 * counts[key]) / counts.hands }));
      return [
        line(points, { x: "month", y: "rate", stroke: colour, strokeWidth: 2 }),
        // The second are rings, so that equal rates both show.
        dot(points, {
          x: "month",
          y: "rate",
          r: "hands",
          strokeWidth: 2,
          [index ? "stroke" : "fill"]: colour,
        }),
        text([name], { frameAnchor: "top-right", dx: -90 * index, dy: -20, fill: colour, fontWeight: 600 }),
      ];
    }),
  };
}

/** Games are oldest first. */
function plotsOf(
  games: readonly PlayedGame[],
  rated: readonly PlayedGame[],
  months: Statistics["months"],
): Partial<Record<View, PlotOptions>> {
  const scores = games.map(({ part }) => part.score);
  const ratings = rated.flatMap(({ part }) => part.rating ?? []);
  const { rating, ratingChange = 0 } = rated[0]?.part ?? {};
  return {
    ...(scores.length > 0 && {
      score: byGame(
        scores.map((_, game) => sum(scores.slice(0, game + 1))),
        t.result.score,
        0,
      ),
    }),
    ...(rating && { rating: byGame(ratings, t.ratings.rating, rating - ratingChange) }),
    ...((months.length > 1 || scores.length === 0) && { months: byMonth(months) }),
  };
}

interface TrendProps {
  readonly person: string;
  readonly company: Company;
  readonly statistics: Statistics;
  readonly isOwn: boolean;
}

export function Trend({ person, company, statistics, isOwn }: TrendProps): JSX.Element {
  const pageSize = useApi<ServerInfo>("/server").data?.limits.pageSize;
  const latest = (filter: string): string | undefined =>
    pageSize ? `/people/${person}/games?${filter}&limit=${Math.min(CHARTED_GAMES, pageSize)}` : undefined;
  const games = useApi<HistoryPage>(latest(`against=${company}`)).data?.games;
  // There is one rating, whoever the games were with.
  const ratedPage = useApi<HistoryPage>(latest("rated=true")).data;
  const rated = ratedPage?.games.filter(({ part }) => part.rating !== undefined) ?? [];
  const plots = useMemo(
    () => (games ? plotsOf(games.toReversed(), rated.toReversed(), statistics.months) : {}),
    [games, ratedPage],
  );
  const views = Object.keys(plots) as View[];
  const [chosen, setChosen] = useState<View>();
  const view = chosen ?? views[0];
  const options = view && plots[view];
  const words = t.profile.trend;
  const captions = {
    score: words.score(games?.length ?? 0, isOwn),
    rating: words.rating(rated.length, isOwn),
    months: words.months,
  };
  return (
    <Card title={words.title}>
      {view && views.length > 1 && (
        <Choice
          label={t.games.whose}
          options={views}
          describe={(name) => words.views[name]}
          value={view}
          onChange={setChosen}
        />
      )}
      {view && options && <Chart title={captions[view]} name={`xipai-${view}`} options={options} />}
    </Card>
  );
}
