// Opens whatever was dropped on the replay page. It runs in a worker, since every hand is played through first.
import { plainRefusal, XipaiError } from "../../../shared/base/errors.ts";
import { type CheckedRecord, checkRecordText } from "../../../shared/checker/check-record.ts";
import { type Receipt, readReceipt } from "../../../shared/checker/receipt.ts";
import { FileSet, type FileSummary, type Source } from "../../../shared/formats/file-set.ts";
import { RECEIPT_FORMAT } from "../../../shared/formats/format.ts";
import { joinGames } from "../../../shared/formats/join-games.ts";
import { joinJson, tryJson } from "../../../shared/formats/json-file.ts";
import { isBroken, type LogMatch } from "../../../shared/formats/log-match.ts";
import { jsonLinesOf, readRecordText } from "../../../shared/formats/own-file.ts";
import { explain } from "../../../shared/formats/reasons.ts";
import { momentsOf } from "../../../shared/game/moments.ts";
import { RECORD_FORMAT } from "../../../shared/game/record.ts";
import { sourcesOf } from "../lab/file-sources.ts";

const MOST_HANDS = 1000;
/** A record or a receipt of ours is never longer. */
const OWN_FILE_LENGTH = 3_000_000;

export interface Given {
  readonly files: readonly File[];
  readonly receipt?: Receipt;
}

export interface OpenedFile extends FileSummary {
  /** For a record of ours. */
  readonly checked?: CheckedRecord;
}

export interface Opened extends Given {
  readonly summaries: readonly OpenedFile[];
  /** The hands of all files but those that are `checked`, with each game's in order. */
  readonly matches: readonly LogMatch[];
  /** There were more than MOST_HANDS. */
  readonly isCut: boolean;
}

/** A receipt and a record are kept for each other, in whichever order they come, so this is told what came `before`. */
export async function openFiles(
  { files, before }: { files: readonly File[]; before?: Given },
  report: (share: number) => void,
): Promise<Opened> {
  const sources = sourcesOf(files, report);
  const formats: unknown[] = [];
  for (const source of sourcesOf(files, () => {})) formats.push(await ownFormatOf(source));
  const receipts = sources.filter((_, index) => formats[index] === RECEIPT_FORMAT);
  const [summaries, matches]: [OpenedFile[], LogMatch[]] = [[], []];
  const open = async (source: Source, read: () => Promise<OpenedFile | undefined>): Promise<void> => {
    const summary = await read().catch((error: unknown) => refused(source, error));
    if (summary) summaries.push(summary);
  };
  let receipt = before?.receipt;
  for (const source of receipts)
    await open(source, async () => {
      receipt = await readReceipt(jsonLinesOf(source.lines()));
      return undefined;
    });
  if (receipts.length === sources.length && before?.files.length && summaries.length === 0)
    return openFiles({ files: before.files, before: { files: [], receipt } }, report);

  const records = formats.filter((format) => format === RECORD_FORMAT).length;
  for (const [index, source] of sources.entries()) {
    if (formats[index] === RECORD_FORMAT)
      await open(source, () => openRecord(source, receipt, records === 1));
    else if (!receipts.includes(source) && matches.length <= MOST_HANDS)
      await open(source, () => openPlay(source, matches));
  }
  return {
    files: files.filter((file) => !receipts.some(({ name }) => name === file.name)),
    receipt: records === 0 && matches.length > 0 && receipts.length === 0 ? undefined : receipt,
    summaries,
    matches: joinGames(matches.slice(0, MOST_HANDS)),
    isCut: matches.length > MOST_HANDS,
  };
}

function refused({ name }: Source, error: unknown): FileSummary {
  if (!(error instanceof XipaiError)) throw error;
  return { name, holdings: [], problems: [plainRefusal(error)], problemCount: 1 };
}

/** The `format` of a file that is one JSON object. What is wrong with any other is for its reader to say. */
async function ownFormatOf({ lines }: Source): Promise<unknown> {
  const text = await joinJson(jsonLinesOf(lines()), OWN_FILE_LENGTH).catch(() => "");
  return text.includes('"xipai-') ? Object(tryJson(text)).format : undefined;
}

/** Among several records, a receipt is held only against its own. */
async function openRecord(source: Source, given: Receipt | undefined, isOnly: boolean): Promise<OpenedFile> {
  const text = await readRecordText(source.lines());
  const receipt = isOnly || Object(tryJson(text)).id === given?.game ? given : undefined;
  const checked = checkRecordText(text, { receipt });
  const hands = checked.game?.hands.length ?? 0;
  const problems =
    checked.game?.hands.length === 0 ? [{ code: "bad-input" as const, ...explain("no-hand-ended") }] : [];
  const holdings = [{ format: "xipai" as const, hands, walls: 0, unusable: 0 }];
  return { name: source.name, holdings, problems, problemCount: problems.length, checked };
}

async function openPlay(source: Source, matches: LogMatch[]): Promise<FileSummary | undefined> {
  const files = new FileSet([source]);
  try {
    for await (const found of files.play()) {
      if (isBroken(found)) continue;
      const { foul } = found.hand.result;
      // A foul before the deal leaves nothing to look at.
      if (foul && momentsOf(found.hand).length === 0)
        files.warn(found.where, explain("foul-before-deal", { seat: foul.seat, foul: foul.code }));
      else if (matches.push(found) > MOST_HANDS) break;
    }
  } catch (error) {
    if (!(error instanceof XipaiError)) throw error;
    if (["riichi", "walls-not-moves"].includes(Object(error.values).cause?.reason))
      return openWalls(source, error);
    files.refuse({ error });
  }
  return files.summaries[0];
}

/** `why` says what the file is, and what the page can replay. */
async function openWalls(source: Source, why: XipaiError): Promise<FileSummary | undefined> {
  const files = new FileSet([source]);
  try {
    for await (const _ of files.walls());
  } catch (error) {
    if (!(error instanceof XipaiError)) throw error;
    files.refuse({ error });
  }
  const [summary] = files.summaries;
  if (summary?.holdings.some(({ walls }) => walls > 0)) files.warn({}, why);
  return summary;
}
