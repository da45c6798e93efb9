// Luck in plain English, for the command line and the English pages.
import { rarity } from "../audit/sentences.ts";
import type { LuckKind } from "./hand-luck.ts";
import type { LuckFigure, LuckVerdict, PlayerLuck } from "./luck.ts";

export const LUCK_NAMES: Record<LuckKind, string> = {
  deals: "Deals (shanten)",
  draws: "Useful draws",
  flowers: "Flowers",
};

const LISTED_PLAYERS = 24;

/** The first few players, and everyone and every seat that is suspect. */
export function luckToList({ players, seats = [] }: LuckVerdict): PlayerLuck[] {
  return [...players, ...seats].filter(
    ({ verdict }, index) => index < Math.min(LISTED_PLAYERS, players.length) || verdict === "suspect",
  );
}

/** Never 0 or 100: the share is an approximation, and poorest at its ends. */
export const outOfHundred = (share: number): number => Math.min(99, Math.max(1, Math.round(100 * share)));

/** A deal's shanten is told for one hand, and the rest in all. */
export function luckNumbers(
  kind: LuckKind,
  { seen, expected }: LuckFigure,
  hands: number,
): [seen: string, expected: string] {
  return kind === "deals"
    ? [(seen / hands).toFixed(2), (expected / hands).toFixed(2)]
    : [String(seen), expected.toFixed(1)];
}

/** Measured by `npm run bench -- rates`, and rounded up: the hands that name a seat nine times in ten. */
export const HANDS_NEEDED = 200;

export const hasEnoughHands = ({ players }: LuckVerdict): boolean =>
  players.every(({ hands }) => hands >= HANDS_NEEDED);

export const touchesMost = ({ players }: LuckVerdict): boolean =>
  players.filter(({ verdict }) => verdict === "suspect").length > players.length / 2;

export function luckSentence(luck: LuckVerdict): string {
  const these = luck.hands === 1 ? "this hand" : `these ${luck.hands.toLocaleString("en")} hands`;
  if (luck.verdict === "suspect")
    return `In ${these}, someone's luck goes beyond chance.${touchesMost(luck) ? " So does most players', which points to the shuffle and not to a person." : ""}`;
  const reach = hasEnoughHands(luck)
    ? "So many would have shown, nine times in ten, if"
    : `It takes about ${HANDS_NEEDED} hands to show that`;
  return `In ${these}, nobody's luck goes beyond chance. ${reach} someone always gets the better of two deals, or of two draws.`;
}

export function luckFinding(name: string, kind: LuckKind, { luckierThan, probability }: LuckFigure): string {
  const [more, fewer] = {
    deals: ["better deals", "worse deals"],
    draws: ["more useful draws", "fewer useful draws"],
    flowers: ["more flowers", "fewer flowers"],
  }[kind];
  return `${name} had ${luckierThan > 0.5 ? more : fewer} than chance explains: this happens to ${rarity(probability)} fair series.`;
}
