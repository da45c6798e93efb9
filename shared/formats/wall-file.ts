import type { XipaiError } from "../base/errors.ts";
import type { GameRecord } from "../game/record.ts";
import { WALL_SIZE } from "../wall/piles.ts";
import { MAX_ROW_LENGTH, readCsvRow } from "./csv.ts";
import { isTable, sayingWhatIsTaken } from "./file-start.ts";
import type { JsonValue } from "./json-file.ts";
import { formatOfBrokenJson, formatOfJson, otherKindOfJson, recordsIn } from "./json-format.ts";
import { replayJsonMatch } from "./json-log.ts";
import { JsonSplitter } from "./json-values.ts";
import { type Line, prepend } from "./lines.ts";
import { type BrokenMatch, isBroken, type LogMatch, MAX_BROKEN } from "./log-match.ts";
import { readMahjongSoul } from "./mahjong-soul.ts";
import type { Place } from "./place.ts";
import { explain, refusal } from "./reasons.ts";
import { recordFromText } from "./record-file.ts";
import { blamingEncoding, isGarbled, locating, refusalAt } from "./refusals.ts";
import type { RiichiWall } from "./riichi.ts";
import { readTenhou } from "./tenhou/read.ts";
import { startsMarkup } from "./tenhou/xml.ts";
import { readTextLog } from "./text-log.ts";
import { readTziakcha } from "./tziakcha/read.ts";
import { itemsOf, wallInJson } from "./wall-json.ts";
import { couldBeWall, isComment } from "./wall-like.ts";
import { type WallAndDice, WallRows } from "./wall-rows.ts";
import { parseWall } from "./wall-text.ts";

export type Found =
  | ({ readonly kind: "wall"; readonly where: Place } & WallAndDice & Partial<RiichiWall>)
  | { readonly kind: "game"; readonly where: Place; readonly record: GameRecord }
  | ({ readonly kind: "match" } & LogMatch)
  | ({ readonly kind: "broken" } & BrokenMatch)
  | { readonly kind: "skipped"; readonly where: Place; readonly text: string };

const SHOWN_LENGTH = 60;
const MAX_SKIPPED = 10_000;
/** Excel may save every one of a sheet's rows. */
const MAX_EMPTY_ROWS = 1_048_576;

