import type { GameRecord } from "../../shared/game/record.ts";
import { ERASED_NAME } from "../../shared/protocol/constants.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import { t } from "../i18n/index.ts";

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

export const timeOfDay = (iso: string): string =>
  new Date(iso).toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });

/** Of a day, or of an instant's day, as the server counts them. */
export const utcDay = (iso: string): string =>
  new Date(iso).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium", timeZone: "UTC" });

export const isBotName = (name: string): boolean => Object.hasOwn(t.botNames, name);

/** People's names are their own. Bots' names are words, and are translated, as is the mark of an erased one. */
export function nameOf({ name = "", bot }: { name?: string; bot?: string }): string {
  if (name === ERASED_NAME) return t.people.erased;
  return (bot && t.botNames[name]) || name;
}

/** A rated game is between those who began it, though bots may have played it out. */
export const playersOf = (game: GameRecord): GameRecord["players"] =>
  ((game.rules.rated && game.hands[0]) || game).players;

export function describeRules({
  hands,
  flowers,
  duplicate,
  scoring,
  hints,
  clock,
  coach,
  rated,
  pace = "normal",
}: Settings): string[] {
  const words = t.settings;
  const withFlowers = flowers ? words.withFlowers : words.withoutFlowers;
  const withoutCoach = coach === undefined && hints && !rated ? words.coachAlone : words.coachOff;
  return [
    ...(rated ? [t.rated.name] : []),
    t.handCount(hands),
    duplicate ? t.duplicate.on : withFlowers,
    words.named(words.clock, words.clocks[clock]),
    words.named(words.scoring, words.scorings[scoring]),
    words.named(words.pace, words.paces[pace]),
    hints ? words.hintsOn : words.hintsOff,
    coach ? words.coachOn : withoutCoach,
  ];
}

/** Chinese has no space between sentences. An empty first one stands for what came before. */
export const sentences = (...parts: readonly (string | false | undefined)[]): string =>
  parts.filter((part) => typeof part === "string").join(document.documentElement.lang === "en" ? " " : "");

/** Table points can be thirds. */
export const shortNumber = (value: number): number => Number(value.toFixed(2));

/** Table points, which a penalty can take below zero. */
export const pointsText = (points: number): string => String(shortNumber(points)).replace("-", "−");

export const percent = (share: number): string => `${(100 * (share || 0)).toFixed(1)}%`;

/** Tells namesakes apart. */
export const tagOf = (id: string): string => `#${id.slice(0, 6)}`;
