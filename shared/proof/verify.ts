import { type Explanation, explanationOf, XipaiError } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { step } from "../game/engine.ts";
import { type Deal, firstState, UNNAMED_SEATS } from "../game/hand.ts";
import { parseAction } from "../game/move.ts";
import type { GameRecord, HandRecord } from "../game/record.ts";
import {
  originOf,
  recordResult,
  recordWall,
  rulesOf,
  startOf,
  termsOf,
  versionOf,
} from "../game/recording.ts";
import { WINDS } from "../tiles/tile.ts";
import { playerCommitment, type WallTerms } from "../wall/commitment.ts";
import { deriveWall } from "../wall/origin.ts";
import { startsFromLastHand } from "../wall/shuffles.ts";
import { contributorsTo, promiseKeptBy } from "./promise.ts";
import { explain } from "./reasons.ts";
import { describeResult } from "./result-text.ts";
import { hasGoodSignature } from "./signature.ts";
import { whyNotThisOrigin } from "./verify-board.ts";

export type Check =
  | "signature"
  | "key"
  | "rules"
  | "sequence"
  | "origin"
  | "start"
  | "commitment"
  | "contribution"
  | "left-out"
  | "wall"
  | "dice"
  | "energies"
  | "actions"
  | "score"
  | "promise"
  // These compare the record with what one client saw.
  | "receipt"
  | "account"
  | "went-back"
  | "list"
  | "own-contribution"
  | "own-tiles"
  | "discards"
  | "overdue"
  // These ask the public log of walls.
  | "log"
  | "log-late";

/** The `hand` of a finding that concerns no single one. */
export const WHOLE_GAME = 0;

export type Report = (check: Check, why: Explanation) => void;

export interface Finding {
  readonly hand: number;
  readonly check: Check;
  /** In English. */
  readonly detail: string;
  /** With `values`, what a page words it from. */
  readonly reason?: string;
  readonly values?: object;
}

export function findingOf(hand: number, check: Check, { message, reason, values }: Explanation): Finding {
  return { hand, check, detail: message, reason, values };
}

/** An honest server can leave a value out, when a connection fails at that moment, and can be slow to answer. */
const WARNINGS: readonly Check[] = ["left-out", "overdue", "log-late"];
export const isFailure = ({ check }: Finding): boolean => !WARNINGS.includes(check);

/**
 * Everything in which a record disagrees with itself, or is worth a warning. It takes a parsed record, so the
 * record's own signature is left to `checkRecord`.
 */
export function verifyGame(game: GameRecord): Finding[] {
  return verifyInOrder(game, (hand) => verifyHand(game, hand));
}

export function verifyInOrder(game: GameRecord, verify: (hand: HandRecord) => Finding[]): Finding[] {
  const { hands, rules, rulesVersion, status } = game;
  const findings = hands.flatMap((hand, index): Finding[] => {
    if (hand.number === index + 1) return verify(hand);
    return [findingOf(hand.number, "sequence", explain("hand-out-of-place", { due: index + 1 }))];
  });
  if (status === "finished" ? hands.length !== rules.hands : hands.length > rules.hands) {
    const why = explain("hand-count", { status, count: hands.length, due: rules.hands });
    findings.push(findingOf(Math.min(hands.length, rules.hands) + 1, "sequence", why));
  }
  if (versionOf(rules) !== rulesVersion) {
    const why = explain("two-rules-versions", { rulesVersion, inRules: versionOf(rules) });
    findings.unshift(findingOf(WHOLE_GAME, "rules", why));
  }
  return findings;
}

