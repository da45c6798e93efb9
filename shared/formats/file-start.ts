// What a file that should hold play is, told by its first lines.
import { explanationOf, XipaiError } from "../base/errors.ts";
import { MAX_ROW_LENGTH } from "./csv.ts";
import { formatOfBrokenJson } from "./json-format.ts";
import { type Line, prepend } from "./lines.ts";
import { refusal } from "./reasons.ts";
import { blamingEncoding, isGarbled } from "./refusals.ts";
import { readXmlLogs, startsMarkup } from "./tenhou/xml.ts";
import { startsMatch } from "./text-log.ts";
import { hasTileRun } from "./wall-like.ts";
import { WallRows } from "./wall-rows.ts";
import { tryWall } from "./wall-text.ts";

const MAX_TITLE_LINES = 20;
const TABLE_COLUMNS = 3;

export interface FileStart {
  readonly syntax: "json" | "organisers";
  /** From the first that is no title. */
  readonly lines: AsyncGenerator<Line>;
}

/** Refuses any other file, saying what it is. */
export async function startOfPlay(lines: AsyncGenerator<Line>): Promise<FileStart> {
  const titles: string[] = [];
  while (titles.length < MAX_TITLE_LINES) {
    const { value: line } = await lines.next();
    if (!line && titles.length === 0) throw refusal("bad-input", "other-file", { kind: "empty" });
    if (!line || /^(player|wind) \d/i.test(line.text)) break;
    const rest = prepend([line], lines);
    if (startsMatch(line.text)) return { syntax: "organisers", lines: rest };
    const text = line.text.slice(0, MAX_ROW_LENGTH);
    if (startsMarkup(text)) {
      await readXmlLogs(rest).next();
      throw refusal("bad-input", "riichi", { format: "tenhou" });
    }
    if ((/^[[{]/.test(text) && !tryWall(text)) || formatOfBrokenJson(text))
      return { syntax: "json", lines: rest };
    if (hasTileRun(text) || isWallRow(text)) throw refusal("bad-input", "walls-not-moves");
    titles.push(text);
  }
  if (titles.some((text) => /^(URL=)?https?:\/\//.test(text)))
    throw refusal("bad-input", "other-file", { kind: "link" });
  if (isTable(titles)) throw refusal("bad-input", "other-file", { kind: "table" });
  throw blamingEncoding(refusal("bad-input", "no-match"), titles.some(isGarbled));
}

function isWallRow(row: string): boolean {
  try {
    return new WallRows().read(row) !== undefined;
  } catch (error) {
    if (error instanceof XipaiError) return false;
    throw error;
  }
}

/** Whether the rows end as those of a CSV do. Prose has a space after each comma. */
export const isTable = (rows: readonly string[]): boolean =>
  rows.length > 1 &&
  rows.slice(-2).every((row) => row.split(/[,;\t](?! )/, TABLE_COLUMNS).length === TABLE_COLUMNS);

export const saysWhatFileIs = ({ reason = "" }: XipaiError): boolean =>
  ["other-file", "workbook", "walls-not-moves", "riichi", "no-match"].includes(reason);

/** Adds what is taken to a refusal that says what a file is. Any other error is given back as it is. */
export function sayingWhatIsTaken(error: unknown, use: "play" | "audit"): unknown {
  if (!(error instanceof XipaiError) || !saysWhatFileIs(error)) return error;
  return refusal(error.code, "not-taken", { use, cause: explanationOf(error) });
}
