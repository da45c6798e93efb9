import type { JSX } from "preact";
import { FAIR_MEAN_ENERGY } from "../../../shared/audit/energy.ts";
import { expectedCount } from "../../../shared/audit/sentences.ts";
import type { ShufflePage, ShuffleReport } from "../../../shared/protocol/api.ts";
import { shuffleKey } from "../../../shared/wall/shuffles.ts";
import { t } from "../../i18n/index.ts";
import { VerdictBadge } from "../../ui/Badge.tsx";
import { FileLink } from "../../ui/FileLink.tsx";
import { signed } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { Card, Page, Problem, Scrolls } from "../../ui/Page.tsx";
import { SeriesSummary } from "../../ui/SeriesSummary.tsx";
import { ShufflePicture } from "../../ui/ShufflePicture.tsx";

export function ShufflesPage(): JSX.Element {
  const after = new URLSearchParams(location.search).get("after");
  const query = new URLSearchParams(after ? { after } : {});
  const { data, error } = useApi<ShufflePage>(`/shuffles?${query}`);
  const reports = data?.shuffles ?? [];
  return (
    <Page title={t.shuffles.title} lead={t.shuffles.explanation}>
      <Problem text={error} />
      {data?.catchingUp && <p class="caution">{t.shuffles.catchingUp}</p>}
      {data && !data.catchingUp && reports.length === 0 && <p class="empty">{t.shuffles.none}</p>}
      <div class="columns">
        {reports.map(({ shuffle, series }) => (
          <section key={shuffleKey(shuffle)} class="card">
            <div class="chosen-shuffle">
              <ShufflePicture mode={shuffle.mode} />
              <h2>{t.shuffle.describe(shuffle)}</h2>
            </div>
            <SeriesSummary series={series} />
          </section>
        ))}
      </div>
      {reports.length > 0 && (
        <Card title={t.shuffles.sideBySide}>
          <Comparison reports={reports} />
          <p class="row end">
            <FileLink href={`/api/shuffles.csv?${query}`} label={t.games.csv} />
            <FileLink href={`/api/shuffles?${query}`} name="xipai-shuffles.json" label={t.games.json} />
            {data?.next && (
              <a class="button" href={`/shuffles?after=${encodeURIComponent(data.next)}`}>
                {t.shuffles.more}
              </a>
            )}
          </p>
        </Card>
      )}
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
      <table class="comparison folds">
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
              <th scope="row">
                <a href={`/games?${new URLSearchParams({ shuffle: shuffleKey(shuffle) })}`}>
                  {t.shuffle.describe(shuffle)}
                </a>
              </th>
              {[
                series.walls,
                series.meanEnergy.toFixed(2),
                signed(series.meanEnergy - FAIR_MEAN_ENERGY, 2),
                series.suspectWalls,
                expectedCount(series.expectedSuspectWalls),
              ].map((figure, column) => (
                <td key={column} class="number" data-label={numbers[column]}>
                  {figure}
                </td>
              ))}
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
