import type { Command } from "commander";
import { FAIR_MEAN_ENERGY } from "../../shared/audit/energy.ts";
import {
  rarity,
  seriesSentence,
  suspectsSentence,
  TEST_NAMES,
  wallSentence,
} from "../../shared/audit/sentences.ts";
import { judgeSeries, SERIES_TESTS, type SeriesVerdict } from "../../shared/audit/series-verdict.ts";
import { Series } from "../../shared/audit/totals.ts";
import type { WallVerdict } from "../../shared/audit/wall-verdict.ts";
import { XipaiError } from "../../shared/base/errors.ts";
import { readWalls } from "../../shared/formats/wall-file.ts";
import { initdataFor, linesOf } from "./input.ts";
import { write } from "./output.ts";
import { Progress } from "./progress.ts";

const LISTED_WALLS = 32;

const FORMATS_HELP = `
The file is a game record, a CSV with a "wall" column, or one wall of 136 or 144 tiles on each line,
in mpsz (1m2m3m or 123m), Botzone codes (W1 B2 T3) or Unicode tiles. Of the logs that "xipai replay" reads, it takes
each wall that the log holds whole, once.

Exit code: 0 for either verdict, 2 for a file that cannot be read.`;

export function addAuditCommand(program: Command): void {
  program
    .command("audit")
    .description("judge how well some walls were mixed, from their tiles alone")
    .argument("<file>", "a file of walls, or - for standard input")
    .option("--json", 'print {"walls":[{"piles","verdict",…}],"series":{"verdict",…}}')
    .addHelpText("after", FORMATS_HELP)
    .action((path: string, { json }: { json?: boolean }) => (json ? auditAsJson(path) : auditAsText(path)));
}

async function audit(
  path: string,
  judged: (wall: WallVerdict, where: string, index: number) => Promise<void>,
): Promise<SeriesVerdict> {
  const [series, progress] = [new Series(), new Progress()];
  for await (const { where, tiles } of readWalls(linesOf(path), initdataFor(path))) {
    await judged(series.add(tiles), where, series.totals.walls - 1);
    progress.report(() => `${series.totals.walls} walls read`);
  }
  progress.end();
  return judgeSeries(series.totals);
}

async function auditAsJson(path: string): Promise<void> {
  let opened = false;
  try {
    const series = await audit(path, (wall) => {
      const before = opened ? ",\n" : '{"walls":[\n';
      opened = true;
      return write(before + JSON.stringify(wall));
    });
    await write(`\n],"series":${JSON.stringify(series)}}\n`);
  } catch (error) {
    // Walls are printed as they are read, so a late error must still close the JSON.
    if (opened && error instanceof XipaiError)
      await write(`\n],"error":${JSON.stringify({ code: error.code, message: error.message })}}\n`);
    throw error;
  }
}

async function auditAsText(path: string): Promise<void> {
  const series = await audit(path, async (wall, where, index) => {
    const piles = wall.piles.map((energy) => String(energy).padStart(4)).join("");
    if (index < LISTED_WALLS)
      await write(`${where.padEnd(8)}${piles}  ${wall.verdict.padEnd(10)}  ${wallSentence(wall)}\n`);
  });
  const unlisted = series.walls - LISTED_WALLS;
  const tests = SERIES_TESTS.map((test) => {
    const failure =
      test === "repeats"
        ? `${series.repeatedWalls} found`
        : `${rarity(series.probabilities[test])} fair series`;
    return `  ${TEST_NAMES[test].padEnd(21)}${series.failed.includes(test) ? `FAILS (${failure})` : "passes"}`;
  });
  const lines = [
    ...(unlisted > 0 ? [`…and ${unlisted} more, which --json lists.`] : []),
    "",
    `Series: ${series.verdict}. ${seriesSentence(series)}`,
    `Mean pile energy: ${series.meanEnergy.toFixed(2)}, against ${FAIR_MEAN_ENERGY.toFixed(2)} for fair walls.`,
    suspectsSentence(series),
    ...tests,
  ];
  await write(`${lines.join("\n")}\n`);
}