export function verifyHand(game: GameRecord, hand: HandRecord): Finding[] {
  const findings: Finding[] = [];
  const report: Report = (check, why) => void findings.push(findingOf(hand.number, check, why));
  const { wall } = hand;
  const origin = originOf(termsOf(game, hand.number, wall.shuffle), wall);
  const derived = deriveWall(origin);
  const rebuilt = recordWall(derived);

  const misfit = whyNotThisOrigin(game, hand);
  if (misfit) report("origin", misfit);
  const wrongStart = whyNotThisStart(game, hand);
  if (wrongStart) report("start", wrongStart);
  if (rebuilt.commitment !== wall.commitment) report("commitment", explain("seed-not-committed"));
  verifyContributions(origin.terms, hand, report);
  const promise = { ...promiseKeptBy(game.id, hand.number, wall), signature: hand.promise };
  if (hand.promise && !hasGoodSignature("promise", promise)) report("promise", explain("promise-not-signed"));
  if (rebuilt.tiles !== wall.tiles) {
    const differs = [...rebuilt.tiles, ""].findIndex((character, index) => character !== wall.tiles[index]);
    report("wall", explain("other-wall", { place: Math.floor(differs / 2) + 1 }));
  }
  for (const [check, field] of [
    ["dice", "dice"],
    ["energies", "piles"],
  ] as const) {
    const [recorded, derived] = [wall[field], rebuilt[field]];
    if (recorded.join() !== derived.join()) report(check, explain(`other-${check}`, { recorded, derived }));
  }
  // Play on a wall that is not the true one proves nothing more.
  if (rebuilt.tiles === wall.tiles && rebuilt.dice.join() === wall.dice.join())
    verifyPlay({ rules: rulesOf(game, hand.number), seats: UNNAMED_SEATS, wall: derived }, hand, report);
  return findings;
}

function verifyContributions(terms: WallTerms, { number, wall }: HandRecord, report: Report): void {
  // An entrant commits once for a round, under the number of its first board.
  const committedTo = wall.board ? { ...terms, hand: terms.hand - number + 1 } : terms;
  for (const [place, { commitment, value }] of contributorsTo(wall).entries()) {
    const who = wall.board ? { entrant: place } : { seat: at(WINDS, place) };
    if (value === undefined) {
      if (commitment) report("left-out", explain("value-left-out", who));
    } else if (playerCommitment(committedTo, place, value) !== commitment) {
      report("contribution", explain("value-not-committed", who));
    }
  }
}

function whyNotThisStart(game: GameRecord, { number, wall }: HandRecord): Explanation | undefined {
  if (!startsFromLastHand(wall.shuffle)) return wall.start ? explain("start-not-allowed") : undefined;
  if (game.rules.duplicate) return explain("start-under-duplicate");
  const last = game.hands.find((hand) => hand.number === number - 1);
  if (number > 1 && !last) return explain("start-hand-missing");
  try {
    if (wall.start === startOf(game, wall.shuffle, last)) return undefined;
  } catch (error) {
    if (!(error instanceof XipaiError)) throw error;
    return explain("start-hand-unplayable");
  }
  return explain("other-start", { fromLastHand: last !== undefined });
}

function verifyPlay(deal: Deal, hand: HandRecord, report: Report): void {
  let state = firstState(deal);
  for (const [index, text] of hand.actions.entries()) {
    try {
      state = step(state, parseAction(text));
    } catch (error) {
      if (!(error instanceof XipaiError)) throw error;
      report("actions", explain("in-action", { action: index + 1, cause: explanationOf(error) }));
      return;
    }
  }
  if (state.phase.kind !== "over") {
    report("actions", explain("actions-stop-early"));
    return;
  }
  if (hand.by && hand.by.length !== hand.actions.length)
    report("actions", explain("actor-count", { actions: hand.actions.length, actors: hand.by.length }));
  const [recorded, derived] = [hand.result, recordResult(state.phase.result)];
  if (describeResult(recorded) === describeResult(derived)) return;
  const sameWin = describeResult({ ...recorded, payments: derived.payments }) === describeResult(derived);
  report(
    "score",
    sameWin
      ? explain("other-payments", { recorded: recorded.payments, derived: derived.payments })
      : explain("other-result", { recorded, derived }),
  );
}
