import type { JSX } from "preact";
import { FAIR_MEAN_ENERGY } from "../../shared/audit/energy.ts";
import { SERIES_TESTS, type SeriesVerdict } from "../../shared/audit/series-verdict.ts";
import { t } from "../i18n/index.ts";
import { VerdictBadge } from "./Badge.tsx";

export function Facts({
  facts,
}: {
  facts: readonly (readonly [name: string, value: string])[];
}): JSX.Element {
  return (
    <dl class="facts">
      {facts.flatMap(([name, value]) => [<dt key={name}>{name}</dt>, <dd key={`${name} value`}>{value}</dd>])}
    </dl>
  );
}

export function energyFact(mean: number): [string, string] {
  return [t.mixing.meanEnergy, t.mixing.versusFair(mean.toFixed(2), FAIR_MEAN_ENERGY.toFixed(2))];
}

/** One sentence, with the statistics underneath. */
export function SeriesSummary({ series }: { series: SeriesVerdict }): JSX.Element {
  const words = t.mixing;
  const tests = SERIES_TESTS.map((test): [string, string] => [
    words.tests[test],
    series.failed.includes(test)
      ? `${words.fails} (${words.rarity(series.probabilities[test])})`
      : words.passes,
  ]);
  return (
    <>
      <p>
        <VerdictBadge verdict={series.verdict} /> {words.series(series)}
      </p>
      <p class="hint">{words.suspects(series)}</p>
      <details>
        <summary>{words.testResults}</summary>
        <Facts facts={[energyFact(series.meanEnergy), ...tests]} />
      </details>
    </>
  );
}
