// The long work of the lab, and of opening files. It runs in a worker, and is cancelled by ending that worker.

import {
  type Experiment,
  type Outcome,
  Simulation,
  WALLS_CSV_HEADER,
} from "../../../shared/audit/simulate.ts";
import { sum } from "../../../shared/base/lists.ts";
import { FileAudit, type FileVerdict, type ListedWall } from "../../../shared/formats/file-audit.ts";
import { FileSet, type FileSummary } from "../../../shared/formats/file-set.ts";
import { Shortlist } from "../../../shared/formats/shortlist.ts";
import { passesOf } from "../../../shared/wall/shuffles.ts";
import { openFiles } from "../replay/open-file.ts";
import { sourcesOf } from "./file-sources.ts";

type Report = (share: number) => void;

export interface FileReport extends FileVerdict {
  readonly summaries: readonly FileSummary[];
  readonly listed: readonly ListedWall[];
  /** The pile energies of the first walls. */
  readonly first: readonly (readonly number[])[];
}

const WALLS_SHOWN = 16;

export const JOBS = {
  simulate(experiments: Experiment[], report: Report): Outcome[] {
    const work = sum(experiments.map(({ trials, shuffle }) => trials * passesOf(shuffle)));
    let done = 0;
    return experiments.map((experiment) => {
      const simulation = new Simulation(experiment);
      for (let trial = 0; trial < experiment.trials; trial++) {
        simulation.runTrial();
        done += passesOf(experiment.shuffle);
        report(done / work);
      }
      return simulation.outcome();
    });
  },

  csv(experiment: Experiment, report: Report): Blob {
    const simulation = new Simulation(experiment);
    const parts = [`${WALLS_CSV_HEADER}\n`];
    for (let trial = 0; trial < experiment.trials; trial++) {
      simulation.runTrial((row) => parts.push(`${row}\n`));
      report(trial / experiment.trials);
    }
    return new Blob(parts, { type: "text/csv" });
  },

  async audit(given: readonly File[], report: Report): Promise<FileReport> {
    const files = new FileSet(sourcesOf(given, report));
    const [audit, shortlist] = [new FileAudit(), new Shortlist(WALLS_SHOWN)];
    const first: (readonly number[])[] = [];
    for await (const found of files.walls()) {
      for (const wall of audit.add(found)) {
        shortlist.add(wall);
        if (first.length < WALLS_SHOWN) first.push(wall.judged.piles);
      }
    }
    const verdict = files.firstError && !audit.hasSubject ? {} : audit.verdict();
    return { ...verdict, summaries: files.summaries, listed: shortlist.walls, first };
  },

  open: openFiles,
};
export type Jobs = typeof JOBS;
