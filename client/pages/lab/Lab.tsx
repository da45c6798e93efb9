import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { VerdictBadge } from "../../ui/Badge.tsx";
import { DropBox } from "../../ui/DropBox.tsx";
import { Card, Page } from "../../ui/Page.tsx";
import { SeriesSummary } from "../../ui/SeriesSummary.tsx";
import { Chart } from "../charts/Chart.tsx";
import { wallsPlot } from "../charts/plots.ts";
import { WallPiles } from "../game/WallPiles.tsx";
import { CutSweep, OwnExperiment } from "./Experiments.tsx";
import { JobStatus, useJob } from "./job.tsx";
import type { FileAudit } from "./jobs.ts";
import { PaperExperiment } from "./PaperExperiment.tsx";
import { PassAnimation } from "./PassAnimation.tsx";
import { StudyResult } from "./StudyResult.tsx";

export function Lab(): JSX.Element {
  const [seed, setSeed] = useState("1");
  return (
    <Page title={t.lab.title}>
      <div class="row">
        <p class="grow wide">{t.lab.intro}</p>
        <label class="field">
          {t.lab.seed}
          <input type="text" value={seed} onInput={(event) => setSeed(event.currentTarget.value)} />
        </label>
      </div>
      <PaperExperiment seed={seed} />
      <StudyResult />
      <PassAnimation seed={seed} />
      <CutSweep seed={seed} />
      <OwnExperiment seed={seed} />
      <OwnWalls />
    </Page>
  );
}

function OwnWalls(): JSX.Element {
  const job = useJob("audit");
  return (
    <Card title={t.lab.files}>
      <p class="hint">{t.lab.formats}</p>
      <DropBox label={t.lab.drop} onFile={(file) => job.run(file)} />
      <JobStatus job={job} />
      {job.result && <AuditReport audit={job.result} />}
    </Card>
  );
}

function AuditReport({ audit: { series, first } }: { audit: FileAudit }): JSX.Element {
  const plot = useMemo(
    () =>
      wallsPlot(
        first.map(({ judged }) => judged.piles),
        t.shuffles.walls,
      ),
    [first],
  );
  return (
    <>
      <SeriesSummary series={series} />
      <Chart title={t.lab.firstWalls(first.length, series.walls)} name="energy-by-wall" options={plot} />
      {first.map(({ tiles, judged }, index) => (
        <details key={index} open={first.length === 1}>
          <summary>
            {index + 1}. <VerdictBadge verdict={judged.verdict} /> {t.mixing.wall(judged)}
          </summary>
          <WallPiles tiles={tiles} judged={judged} />
        </details>
      ))}
    </>
  );
}
