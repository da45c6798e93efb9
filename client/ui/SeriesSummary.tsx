import type { ComponentChildren, JSX } from "preact";
import { SERIES_TESTS, type SeriesTest } from "../../shared/audit/battery/check.ts";
import { FAIR_MEAN_ENERGY } from "../../shared/audit/energy.ts";
import type { SeriesFinding, SeriesVerdict } from "../../shared/audit/series-verdict.ts";
import { t } from "../i18n/index.ts";
import { VerdictBadge } from "./Badge.tsx";
import { EnergyScale } from "./EnergyScale.tsx";
import { Gauge } from "./Gauge.tsx";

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

/** One sentence and one picture. The statistics are underneath, and `children` are more of them. */
export function SeriesSummary({
  series,
  note,
  children,
}: {
  series: SeriesVerdict;
  /** What a player should know before they are alarmed. */
  note?: string;
  children?: ComponentChildren;
}): JSX.Element {
  const words = t.mixing;
  const [strongest] = series.findings;
  return (
    <>
      <p class="verdict">
        <VerdictBadge verdict={series.verdict} /> {words.series(series)} {note}
      </p>
      {strongest ? <Finding finding={strongest} /> : <EnergyScale mean={series.meanEnergy} />}
      {!strongest && <p class="hint">{words.reach.never}</p>}
      <details>
        <summary>{words.testResults}</summary>
        <div class="stack">
          {!strongest && <Reach series={series} />}
          <p class="hint">{words.suspects(series)}</p>
          <Facts
            facts={[
              energyFact(series.meanEnergy),
              ...SERIES_TESTS.map((test): [string, string] => [words.tests[test], resultOf(series, test)]),
            ]}
          />
          {children}
        </div>
      </details>
    </>
  );
}

function resultOf({ findings, untested, probabilities }: SeriesVerdict, test: SeriesTest): string {
  const words = t.mixing;
  const finding = findings.find((found) => found.test === test);
  if (!finding) return untested.includes(test) ? words.reach.untested : words.passes;
  return `${words.fails} (${words.rarity(probabilities[test])}) ${words.finding(finding).sentence}`;
}

function Finding({ finding }: { finding: SeriesFinding }): JSX.Element {
  const { sentence, unit } = t.mixing.finding(finding);
  return (
    <div class="caution">
      <p>
        <strong>{t.mixing.tests[finding.test]}</strong> · {sentence}
      </p>
      <Gauge figure={finding} unit={unit} />
    </div>
  );
}

function Reach({ series: { reach } }: { series: SeriesVerdict }): JSX.Element {
  const words = t.mixing.reach;
  return (
    <div class="reach">
      {[true, false].map((wanted) => {
        const listed = reach.filter(({ shown }) => shown === wanted);
        return (
          listed.length > 0 && (
            <div key={wanted}>
              <h3>{wanted ? words.shown : words.missed}</h3>
              <ul>
                {listed.map(({ bias, walls }) => (
                  <li key={bias}>
                    {t.mixing.biases[bias]} {!wanted && <small class="hint">{words.needs(walls)}</small>}
                  </li>
                ))}
              </ul>
            </div>
          )
        );
      })}
    </div>
  );
}
