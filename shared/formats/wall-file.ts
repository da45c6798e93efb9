import { fingerprintOf } from "../audit/totals.ts";
import { XipaiError } from "../base/errors.ts";
import { isWhole } from "../game/duplicate.ts";
import type { GameRecord } from "../game/record.ts";
import type { Tile } from "../tiles/tile.ts";
import { parseCsvLine } from "./csv.ts";
import { readJson } from "./json-file.ts";
import { entriesOf, replayJsonMatch } from "./json-log.ts";
import { type Line, prepend } from "./lines.ts";
import { isBroken } from "./log-file.ts";
import type { BrokenMatch, LogMatch } from "./log-match.ts";
import { parseRecord } from "./record-file.ts";
import { readTextLog } from "./text-log.ts";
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

/**
 * The walls in a game record, in the competition's logs, in a CSV with a `wall` column, or on a line each. It holds
 * one line at a time. `initdata` has the wall of a JSON log that has none of its own.
 */
export async function* readWalls(lines: AsyncGenerator<Line>, initdata?: unknown): AsyncGenerator<FoundWall> {
  let column: Column | undefined;
  let titles = 0;
  let started = false;
  for await (const line of lines) {
    const { number, text } = line;
    // A row that starts with a spreadsheet's #N/A is no comment.
    if (/^[\s,;"`]*$/.test(text) || (text.startsWith("#") && isTitle(text))) continue;
    if (!started && /^(\{|\[\s*(\{|$))/.test(text))
      return yield* wallsInJson(prepend([line], lines), initdata);
    if (!started && /^match\s+[0-9a-f]{24}$/i.test(text)) return yield* wallsInText(prepend([line], lines));
    if (!started && !column && titles++ < MAX_TITLE_LINES && isTitle(text)) {
      column = wallColumn(text);
      continue;
    }
    yield located(
      `line ${number}`,
      column ? (parseCsvLine(text, column.delimiter)[column.index] ?? "") : text,
    );
    started = true;
  }
  if (!started)
    throw new XipaiError(
      "bad-input",
      "No wall was found. Give 136 or 144 tiles on each line, a game record, or a CSV with a wall column.",
    );
}

async function* wallsInJson(lines: AsyncGenerator<Line>, initdata: unknown): AsyncGenerator<FoundWall> {
  const logged = new LoggedWalls();
  for await (const { number, json } of readJson(lines)) {
    const where = `line ${number}`;
    const { wall, walltiles = wall } = Object(json);
    if (json === undefined) throw new XipaiError("bad-input", `${where}: the JSON is broken or cut short.`);
    if (typeof walltiles === "string") yield located(where, walltiles);
    else if (entriesOf(json)) yield* logged.add(replayJsonMatch(json, where, initdata));
    else yield* wallsOf(locating(where, () => parseRecord(json)));
  }
  logged.end();
}

async function* wallsInText(lines: AsyncGenerator<Line>): AsyncGenerator<FoundWall> {
  const logged = new LoggedWalls();
  for await (const match of readTextLog(lines)) yield* logged.add(match);
  logged.end();
}

/** Duplicate play uses a wall many times, and it counts once. One that is known only in part is never padded. */
class LoggedWalls {
  readonly #seen = new Set<string>();
  #partial = 0;

  add(match: LogMatch | BrokenMatch): FoundWall[] {
    if (isBroken(match)) throw match.error;
    const wall = match.hand.wall.tiles;
    const known = this.#seen.size;
    if (isWhole(wall)) this.#seen.add(fingerprintOf(wall));
    else this.#partial++;
    return this.#seen.size > known ? [{ where: match.where, tiles: wall }] : [];
  }

  end(): void {
    if (this.#seen.size > 0 || this.#partial === 0) return;
    throw new XipaiError(
      "bad-input",
      "This log shows only the tiles that were drawn, and a wall can be audited only when it is whole.",
    );
  }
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
