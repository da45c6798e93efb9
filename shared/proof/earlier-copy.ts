// Whether a server has changed its account of a game. Names are left out, since erasing a person changes them.
import type { GameRecord, HandRecord } from "../game/record.ts";
import { explain } from "./reasons.ts";
import { describeResult } from "./result-text.ts";
import { jsonDigest } from "./signature.ts";
import { type Finding, findingOf, WHOLE_GAME } from "./verify.ts";

const SHOWN_LENGTH = 80;

interface Difference {
  readonly field: string;
  /** As JSON, and absent for nothing. */
  readonly was?: string;
  readonly now?: string;
}

/** Stands for a hand as it was first served. Browsers store it, so what goes into it never changes. */
export function accountOf(
  { startedAt, rules }: GameRecord,
  { wall, actions, by = [], result }: HandRecord,
): string {
  const game = [startedAt, rules.hands, rules.scoring];
  return jsonDigest([...game, wall.tiles, wall.dice, actions, by, describeResult(result)]);
}

/** Either copy may be from before the game had ended. */
export function compareCopies(copy: GameRecord, game: GameRecord): Finding[] {
  const bothEnded = copy.status !== "playing" && game.status !== "playing";
  const header = ({ startedAt, rules, rulesVersion, status }: GameRecord): object => ({
    startedAt,
    rules,
    rulesVersion,
    ...(bothEnded && { status }),
  });
  const unnamed = ({ players, ...hand }: HandRecord): object => ({
    ...hand,
    players: players.map(({ bot }) => ({ bot })),
  });
  const findings: Finding[] = [];
  const compare = (hand: number, was: object, now: object): void => {
    const difference = firstDifference(was, now, "");
    if (difference) findings.push(findingOf(hand, "account", explain("other-than-copy", difference)));
  };
  compare(WHOLE_GAME, header(copy), header(game));
  for (let index = 0; index < Math.max(copy.hands.length, game.hands.length); index++) {
    const [was, now] = [copy.hands[index], game.hands[index]];
    if (was && now) compare(index + 1, unnamed(was), unnamed(now));
    else if ((was ? game : copy).status !== "playing")
      findings.push(findingOf(index + 1, "account", explain(was ? "hand-only-in-copy" : "hand-not-in-copy")));
  }
  return findings;
}

/** Items of lists are counted from 1. */
function firstDifference(was: unknown, now: unknown, field: string): Difference | undefined {
  if (!(was instanceof Object && now instanceof Object)) {
    const shown = (value: unknown): string | undefined => JSON.stringify(value)?.slice(0, SHOWN_LENGTH);
    return was === now ? undefined : { field, was: shown(was), now: shown(now) };
  }
  for (const key of new Set([...Object.keys(was), ...Object.keys(now)])) {
    const inner = Array.isArray(was) ? `${field} #${Number(key) + 1}` : `${field}${field && "."}${key}`;
    const difference = firstDifference(Object(was)[key], Object(now)[key], inner);
    if (difference) return difference;
  }
  return undefined;
}
