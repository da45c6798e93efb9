import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import {
  FileAudit,
  type FileVerdict,
  type LeftOut,
  type ListedWall,
} from "../../shared/formats/file-audit.ts";
import { formatPlace } from "../../shared/formats/place.ts";
import { Shortlist } from "../../shared/formats/shortlist.ts";
import { readWalls } from "../../shared/formats/wall-file.ts";
import { describeAudit } from "./audit-report.ts";
import { initdataFor, linesOf } from "./input.ts";
import { write } from "./output.ts";
import { Progress } from "./progress.ts";

const LISTED_WALLS = 32;

const FORMATS_HELP = `
The file is a game record, a log that "xipai replay" reads, or walls of 136 or 144 tiles: one on each line, or in each
row of a CSV, in mpsz (1m2m3m or 123m), Botzone codes (W1 B2 T3), Unicode tiles, Chinese names or ids 0-135. Walls are
taken to follow each other. Where the file holds play, each player's luck is tested too, whole walls or not.

Exit code: 0 for either verdict, 2 for a file that cannot be read.`;

export function addAuditCommand(program: Command): void {
  program
    .command("audit")
    .description("judge how well some walls were mixed, and whether they favoured anyone")
    .argument("<file>", "a file of walls or play, or - for standard input")
    .option(
      "--json",
      'print {"walls":[{"piles","verdict",…}],"series":{"verdict",…},"luck":{"verdict","players"}}',
    )
    .addHelpText("after", FORMATS_HELP)
    .action((path: string, { json }: { json?: boolean }) => (json ? auditAsJson(path) : auditAsText(path)));
}

async function audit(path: string, judged: (wall: ListedWall) => unknown): Promise<FileVerdict> {
  const [file, progress] = [new FileAudit(), new Progress()];
  for await (const found of readWalls(linesOf(path), initdataFor(path))) {
    for (const wall of file.add(found)) await judged(wall);
    progress.report(() => `read as far as ${formatPlace(found.where)}`);
  }
  progress.end();
  return file.verdict();
}

function withPlacesAsText({ first, ...rest }: LeftOut): object {
  return { ...rest, first: first.map(({ where, text }) => ({ where: formatPlace(where), text })) };
}

async function auditAsJson(path: string): Promise<void> {
  let opened = false;
  const close = (rest: object): Promise<void> =>
    write(`${opened ? "\n" : '{"walls":['}],${JSON.stringify(rest).slice(1)}\n`);
  try {
    const verdict = await audit(path, ({ judged }) => {
      const before = opened ? ",\n" : '{"walls":[\n';
      opened = true;
      return write(before + JSON.stringify(judged));
    });
    await close({ ...verdict, leftOut: verdict.leftOut?.map(withPlacesAsText) });
  } catch (error) {
    // Walls are printed as they are read, so a late error must still close the JSON.
    if (opened && error instanceof XipaiError)
      await close({ error: { code: error.code, message: error.message } });
    throw error;
  }
}

async function auditAsText(path: string): Promise<void> {
  const shortlist = new Shortlist(LISTED_WALLS);
  const verdict = await audit(path, (wall) => shortlist.add(wall));
  await write(`${describeAudit(shortlist.walls, verdict)}\n`);
}
