import type { Hand } from "../game/hand.ts";
import { type GameRecord, RECORD_FORMAT } from "../game/record.ts";
import { WALL_SIZE } from "../wall/piles.ts";
import { MAX_ROW_LENGTH, readCsvRow } from "./csv.ts";
import { type JsonValue, jsonOf, readJson } from "./json-file.ts";
import { entriesOf, replayJsonMatch } from "./json-log.ts";
import { type Line, prepend } from "./lines.ts";
import { isBroken, refuseTenhou } from "./log-file.ts";
import type { BrokenMatch, LogMatch } from "./log-match.ts";
import type { Place } from "./place.ts";
import { explain, refusal } from "./reasons.ts";
import { recordFromText } from "./record-file.ts";
import { blamingEncoding, isGarbled, locating, refusalAt } from "./refusals.ts";
import { readTextLog } from "./text-log.ts";
import { itemsOf, wallInJson } from "./wall-json.ts";
import { couldBeWall, isComment } from "./wall-like.ts";
import { type WallAndDice, WallRows } from "./wall-rows.ts";

export type Found =
  | ({ readonly kind: "wall"; readonly where: Place } & WallAndDice)
  | { readonly kind: "game"; readonly where: Place; readonly record: GameRecord }
  | { readonly kind: "match"; readonly where: Place; readonly hand: Hand; readonly wallGiven?: boolean }
  | { readonly kind: "skipped"; readonly where: { readonly line: number }; readonly text: string };

const SHOWN_LENGTH = 60;
const MAX_SKIPPED = 10_000;
/** Excel may save every one of a sheet's rows. */
const MAX_EMPTY_ROWS = 1_048_576;

const EMPTY_ROW = /^[\s,;"`]*$/;
/** A flat list that closes on its line is read as a row. */
const STARTS_JSON = /^(?:\{|\[\s*(?:[[{]|"[^"]{136}|$)|\[\s*["\d][^\]]*$)/;
const COUNTS_FROM_ZERO = /^\D*0\W+1\W+2\W+3\W+4\W+5\W/;

/**
 * Every wall, game record and match in a file, and every line that is none of those. It holds one at a time.
 * `initdata` has the wall of a JSON log that has none of its own.
 */
export async function* readWalls(lines: AsyncGenerator<Line>, initdata?: unknown): AsyncGenerator<Found> {
  let [isEmpty, skips, garbled] = [true, 0, false];
  for await (const found of readAll(lines, initdata)) {
    if (found.kind !== "skipped") [isEmpty, skips] = [false, 0];
    else if (++skips > MAX_SKIPPED)
      throw refusal("bad-input", "too-many-skipped", { line: found.where.line, limit: MAX_SKIPPED });
    else garbled ||= isGarbled(found.text);
    yield found;
  }
  if (isEmpty) throw blamingEncoding(refusal("bad-input", "no-wall"), garbled);
}

async function* readAll(lines: AsyncGenerator<Line>, initdata: unknown): AsyncGenerator<Found> {
  const rows = new WallRows();
  let [started, emptyRows] = [false, 0];
  /** 0,1,2… on top is an unshuffled wall of ids, or a header, as pandas writes one. The next row tells which. */
  let counting: { line: Line; found: Found } | undefined;
  for await (const line of lines) {
    const { number, text } = line;
    const where = { line: number };
    refuseTenhou(text);
    if (STARTS_JSON.test(text)) {
      const value = jsonOf(line);
      if (value.json === undefined && !started) {
        for await (const whole of readJson(prepend([line], lines))) yield* foundInJson(whole, initdata);
        return;
      }
      for (const found of foundInJson(value, started ? undefined : initdata)) {
        started ||= found.kind !== "skipped";
        yield found;
      }
      continue;
    }
    if (!started && /^match\s+[0-9a-f]{24}$/i.test(text))
      return yield* foundInTextLog(prepend([line], lines));
    if (line.untrimmed.length > MAX_ROW_LENGTH)
      throw refusal("bad-input", "row-too-long", { line: number, limit: MAX_ROW_LENGTH });
    const row = isComment(text) ? text : await readCsvRow(line, lines);
    if (EMPTY_ROW.test(row)) {
      if (++emptyRows > MAX_EMPTY_ROWS)
        throw refusal("bad-input", "too-many-empty-rows", { line: number, limit: MAX_EMPTY_ROWS });
      continue;
    }
    if (counting) {
      const isHeader = isUnderHeader(row);
      if (isHeader) rows.takeHeader(counting.line.untrimmed);
      yield isHeader ? skipped(counting.line) : counting.found;
      counting = undefined;
    }
    const wall = locating(where, () => rows.read(row));
    const found: Found = wall ? { kind: "wall", where, ...wall } : skipped({ number, text: row });
    if (wall && !started && COUNTS_FROM_ZERO.test(row)) counting = { line, found };
    else yield found;
    started ||= wall !== undefined;
  }
  if (counting) yield counting.found;
}

const isUnderHeader = (row: string): boolean => row.split(/[,;\t]/).length >= WALL_SIZE;

function* foundInJson({ number, text, json }: JsonValue, initdata: unknown): Generator<Found> {
  if (json === undefined)
    throw blamingEncoding(
      refusalAt("bad-input", { line: number }, explain("broken-wall-json")),
      isGarbled(text),
    );
  const items = entriesOf(json) ? undefined : itemsOf(json);
  for (const [index, item] of (items ?? [json]).entries()) {
    const where = items ? { line: number, item: index + 1 } : { line: number };
    const { format, wall, walltiles = wall } = Object(item);
    if (format === RECORD_FORMAT && !items) {
      yield { kind: "game", where, record: locating(where, () => recordFromText(text)) };
    } else if (entriesOf(item) && typeof walltiles !== "string") {
      yield matchOf(replayJsonMatch(item, where, index === 0 ? initdata : undefined));
    } else {
      const found = locating(where, () => wallInJson(item), text);
      if (!found && (items || text.length > MAX_ROW_LENGTH || couldBeWall(text)))
        throw refusalAt("bad-input", where, explain("json-without-wall"));
      yield found ? { kind: "wall", where, ...found } : skipped({ number, text });
    }
  }
}

async function* foundInTextLog(lines: AsyncIterable<Line>): AsyncGenerator<Found> {
  const comments: Found[] = [];
  async function* notingComments(): AsyncGenerator<Line> {
    for await (const line of lines) {
      if (line.text.startsWith("#")) comments.push(skipped(line));
      yield line;
    }
  }
  for await (const match of readTextLog(notingComments())) yield* [matchOf(match), ...comments.splice(0)];
}

function matchOf(match: LogMatch | BrokenMatch): Found {
  if (isBroken(match)) throw match.error;
  return { kind: "match", where: match.where, hand: match.hand, wallGiven: match.wallGiven };
}

function skipped({ number, text }: Pick<Line, "number" | "text">): Found {
  // It is printed, so it keeps no control character and no half of a pair.
  const shown = text
    .trim()
    .slice(0, SHOWN_LENGTH)
    .replace(/\0/g, "\ufffd")
    .replace(/[\p{Cc}\p{Cs}]/gu, " ");
  return { kind: "skipped", where: { line: number }, text: shown };
}
