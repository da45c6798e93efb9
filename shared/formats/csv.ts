import Papa from "papaparse";

/** For a spreadsheet: marked as UTF-8, and with text that looks like a formula kept as text. */
export function formatCsv(
  fields: readonly string[],
  rows: readonly (readonly (string | number | undefined)[])[],
): string {
  return `\ufeff${Papa.unparse([fields, ...rows], { escapeFormulae: true })}\r\n`;
}

export function parseCsvLine(line: string, delimiter: string): string[] {
  return Papa.parse<string[]>(line, { delimiter }).data[0] ?? [];
}
