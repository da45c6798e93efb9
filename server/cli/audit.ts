import { existsSync } from "node:fs";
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
import { ANSWER_SECONDS, isUrl, MAX_ANSWER_BYTES } from "./ask-server.ts";
import { describeAudit } from "./audit-report.ts";
import { auditServer, type ServerAuditOptions } from "./audit-server.ts";
import { initdataFor, linesOf } from "./input.ts";
import { write } from "./output.ts";
import { Progress } from "./progress.ts";
import { keyOption } from "./proof-options.ts";
import { WallListPrinter } from "./wall-list-printer.ts";

const LISTED_WALLS = 32;

const FORMATS_HELP = `
The file is a game record, a log that "xipai replay" reads, or walls of 136 or 144 tiles: one on each line, or in each
row of a CSV, in mpsz (1m2m3m or 123m), Botzone codes (W1 B2 T3), Unicode tiles, Chinese names or ids 0-135. Walls are
taken to follow each other. Where the file holds play, each player's luck is tested too, whole walls or not.

An address such as https://example.org names a server. Its public log of walls is fetched and checked against its signed
checkpoint, and each shuffle gets a verdict. An answer may take ${ANSWER_SECONDS} seconds and ${MAX_ANSWER_BYTES / 1e6} MB.

Exit code: 0 for either verdict, 1 if a server's proofs fail, 2 for a file or a server that cannot be read.`;

export function addAuditCommand(program: Command): void {
  program
    .command("audit")
    .description("judge how well some walls were mixed, and whether they favoured anyone")
    .argument("<file>", "a file of walls or play, - for standard input, or the URL of a server")
    .option(
      "--json",
      'print {"walls":[{"piles","verdict",…}],"series":{"verdict",…},"luck":{"verdict","players"}}',
    )
    .addOption(keyOption("for a server: fail unless this key signs its log"))
    .option(
      "--checkpoint <file>",
      "for a server: fail unless its log extends the one in this file; then keep the new one there",
    )
    .option(
      "--receipt <file>",
      "for a server: fail unless its log extends the receipt's, and has the receipt's walls",
    )
    .addHelpText("after", FORMATS_HELP)
    .action(auditAny);
}

function auditAny(source: string, options: ServerAuditOptions): Promise<void> {
  if (isUrl(source)) return auditServer(source, options);
  if (/^[\w.-]+:\d+\/?$/.test(source) && !existsSync(source))
    throw new XipaiError(
      "bad-input",
      `There is no file "${source}". For a server, put http:// or https:// first.`,
    );
  if (options.key ?? options.checkpoint ?? options.receipt) {
    throw new XipaiError(
      "bad-input",
      '--key, --checkpoint and --receipt need the URL of a server, with its http:// or https://. For a record, use "xipai verify".',
    );
  }
  return options.json ? auditAsJson(source) : auditAsText(source);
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
  const printer = new WallListPrinter();
  try {
    const verdict = await audit(path, ({ judged }) => printer.add(judged));
    await printer.close({ ...verdict, leftOut: verdict.leftOut?.map(withPlacesAsText) });
  } catch (error) {
    await printer.closeAfter(error);
    throw error;
  }
}

async function auditAsText(path: string): Promise<void> {
  const shortlist = new Shortlist(LISTED_WALLS);
  const verdict = await audit(path, (wall) => shortlist.add(wall));
  await write(`${describeAudit(shortlist.walls, verdict)}\n`);
}
