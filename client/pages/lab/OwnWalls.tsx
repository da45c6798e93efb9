import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LeftOut } from "../../../shared/formats/file-audit.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import { VerdictBadge } from "../../ui/Badge.tsx";
import { DropBox } from "../../ui/DropBox.tsx";
import { LuckSummary } from "../../ui/LuckSummary.tsx";
import { Card } from "../../ui/Page.tsx";
import { SeriesSummary } from "../../ui/SeriesSummary.tsx";
import { Chart } from "../charts/Chart.tsx";
import { wallsPlot } from "../charts/plots.ts";
import { WallPiles } from "../game/WallPiles.tsx";
import { JobStatus, useJob } from "./job.tsx";
import type { FileReport } from "./jobs.ts";

export function OwnWalls(): JSX.Element {
  const job = useJob("audit");
  const report = job.result;
  return (
    <Card title={t.lab.files}>
      <p class="hint">{t.lab.formats}</p>
      <DropBox label={t.lab.drop} onFile={(file) => job.run(file)} />
      <JobStatus job={job} />
      {report?.leftOut?.map((leftOut) => (
        <Omitted key={leftOut.why} leftOut={leftOut} />
      ))}
      {report?.series && <SeriesSummary series={report.series} />}
      {report?.luck && <h3>{t.luck.title}</h3>}
      {report?.luck && <LuckSummary luck={report.luck} />}
      {report?.series && <Walls report={report} total={report.series.walls} />}
    </Card>
  );
}

function Omitted({ leftOut: { why, count, first } }: { leftOut: LeftOut }): JSX.Element {
  return (
    <details class="omitted" open={count <= 3}>
      <summary>{t.lab.omission(why, count)}</summary>
      {first.map(({ where, text }) => (
        <p key={checks.place(where)} class="hint">
          {checks.place(where)} {text && <code>{text}</code>}
        </p>
      ))}
      {count > first.length && <p class="hint">…</p>}
    </details>
  );
}

function Walls({ report: { listed, first }, total }: { report: FileReport; total: number }): JSX.Element {
  const plot = useMemo(() => wallsPlot(first, t.shuffles.walls), [first]);
  return (
    <>
      <h3>{t.lab.listed(listed.length, total)}</h3>
      {listed.map(({ where, tiles, judged, repeated }) => (
        <details key={checks.place(where)} class="listed-wall" open={total === 1}>
          <summary>
            {checks.place(where)}{" "}
            {repeated ? (
              <span class="badge suspect">{t.lab.repeatedBadge}</span>
            ) : (
              <VerdictBadge verdict={judged.verdict} />
            )}{" "}
            <span>{repeated ? t.lab.repeated : t.mixing.wall(judged)}</span>
          </summary>
          <WallPiles tiles={tiles} judged={judged} />
        </details>
      ))}
      <Chart title={t.lab.firstWalls(first.length, total)} name="energy-by-wall" options={plot} />
    </>
  );
}
