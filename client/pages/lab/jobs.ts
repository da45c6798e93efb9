// The lab's long work. It runs in a worker, and is cancelled by ending that worker.

import {
  type Experiment,
  type Outcome,
  Simulation,
  WALLS_CSV_HEADER,
} from "../../../shared/audit/simulate.ts";
import { sum } from "../../../shared/base/lists.ts";
import { FileAudit, type FileVerdict, type ListedWall } from "../../../shared/formats/file-audit.ts";
import { readLines } from "../../../shared/formats/lines.ts";
import { refusal } from "../../../shared/formats/reasons.ts";
import { Shortlist } from "../../../shared/formats/shortlist.ts";
import { readWalls } from "../../../shared/formats/wall-file.ts";
import { passesOf } from "../../../shared/wall/shuffles.ts";

type Report = (share: number) => void;

export interface FileReport extends FileVerdict {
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

  async audit(file: Blob, report: Report): Promise<FileReport> {
    const [audit, shortlist] = [new FileAudit(), new Shortlist(WALLS_SHOWN)];
    const first: (readonly number[])[] = [];
    for await (const found of readWalls(readLines(chunksOf(file, report)))) {
      for (const wall of audit.add(found)) {
        shortlist.add(wall);
        if (first.length < WALLS_SHOWN) first.push(wall.judged.piles);
      }
    }
    return { ...audit.verdict(), listed: shortlist.walls, first };
  },
};
export type Jobs = typeof JOBS;

async function* chunksOf(file: Blob, report: Report): AsyncGenerator<Uint8Array> {
  const CHUNK = 1 << 18;
  for (let from = 0; from < file.size; from += CHUNK) {
    report(from / file.size);
    const bytes = await file
      .slice(from, from + CHUNK)
      .arrayBuffer()
      .catch(() => {
        throw refusal("bad-input", "unreadable-file");
      });
    yield new Uint8Array(bytes);
  }
}
