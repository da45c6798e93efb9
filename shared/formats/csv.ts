import Papa from "papaparse";
import type { Line } from "./lines.ts";
import { refusal } from "./reasons.ts";

export const DELIMITERS = ["\t", ";", ",", "|"];
/** Room for all of a sheet's 16,384 columns. */
export const MAX_ROW_LENGTH = 50_000;
const CLOSED_CELL = /(?<=^|[,;\t|])"(?:[^"]|"")*"(?!")/g;

/** For a spreadsheet: marked as UTF-8, and with text that looks like a formula kept as text. */
export function formatCsv(
  fields: readonly string[],
  rows: readonly (readonly (string | number | undefined)[])[],
): string {
  return `\ufeff${Papa.unparse([fields, ...rows], { escapeFormulae: true })}\r\n`;
}

export function parseCsvRow(row: string, delimiter: string): string[] {
  return Papa.parse<string[]>(row, { delimiter, newline: "\n" }).data[0] ?? [];
}

/** The row that starts at this line, which takes more lines while a quoted cell is open. */
export async function readCsvRow(first: Line, rest: AsyncIterator<Line>): Promise<string> {
  let row = first.untrimmed;
  let isOpen = hasOddQuotes(row) && /(^|[,;\t|])"/.test(row.replace(CLOSED_CELL, ""));
  while (isOpen) {
    const { done, value } = await rest.next();
    if (done || row.length + value.untrimmed.length > MAX_ROW_LENGTH)
      throw refusal("bad-input", "open-quote", { line: first.number, limit: MAX_ROW_LENGTH });
    row += `\n${value.untrimmed}`;
    isOpen = !hasOddQuotes(value.untrimmed);
  }
  return row;
}

const hasOddQuotes = (text: string): boolean => text.split('"').length % 2 === 0;
