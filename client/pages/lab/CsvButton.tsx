import type { JSX } from "preact";
import type { Experiment } from "../../../shared/audit/simulate.ts";
import { passesOf, shuffleKey } from "../../../shared/wall/shuffles.ts";
import { t } from "../../i18n/index.ts";
import { download } from "../../ui/download.ts";
import { JobStatus, useJob } from "./job.tsx";
import { withSeed } from "./seed.tsx";

/** About 90 MB, which the browser must hold at once. */
const MAX_ROWS = 300_000;

/** Runs are seeded, so the walls are made again for the file instead of being kept. */
export function CsvButton({ experiment, label }: { experiment: Experiment; label: string }): JSX.Element {
  const job = useJob("csv");
  if (experiment.trials * passesOf(experiment.shuffle) > MAX_ROWS)
    return <p class="hint">{t.lab.csvLimit(MAX_ROWS.toLocaleString())}</p>;
  const name = `${withSeed(`walls-${shuffleKey(experiment.shuffle).replaceAll(" ", "-")}`, experiment.seed)}.csv`;
  return (
    <>
      <button
        type="button"
        class="small"
        disabled={job.progress !== undefined}
        onClick={() => job.run(experiment, (csv) => download(name, csv))}
      >
        {label}
      </button>
      <JobStatus job={job} />
    </>
  );
}
