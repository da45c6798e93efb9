import { existsSync } from "node:fs";
import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { at } from "../../shared/base/lists.ts";
import {
  FileAudit,
  type FileVerdict,
  type LeftOut,
  type ListedWall,
} from "../../shared/formats/file-audit.ts";
import type { FileSummary } from "../../shared/formats/file-set.ts";
import { formatPlace } from "../../shared/formats/place.ts";
import { Shortlist } from "../../shared/formats/shortlist.ts";
import { ANSWER_SECONDS, isUrl, MAX_ANSWER_BYTES } from "./ask-server.ts";
import { describeAudit } from "./audit-report.ts";
import { auditServer, type ServerAuditOptions } from "./audit-server.ts";
import { InputFiles } from "./input-files.ts";
import { printable, write } from "./output.ts";
import { Progress } from "./progress.ts";
import { keyOption } from "./proof-options.ts";
import { WallListPrinter } from "./wall-list-printer.ts";

const LISTED_WALLS = 32;

const FORMATS_HELP = `
A file is a record of Xipai, tziakcha, Tenhou or Mahjong Soul, a log of the competition, or walls of 136 or 144 tiles: one
on each line, or in each row of a CSV, in mpsz (1m2m3m or 123m), Botzone codes (W1 B2 T3), Unicode tiles, Chinese names or
ids 0-135. Its content tells which. The walls of all the files are one series, and are taken to follow each other. Where
a file holds play of MCR, each player's luck is tested too, whole walls or not.

An address such as https://example.org names a server. Its public log of walls is fetched and checked against its signed
checkpoint, and each shuffle gets a verdict. An answer may take ${ANSWER_SECONDS} seconds and ${MAX_ANSWER_BYTES / 1e6} MB.

Exit code: 0 for either verdict, 1 if a server's proofs fail, 2 if a file, a hand or a server cannot be read.
The other files and hands still get their verdict.`;

export function addAuditCommand(program: Command): void {
  program
    .command("audit")
    .description("judge how well some walls were mixed, and whether they favoured anyone")
    .argument("<file...>", "files of walls or play, - for standard input, or the URL of a server")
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

function auditAny(sources: string[], options: ServerAuditOptions): Promise<void> {
  const source = at(sources, 0);
  if (sources.length > 1 && sources.some(isUrl))
    throw new XipaiError("bad-input", "A server is audited by itself. Give its URL alone, or only files.");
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
  const files = new InputFiles(sources, { forProgram: options.json });
  return options.json ? auditAsJson(files) : auditAsText(files);
}

/** Undefined if all that the files held was refused, which has then been said. */
async function audit(
  files: InputFiles,
  judged: (wall: ListedWall) => unknown,
): Promise<FileVerdict | undefined> {
  const [audit, progress] = [new FileAudit(), new Progress()];
  for await (const found of files.walls()) {
    for (const wall of audit.add(found)) await judged(wall);
    if ("where" in found) progress.report(() => `read as far as ${printable(formatPlace(found.where))}`);
  }
  progress.end();
  return files.firstError && !audit.hasSubject ? undefined : audit.verdict();
}

function withPlacesAsText({ first, ...rest }: LeftOut): object {
  return { ...rest, first: first.map(({ where, text }) => ({ where: formatPlace(where), text })) };
}

async function auditAsJson(files: InputFiles): Promise<void> {
  const printer = new WallListPrinter();
  try {
    const verdict = await audit(files, ({ judged }) => printer.add(judged));
    if (!verdict) return;
    const { firstError, summaries } = files;
    await printer.close({
      ...verdict,
      leftOut: verdict.leftOut?.map(withPlacesAsText),
      files: summaries.length > 1 ? summaries.map(summaryAsJson) : undefined,
      error: firstError && { code: firstError.code, message: firstError.message },
    });
  } catch (error) {
    await printer.closeAfter(error);
    throw error;
  }
}

const summaryAsJson = ({ name, holdings, problems }: FileSummary): object => ({
  file: name,
  found: holdings,
  problems: problems.map(({ message }) => message),
});

async function auditAsText(files: InputFiles): Promise<void> {
  const shortlist = new Shortlist(LISTED_WALLS);
  const verdict = await audit(files, (wall) => shortlist.add(wall));
  if (verdict) await write(`\n${describeAudit(shortlist.walls, verdict)}\n`);
}
