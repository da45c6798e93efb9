import { nameKey } from "../base/plain-text.ts";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ary|ch|il|e|y|ust|t|ber))?";
/** As in "Night 3", "Night #3" or "第3周". A year, a date or a time is none. */
const COUNT = new RegExp(
  String.raw`(?<=第 ?)\d{1,3}(?!\d)(?!.*第 ?\d)|(?<![\d/.:月-]|\b${MONTH} )\d{1,3}(?=[)）]?$)`,
  "iu",
);

/** For the event after one of this title: its count goes up, or it gains one. `taken` are titles to pass over. */
export function nextTitle(title: string, longest: number, taken: readonly string[] = []): string {
  const found = COUNT.exec(title);
  const [digits, start] = [found?.[0] ?? "1", found?.index ?? title.length];
  const [gap, after] = found ? ["", title.slice(start + digits.length)] : [" ", ""];
  const used = new Set(taken.map(nameKey));
  for (let count = Number(digits) + 1; ; count++) {
    const end = `${gap}${String(count).padStart(digits.length, "0")}${after}`;
    const letters = [...title.slice(0, start)];
    while (letters.length > 0 && letters.join("").length + end.length > longest) letters.pop();
    const next = `${letters.join("")}${end}`.slice(0, longest);
    if (!used.has(nameKey(next))) return next;
  }
}
