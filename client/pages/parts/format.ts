import { t } from "../../i18n/index.ts";

export function signed(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  if (Number(size) === 0) return size;
  return `${value > 0 ? "+" : "−"}${size}`;
}

export function dateTime(iso: string): string {
  return new Date(iso).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** People's names are their own. Bots' names are words, and are translated. */
export function nameOf({ name = "", bot }: { name?: string; bot?: string }): string {
  return (bot && t.botNames[name]) || name;
}
