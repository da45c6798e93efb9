import { type Explanation, explanationOf, XipaiError } from "../base/errors.ts";
import { step } from "../game/engine.ts";
import { type Deal, firstState, UNNAMED_SEATS } from "../game/hand.ts";
import { parseAction } from "../game/move.ts";
import type { GameRecord, HandRecord } from "../game/record.ts";
import { originOf, recordResult, recordWall, rulesOf, startOf, termsOf } from "../game/recording.ts";
import { WINDS } from "../tiles/tile.ts";
import { playerCommitment } from "../wall/commitment.ts";
import { deriveWall } from "../wall/origin.ts";
import { startsFromLastHand, whyNotForDuplicate } from "../wall/shuffles.ts";
import { explain } from "./reasons.ts";
import { describeResult } from "./result-text.ts";

export type Check =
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
  // These compare the record with what one client saw.
  | "promise"
  | "list"
  | "no-part"
  | "own-contribution"
  | "own-tiles";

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

/** A value can be left out by an honest server, when a connection fails at that moment. */
export const isFailure = ({ check }: Finding): boolean => check !== "left-out" && check !== "no-part";

/** Everything that is wrong with a record, or worth a warning. It needs nothing but the record. */
export function verifyGame(game: GameRecord): Finding[] {
  const { hands, rules, status } = game;
  const findings = hands.flatMap((hand, index): Finding[] => {
    if (hand.number === index + 1) return verifyHand(game, hand);
    return [findingOf(hand.number, "sequence", explain("hand-out-of-place", { due: index + 1 }))];
  });
  if (status === "finished" ? hands.length !== rules.hands : hands.length > rules.hands) {
    const why = explain("hand-count", { status, count: hands.length, due: rules.hands });
    findings.push(findingOf(Math.min(hands.length, rules.hands) + 1, "sequence", why));
  }
  return findings;
}

export function verifyHand(game: GameRecord, hand: HandRecord): Finding[] {
  const findings: Finding[] = [];
  const report = (check: Check, why: Explanation): void =>
    void findings.push(findingOf(hand.number, check, why));
  const { wall } = hand;
  const origin = originOf(termsOf(game, hand.number, wall.shuffle), wall);
  const derived = deriveWall(origin);
  const rebuilt = recordWall(derived);

  const misfit = whyNotThisOrigin(game, hand);
  if (misfit) report("origin", misfit);
  const wrongStart = whyNotThisStart(game, hand);
  if (wrongStart) report("start", wrongStart);
  if (rebuilt.commitment !== wall.commitment) report("commitment", explain("seed-not-committed"));
  for (const seat of origin.kind === "ceremony" ? WINDS : []) {
    const { commitment, value } = wall.contributions[seat] ?? {};
    if (value === undefined) {
      if (commitment) report("left-out", explain("value-left-out", { seat }));
    } else if (playerCommitment(origin.terms, seat, value) !== commitment) {
      report("contribution", explain("value-not-committed", { seat }));
    }
  }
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

/** A board ignores the seats' values, so each freedom in naming one would be a choice of walls for the server. */
function whyNotThisOrigin(
  { rules, hands }: GameRecord,
  { number, wall }: HandRecord,
): Explanation | undefined {
  const { board, contributions } = wall;
  const first = hands[0]?.wall.board;
  if (!board) return first && explain("board-missing");
  if (!rules.duplicate) return explain("board-not-duplicate");
  if (rules.flowers || whyNotForDuplicate(wall.shuffle)) return explain("board-settings");
  if (contributions.some(({ commitment, value }) => commitment ?? value))
    return explain("board-with-seat-values");
  if (board.values.join() !== board.values.toSorted().join()) return explain("board-values-unsorted");
  if (board.event !== first?.event || board.values.join() !== first.values.join())
    return explain("board-of-other-event");
  if (board.number !== first.number + number - 1 || (first.number - 1) % rules.hands !== 0)
    return explain("board-number", { board: board.number, hand: number });
  return undefined;
}

function verifyPlay(deal: Deal, hand: HandRecord, report: (check: Check, why: Explanation) => void): void {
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
  if (describeResult(recorded) !== describeResult(derived))
    report("score", explain("other-result", { recorded, derived }));
}
