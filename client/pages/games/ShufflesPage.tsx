import type { JSX } from "preact";
import { FAIR_MEAN_ENERGY } from "../../../shared/audit/energy.ts";
import { expectedCount } from "../../../shared/audit/sentences.ts";
import type { ShufflePage, ShuffleReport } from "../../../shared/protocol/api.ts";
import { shuffleKey } from "../../../shared/wall/shuffles.ts";
import { t } from "../../i18n/index.ts";
import { VerdictBadge } from "../../ui/Badge.tsx";
import { signed } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { Card, Page, Problem, Scrolls } from "../../ui/Page.tsx";
import { SeriesSummary } from "../../ui/SeriesSummary.tsx";

export function ShufflesPage(): JSX.Element {
  const after = new URLSearchParams(location.search).get("after");
  const query = new URLSearchParams(after ? { after } : {});
  const { data, error } = useApi<ShufflePage>(`/shuffles?${query}`);
  const reports = data?.shuffles ?? [];
  return (
    <Page title={t.shuffles.title}>
      <p>{t.shuffles.explanation}</p>
      <Problem text={error} />
      {data?.catchingUp && <p class="caution">{t.shuffles.catchingUp}</p>}
      {data && !data.catchingUp && reports.length === 0 && <p class="caution">{t.shuffles.none}</p>}
      {reports.length > 0 && (
        <div class="card">
          <Comparison reports={reports} />
          <p class="row end">
            <a href={`/api/shuffles.csv?${query}`}>{t.games.csv}</a>
            <a href={`/api/shuffles?${query}`} download="xipai-shuffles.json">
              {t.games.json}
            </a>
            {data?.next && <a href={`/shuffles?after=${encodeURIComponent(data.next)}`}>{t.shuffles.more}</a>}
          </p>
        </div>
      )}
      <div class="columns">
        {reports.map(({ shuffle, series }) => (
          <Card key={shuffleKey(shuffle)} title={t.shuffle.describe(shuffle)}>
            <SeriesSummary series={series} />
          </Card>
        ))}
      </div>
    </Page>
  );
}

function Comparison({ reports }: { reports: readonly ShuffleReport[] }): JSX.Element {
  const numbers = [
    t.shuffles.walls,
    t.mixing.meanEnergy,
    t.game.versusFair,
    t.shuffles.suspect,
    t.shuffles.byChance,
  ];
  return (
    <Scrolls label={t.shuffles.title}>
      <table class="comparison">
        <thead>
          <tr>
            <th>{t.shuffle.title}</th>
            {numbers.map((name) => (
              <th key={name} class="number">
                {name}
              </th>
            ))}
            <th>{t.game.verdict}</th>
          </tr>
        </thead>
        <tbody>
          {reports.map(({ shuffle, series }) => (
            <tr key={shuffleKey(shuffle)}>
              <td>
                <a href={`/games?${new URLSearchParams({ shuffle: shuffleKey(shuffle) })}`}>
                  {t.shuffle.describe(shuffle)}
                </a>
              </td>
              <td class="number">{series.walls}</td>
              <td class="number">{series.meanEnergy.toFixed(2)}</td>
              <td class="number">{signed(series.meanEnergy - FAIR_MEAN_ENERGY, 2)}</td>
              <td class="number">{series.suspectWalls}</td>
              <td class="number">{expectedCount(series.expectedSuspectWalls)}</td>
              <td>
                <VerdictBadge verdict={series.verdict} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolls>
  );
}
