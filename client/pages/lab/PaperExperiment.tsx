import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { PAPER, paperExperiments } from "../../../shared/audit/paper.ts";
import type { Outcome } from "../../../shared/audit/simulate.ts";
import { at, sum } from "../../../shared/base/lists.ts";
import { t } from "../../i18n/index.ts";
import { Card } from "../../ui/Page.tsx";
import { Chart } from "../charts/Chart.tsx";
import { distributionsPlot, passesPlot } from "../charts/plots.ts";
import { CsvButton } from "./CsvButton.tsx";
import { JobStatus, useJob } from "./job.tsx";
import { SeedNote, withSeed } from "./seed.tsx";

/** Passes before this are still settling, and are left out of the settled mean. */
const SETTLED_FROM = 100;

export function PaperExperiment({ seed }: { seed: string }): JSX.Element {
  const job = useJob("simulate");
  const run = (): void => job.run(paperExperiments(seed));
  useEffect(run, []);
  const used = job.input?.[0]?.seed ?? seed;
  return (
    <Card
      title={t.lab.paper}
      actions={
        <button type="button" class="primary" onClick={run}>
          {t.lab.run}
        </button>
      }
    >
      <p>{t.lab.paperHint}</p>
      <JobStatus job={job} />
      {job.result && <SeedNote used={used} typed={seed} />}
      {job.result && <Figures outcomes={job.result} seed={used} />}
      {job.result && (
        <div class="row end">
          <span class="hint">{t.lab.saveCsv}</span>
          {job.input?.map((experiment, index) => (
            <CsvButton
              key={index}
              experiment={experiment}
              label={"cut" in experiment.shuffle ? t.lab.cut(experiment.shuffle.cut) : t.shuffle.modes.rng}
            />
          ))}
        </div>
      )}
    </Card>
  );
}

function Figures({ outcomes, seed }: { outcomes: readonly Outcome[]; seed: string }): JSX.Element {
  const uniform = at(outcomes, 0);
  const runs = PAPER.cuts.map((paper, index) => ({
    ...paper,
    name: t.lab.cut(paper.cut),
    outcome: at(outcomes, index + 1),
  }));
  const plots = useMemo(() => ({ spread: distributionsPlot(uniform), passes: passesPlot(runs) }), [outcomes]);
  const list = (values: readonly number[]): string => values.map((value) => value.toFixed(1)).join(", ");
  const settled = ({ meanByPass }: Outcome): number =>
    sum(meanByPass.slice(SETTLED_FROM)) / (meanByPass.length - SETTLED_FROM);
  const rows = [
    [t.lab.uniformMean, PAPER.meanEnergy, list([uniform.meanEnergy])],
    [t.lab.ordered, list(PAPER.orderedPileMeans), list(uniform.orderedPileMeans)],
    [t.lab.orderedDeviation, t.lab.about(PAPER.orderedPileDeviation), list(uniform.orderedPileDeviations)],
    [
      t.lab.overallDeviation,
      t.lab.about(PAPER.overallDeviation),
      t.lab.notReproduced(list([uniform.pileDeviation]), list([uniform.meanDeviation])),
    ],
    ...runs.map(({ cut, settlesAt, outcome }) => [t.lab.settles(cut), settlesAt, list([settled(outcome)])]),
  ];
  return (
    <>
      <div class="columns">
        <Chart title={t.lab.distributions} name={withSeed("ordered-piles", seed)} options={plots.spread} />
        <Chart title={t.lab.byPass} name={withSeed("energy-by-pass", seed)} options={plots.passes} />
      </div>
      <table class="paper folds">
        <thead>
          <tr>
            <th>{t.lab.quantity}</th>
            <th>{t.lab.inPaper}</th>
            <th>{t.lab.here}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([quantity, paper, here]) => (
            <tr key={quantity}>
              <th scope="row">{quantity}</th>
              <td data-label={t.lab.inPaper}>{paper}</td>
              <td data-label={t.lab.here}>{here}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
