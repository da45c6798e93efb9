import { type Explanation, XipaiError } from "../../../shared/base/errors.ts";
import { type Receipt, readReceipt } from "../../../shared/checker/receipt.ts";
import { RECEIPT_FORMAT } from "../../../shared/formats/format.ts";
import { type Line, readLines } from "../../../shared/formats/lines.ts";
import { isBroken, readLogs } from "../../../shared/formats/log-file.ts";
import { explain, refusal } from "../../../shared/formats/reasons.ts";
import { readRecordText } from "../../../shared/formats/record-file.ts";
import { refusalAt } from "../../../shared/formats/refusals.ts";
import { momentsOf } from "../../../shared/game/moments.ts";
import { RECORD_FORMAT } from "../../../shared/game/record.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import { type ReplayItem, singleItem } from "./sources.tsx";

/** The text of a record of ours, a receipt, or the hands of a log. */
export interface OpenedFile {
  readonly record?: string;
  readonly receipt?: Receipt;
  readonly hands?: readonly ReplayItem[];
  readonly problems?: readonly string[];
}

const MOST_HANDS = 1000;
/** A file of ours names its format within so many characters, however its keys are ordered. */
const SEARCHED_LENGTH = 3_000_000;

/** A file can hold anything, so it is played through before it is shown. */
export function openFile(file: File): Promise<OpenedFile> {
  return readFile(file).catch((error: unknown) => {
    if (error instanceof XipaiError) return { problems: [checks.describe(error)] };
    console.error(error);
    return { problems: [checks.stopped] };
  });
}

async function readFile(file: File): Promise<OpenedFile> {
  const lines = (): AsyncGenerator<Line> => readLines(bytesOf(file));
  const format = await formatOf(lines());
  if (format === RECEIPT_FORMAT) return { receipt: await readReceipt(lines()) };
  return format === RECORD_FORMAT ? { record: await readRecordText(lines()) } : openLogs(lines());
}

/** A receipt holds a record, and a name can hold any text but a bare quotation mark. */
async function formatOf(lines: AsyncIterable<Line>): Promise<string | undefined> {
  let text = "";
  for await (const line of lines) {
    text += line.text;
    if (text.length > SEARCHED_LENGTH) break;
  }
  return [RECEIPT_FORMAT, RECORD_FORMAT].find((format) =>
    new RegExp(`"format"\\s*:\\s*"${format}"`).test(text),
  );
}

async function openLogs(lines: AsyncGenerator<Line>): Promise<OpenedFile> {
  const [hands, problems]: [ReplayItem[], string[]] = [[], []];
  let read = 0;
  for await (const found of readLogs(lines)) {
    if (++read > MOST_HANDS) return { hands, problems: [t.tournament.firstOnly(MOST_HANDS), ...problems] };
    if (isBroken(found)) {
      problems.push(checks.describe(found.error));
      continue;
    }
    const warn = (why: Explanation): number =>
      problems.push(checks.describe(refusalAt("bad-record", found.where, why)));
    if (found.difference) warn(found.difference);
    const { foul } = found.hand.result;
    // A foul before the deal leaves nothing to look at.
    if (!foul || momentsOf(found.hand).length > 0) hands.push(singleItem(found.hand, t.proof.inHand(read)));
    else warn(explain("foul-before-deal", { seat: foul.seat, foul: foul.code }));
  }
  return { hands, problems };
}

async function* bytesOf(file: File): AsyncGenerator<Uint8Array> {
  const reader = file.stream().getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch {
    throw refusal("bad-input", "unreadable-file");
  }
}
