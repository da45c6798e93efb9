// A score as people type or paste it.
import { MAX_TABLE_SCORE } from "../../../../shared/protocol/constants.ts";

/** Any dash or minus counts, and so do full-width signs and digits. */
function partsOf(text: string): { negative: boolean; digits: string } {
  const [, minus, digits = ""] =
    /^(?:([\p{Dash}ー负負])|\+)?\s*(.*)$/su.exec(text.normalize("NFKC").trim()) ?? [];
  return { negative: minus !== undefined, digits };
}

/** Nothing, or only a sign. */
export const isBlank = (text: string): boolean => partsOf(text).digits === "";

/** Undefined unless it is a whole number that a table can score. */
export function readScore(text: string): number | undefined {
  const { negative, digits } = partsOf(text);
  if (!/^\d+$/.test(digits) || Number(digits) > MAX_TABLE_SCORE) return undefined;
  return negative ? 0 - Number(digits) : Number(digits);
}

export function withOtherSign(text: string): string {
  const { negative, digits } = partsOf(text);
  return negative ? digits : `−${digits}`;
}
