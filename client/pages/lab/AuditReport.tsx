import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LeftOut } from "../../../shared/formats/file-audit.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import { VerdictBadge } from "../../ui/Badge.tsx";
import { LuckSummary } from "../../ui/LuckSummary.tsx";
import { SeriesSummary } from "../../ui/SeriesSummary.tsx";
import { Chart } from "../charts/Chart.tsx";
import { wallsPlot } from "../charts/plots.ts";
import { WallPiles } from "../game/WallPiles.tsx";
import type { FileReport } from "./jobs.ts";

/** The audit of the walls and the luck in some files. */
export function AuditReport({ report }: { report: FileReport }): JSX.Element {
  const { leftOut, series, luck } = report;
  return (
    <>
      {leftOut?.map((omitted) => (
        <Omitted key={omitted.why} leftOut={omitted} />
      ))}
      {series && <SeriesSummary series={series} />}
      {luck && <h3>{t.luck.title}</h3>}
      {luck && <LuckSummary luck={luck} />}
      {series && <Walls report={report} total={series.walls} />}
    </>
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
