// What a JSON value holds, told by its shape.
import { RECORD_FORMAT } from "../game/record.ts";
import { type FileFormat, type OtherKind, RECEIPT_FORMAT } from "./format.ts";
import { entriesOf } from "./json-log.ts";
import { isMahjongSoul } from "./mahjong-soul.ts";
import { isTziakcha } from "./tziakcha/wrappers.ts";

/** Undefined for bare walls, for a list of several things, and for JSON of no known kind. */
export function formatOfJson(json: unknown): FileFormat | undefined {
  if (Object(json).format === RECORD_FORMAT) return "xipai";
  if (entriesOf(json)) return "botzone";
  if (isTziakcha(json)) return "tziakcha";
  return isMahjongSoul(json) ? "mahjong-soul" : undefined;
}

/** For JSON that is easily taken for a record. */
export function otherKindOfJson(json: unknown): OtherKind | undefined {
  const { format, log, rule } = Object(json);
  if (format === RECEIPT_FORMAT) return "receipt";
  return Array.isArray(log) && Array.isArray(log[0]) && rule ? "tenhou-viewer" : undefined;
}

/** The items of a list of records, or the records in a person's download. */
export function recordsIn(json: unknown): unknown[] | undefined {
  const { format, games } = Object(json);
  if (format === "xipai-person" && Array.isArray(games)) return games.map((game) => Object(game).record);
  return Array.isArray(json) && json.some(formatOfJson) ? json : undefined;
}

const MARKS: readonly (readonly [FileFormat, RegExp])[] = [
  ["xipai", /"format"\s*:\s*"xipai-game"/],
  ["mahjong-soul", /"\.lq\./],
  ["tziakcha", /"(script|step|belongs)"\s*:|"w"\s*:\s*"[0-9a-f]{20}/],
  ["botzone", /"output"\s*:/],
];

/** What text that is not whole JSON was, before it was cut short or damaged. */
export const formatOfBrokenJson = (text: string): FileFormat | undefined =>
  text.includes('"') ? MARKS.find(([, mark]) => mark.test(text))?.[0] : undefined;
