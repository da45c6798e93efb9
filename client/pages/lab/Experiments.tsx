import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Experiment, MAX_TRIALS, type Outcome } from "../../../shared/audit/simulate.ts";
import { range } from "../../../shared/base/lists.ts";
import { MAX_CUT } from "../../../shared/wall/hand-cut.ts";
import { defaultShuffle } from "../../../shared/wall/shuffles.ts";
import { t } from "../../i18n/index.ts";
import { onSubmit, WholeNumber } from "../../ui/fields.tsx";
import { Card } from "../../ui/Page.tsx";
import { energyFact, Facts } from "../../ui/SeriesSummary.tsx";
import { ShuffleFields } from "../../ui/shuffle.tsx";
import { Chart } from "../charts/Chart.tsx";
import { distributionsPlot, passesPlot, sweepPlot } from "../charts/plots.ts";
import { CsvButton } from "./CsvButton.tsx";
import { JobStatus, useJob } from "./job.tsx";
import { SeedNote, withSeed } from "./seed.tsx";

export function OwnExperiment({ seed }: { seed: string }): JSX.Element {
  const [shuffle, setShuffle] = useState(defaultShuffle("hand-cut"));
  const [trials, setTrials] = useState(1000);
  const job = useJob("simulate");
  const [experiment, outcome] = [job.input?.[0], job.result?.[0]];
  return (
    <Card title={t.lab.own}>
      <form class="stack experiment" onSubmit={onSubmit(() => job.run([{ shuffle, trials, seed }]))}>
        <ShuffleFields value={shuffle} onChange={setShuffle} sortedOnly />
        <div class="row">
          <WholeNumber label={t.lab.trials} max={MAX_TRIALS} value={trials} onChange={setTrials} />
          <button type="submit" class="primary">
            {t.lab.run}
          </button>
        </div>
      </form>
      <JobStatus job={job} />
      {experiment && outcome && <SeedNote used={experiment.seed} typed={seed} />}
      {experiment && outcome && <OwnFigures experiment={experiment} outcome={outcome} />}
    </Card>
  );
}

function OwnFigures({ experiment, outcome }: { experiment: Experiment; outcome: Outcome }): JSX.Element {
  const name = t.shuffle.describe(experiment.shuffle);
  const plots = useMemo(
    () => ({ spread: distributionsPlot(outcome), passes: passesPlot([{ name, outcome }]) }),
    [outcome],
  );
  const ordered = outcome.orderedPileMeans.map((mean) => mean.toFixed(1)).join(", ");
  return (
    <>
      <Facts facts={[energyFact(outcome.meanEnergy), [t.lab.orders.join(", "), ordered]]} />
      <div class="columns">
        <Chart
          title={t.lab.distributions}
          name={withSeed("ordered-piles", experiment.seed)}
          options={plots.spread}
        />
        {"passes" in experiment.shuffle && (
          <Chart
            title={t.lab.byPass}
            name={withSeed("energy-by-pass", experiment.seed)}
            options={plots.passes}
          />
        )}
      </div>
      <div class="row end">
        <CsvButton experiment={experiment} label={t.lab.saveCsv} />
      </div>
    </>
  );
}

export function CutSweep({ seed }: { seed: string }): JSX.Element {
  const job = useJob("simulate");
  const plot = useMemo(
    () => job.result && sweepPlot(job.result.map(({ meanEnergy }) => meanEnergy)),
    [job.result],
  );
  const used = job.input?.[0]?.seed ?? seed;
  const run = (): void =>
    job.run(
      range(MAX_CUT, 1).map((cut) => ({
        shuffle: { mode: "hand-cut", version: 1, cut, passes: 200 },
        trials: 200,
        seed,
      })),
    );
  return (
    <Card
      title={t.lab.sweep}
      actions={
        <button type="button" class="primary" onClick={run}>
          {t.lab.run}
        </button>
      }
    >
      <p class="hint">{t.lab.sweepHint}</p>
      <JobStatus job={job} />
      {plot && <SeedNote used={used} typed={seed} />}
      {plot && <Chart title={t.lab.sweep} name={withSeed("energy-by-cut", used)} options={plot} />}
    </Card>
  );
}