const EMPTY_ROW = /^[\s,;"`]*$/;
/** A flat list that closes on its line is read as a row. */
const STARTS_JSON = /^(?:\{|\[\s*(?:[[{]|"[^"]{136}|$)|\[\s*["\d][^\]]*$)/;
const COUNTS_FROM_ZERO = /^\D*0\W+1\W+2\W+3\W+4\W+5\W/;

/** A player's address, or the part of one that tziakcha keeps. */
const ADDRESS =
  /\b\d{1,3}(\.(\d{1,3}|\*)){3}|\b[\da-f]{4}(:[\da-f*]{0,4}){2,}|["']?\br\\?["']?\s*[:=]\s*\\?["'][^"']*["']?/gi;

/**
 * Every wall, game record and hand in a file, and every line that is none of those. It holds one at a time, and goes
 * on after a hand that is broken, but not after a bare wall. `initdata` has the wall of a JSON log that has none.
 */
export async function* readWalls(lines: AsyncGenerator<Line>, initdata?: unknown): AsyncGenerator<Found> {
  /** Until there is something to audit, it may be the whole file that is wrong. */
  let titles: Extract<Found, { kind: "skipped" }>[] | undefined = [];
  let [skips, broken] = [0, 0];
  try {
    for await (const found of readAll(lines, initdata)) {
      skips = found.kind === "skipped" ? skips + 1 : 0;
      if (found.kind !== "skipped") broken = found.kind === "broken" ? broken + 1 : 0;
      else if (skips > MAX_SKIPPED)
        throw refusal("bad-input", "too-many-skipped", { line: found.where.line ?? 0, limit: MAX_SKIPPED });
      if (broken > MAX_BROKEN) throw refusal("bad-input", "too-many-broken", { limit: MAX_BROKEN });
      if (titles && found.kind === "skipped") titles.push(found);
      else {
        yield* [...(titles ?? []), found];
        titles = undefined;
      }
    }
  } catch (error) {
    throw sayingWhatIsTaken(error, "audit");
  }
  if (titles) throw whyNoWall(titles.map(({ text }) => text));
}

function whyNoWall(lines: readonly string[]): XipaiError {
  const kind =
    lines.length === 0 ? "empty" : /^[[{]/.test(lines[0] ?? "") ? "json" : isTable(lines) && "table";
  const noWall = refusal("bad-input", "no-wall", {
    cause: kind ? explain("other-file", { kind }) : undefined,
  });
  return blamingEncoding(noWall, lines.some(isGarbled));
}

async function* readAll(lines: AsyncGenerator<Line>, initdata: unknown): AsyncGenerator<Found> {
  const [rows, splitter, inJson] = [new WallRows(), new JsonSplitter(), new JsonFinder(initdata)];
  let [started, emptyRows] = [false, 0];
  /** 0,1,2… on top is an unshuffled wall of ids, or a header, as pandas writes one. The next row tells which. */
  let counting: { line: Line; found: Found } | undefined;
  for await (const line of lines) {
    const { number, text } = line;
    const where = { line: number };
    if (!splitter.isInValue && startsMarkup(text)) {
      for await (const wall of readTenhou(prepend([line], lines))) yield wallOrBroken(wall);
      return;
    }
    if (splitter.isInValue || STARTS_JSON.test(text) || formatOfBrokenJson(text)) {
      for (const part of splitter.add(line)) {
        for await (const found of inJson.found(part)) {
          started ||= found.kind !== "skipped";
          yield found;
        }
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
  for (const value of splitter.end()) yield* inJson.found(value);
  if (counting) yield counting.found;
}

const isUnderHeader = (row: string): boolean => row.split(/[,;\t]/).length >= WALL_SIZE;

/** The JSON values of one file, in order. */
class JsonFinder {
  #initdata: unknown;
  #values = 0;

  constructor(initdata: unknown) {
    this.#initdata = initdata;
  }

  async *found({ number, text, json }: JsonValue): AsyncGenerator<Found> {
    const line = this.#values++ > 0 ? { line: number } : {};
    if (json === undefined) {
      const format = formatOfBrokenJson(text);
      const why = format ? explain("record-cut-short", { format }) : explain("broken-wall-json");
      const error = blamingEncoding(refusalAt("bad-input", { line: number }, why), isGarbled(text));
      if (!format) throw error;
      return yield { kind: "broken", format, hands: 0, error };
    }
    const kind = otherKindOfJson(json);
    if (kind) throw refusal("bad-input", "other-file", { kind });
    const records = recordsIn(json);
    const items = records ?? (formatOfJson(json) ? undefined : itemsOf(json));
    for (const [index, item] of (items ?? [json]).entries()) {
      const inList = items && { item: index + 1 };
      const [where, within] = [
        { line: number, ...inList },
        { ...line, ...inList },
      ];
      const format = formatOfJson(item);
      const { wall, walltiles = wall } = Object(item);
      if (format === "xipai") {
        const record = locating(where, () => recordFromText(items ? JSON.stringify(item) : text));
        for (const hand of record.hands)
          locating({ ...within, hand: hand.number }, () => parseWall(hand.wall.tiles));
        yield { kind: "game", where: within, record };
      } else if (format === "tziakcha") {
        for await (const match of readTziakcha(item, within)) yield matchOrBroken(match);
      } else if (format === "mahjong-soul") {
        for (const found of readMahjongSoul(item, within)) yield wallOrBroken(found);
      } else if (format === "botzone" && typeof walltiles !== "string") {
        yield matchOrBroken(replayJsonMatch(item, where, this.#initdata));
        this.#initdata = undefined;
      } else {
        const found = locating(where, () => wallInJson(item), text);
        const error = (): XipaiError => refusalAt("bad-input", where, explain("json-without-wall"));
        if (found) yield { kind: "wall", where, ...found };
        else if (records) yield { kind: "broken", error: error() };
        else if (items || text.length > MAX_ROW_LENGTH || couldBeWall(text)) throw error();
        else yield skipped({ number, text });
      }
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
  for await (const match of readTextLog(notingComments()))
    yield* [matchOrBroken(match), ...comments.splice(0)];
}

const matchOrBroken = (match: LogMatch | BrokenMatch): Found =>
  isBroken(match) ? { kind: "broken", ...match } : { kind: "match", ...match };

const wallOrBroken = (wall: RiichiWall | BrokenMatch): Found =>
  isBroken(wall) ? { kind: "broken", ...wall } : { kind: "wall", ...wall };

function skipped({ number, text }: Pick<Line, "number" | "text">): Found {
  // It is printed, so it keeps no control character and no half of a pair.
  const shown = text
    .trim()
    .slice(0, 2 * SHOWN_LENGTH)
    .replace(ADDRESS, "…")
    .slice(0, SHOWN_LENGTH)
    .replace(/\0/g, "\ufffd")
    .replace(/[\p{Cc}\p{Cs}]/gu, " ");
  return { kind: "skipped", where: { line: number }, text: shown };
}
