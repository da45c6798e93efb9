import { XipaiError } from "../base/errors.ts";
import type { GameRecord } from "../game/record.ts";
import type { Tile } from "../tiles/tile.ts";
import { parseCsvLine } from "./csv.ts";
import type { Line } from "./lines.ts";
import { parseRecord, readRecord, tryJson } from "./record-file.ts";
import { parseWall } from "./wall-text.ts";

export interface FoundWall {
  /** Such as "line 12" or "hand 3". */
  readonly where: string;
  readonly tiles: readonly Tile[];
}

interface Column {
  readonly delimiter: string;
  readonly index: number;
}

const MAX_TITLE_LINES = 20;
/** Tiles in a row, in any notation. No title has twelve, though a seed in hex may seem to have a few. */
const tileRun = (length: string): string =>
  `(?:(?:\\d{1,14}[mpszf]|[wbtfjh]\\d|[\\u{1f000}-\\u{1f029}]\\ufe0f?)[\\s,;|"]*)${length}`;
const HAS_TILES = new RegExp(tileRun("{12}"), "iu");
const STARTS_WITH_TILES = new RegExp(`^"?${tileRun("{2}")}|^${tileRun("")}$`, "iu");

/** The walls in a game record, in a CSV with a `wall` column, or on a line each. It holds one line at a time. */
export async function* readWalls(lines: AsyncGenerator<Line>): AsyncGenerator<FoundWall> {
  let column: Column | undefined;
  let titles = 0;
  let started = false;
  for await (const { number, text } of lines) {
    // A row that starts with a spreadsheet's #N/A is no comment.
    if (/^[\s,;"`]*$/.test(text) || (text.startsWith("#") && isTitle(text))) continue;
    const where = `line ${number}`;
    if (text.startsWith("{")) {
      const json = tryJson(text);
      const { wall } = Object(json);
      if (typeof wall === "string") yield located(where, wall);
      else if (json !== undefined) yield* wallsOf(locating(where, () => parseRecord(json)));
      else if (started) throw new XipaiError("bad-input", `${where}: the JSON is broken or cut short.`);
      else yield* wallsOf(await readRecord(lines, text));
    } else if (!started && !column && titles++ < MAX_TITLE_LINES && isTitle(text)) {
      column = wallColumn(text);
      continue;
    } else {
      yield located(where, column ? (parseCsvLine(text, column.delimiter)[column.index] ?? "") : text);
    }
    started = true;
  }
  if (!started)
    throw new XipaiError(
      "bad-input",
      "No wall was found. Give 136 or 144 tiles on each line, a game record, or a CSV with a wall column.",
    );
}

function* wallsOf({ hands }: GameRecord): Generator<FoundWall> {
  if (hands.length === 0)
    throw new XipaiError("bad-input", "No hand of this game has ended, so its record has no wall.");
  for (const { number, wall } of hands) yield located(`hand ${number}`, wall.tiles);
}

function located(where: string, text: string): FoundWall {
  return { where, tiles: locating(where, () => parseWall(text)) };
}

function locating<T>(where: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof XipaiError ? new XipaiError(error.code, `${where}: ${error.message}`) : error;
  }
}

/** A line that starts with tiles is a broken wall, which must not be skipped in silence. */
function isTitle(text: string): boolean {
  const plain = text.normalize("NFKC");
  const numbersColumns = /^"?t1"?[,;\t]"?t2\b.*\bt136\b/i.test(plain);
  return numbersColumns || !(HAS_TILES.test(plain) || STARTS_WITH_TILES.test(plain));
}

function wallColumn(header: string): Column | undefined {
  for (const delimiter of [",", ";", "\t", "|"]) {
    const names = parseCsvLine(header, delimiter).map((name) => name.trim().toLowerCase());
    const index = names.indexOf("wall");
    if (index >= 0 && names.filter(Boolean).length > 1) return { delimiter, index };
  }
  return undefined;
}
