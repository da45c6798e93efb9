// What is added to a refusal on its way out of a file's reader.
import { type ErrorCode, type Explanation, explanationOf, XipaiError } from "../base/errors.ts";
import type { FileFormat } from "./format.ts";
import { formatPlace, type Place } from "./place.ts";
import { explain, refusal } from "./reasons.ts";

export const placed = (place: Place, cause: Explanation): Explanation =>
  formatPlace(place) ? explain("at-place", { place, cause: explanationOf(cause) }) : explanationOf(cause);

export const refusalAt = (code: ErrorCode, place: Place, cause: Explanation): XipaiError =>
  new XipaiError(code, placed(place, cause));

/** For a reader's `catch`: a refusal becomes a broken hand, and anything else is thrown on. */
export function brokenAt(
  format: FileFormat,
  place: Place,
  error: unknown,
): { format: FileFormat; error: XipaiError } {
  if (!(error instanceof XipaiError)) throw error;
  return { format, error: refusalAt("bad-record", place, error) };
}

/** Whether the text has what another encoding leaves when it is read as UTF-8. */
export const isGarbled = (text: string): boolean =>
  text.includes("\ufffd") || text.includes("\0") || text.includes("???");

export const blamingEncoding = (error: XipaiError, garbled: boolean): XipaiError =>
  garbled ? refusal(error.code, "likely-encoding", { cause: explanationOf(error) }) : error;

/** Puts the place, and any advice on the encoding of `source`, into a refusal. */
export function locating<T>(place: Place, read: () => T, source = ""): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof XipaiError)) throw error;
    throw blamingEncoding(refusalAt(error.code, place, error), isGarbled(source));
  }
}
