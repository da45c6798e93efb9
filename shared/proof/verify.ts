import { XipaiError } from "../base/errors.ts";
import { step } from "../game/engine.ts";
import { parseAction } from "../game/move.ts";
import {
  dealRecordedWall,
  type GameRecord,
  type HandRecord,
  makeWall,
  type ResultRecord,
  recordResult,
  termsOf,
} from "../game/record.ts";
import type { HandState } from "../game/state.ts";
import { WIND_NAMES, WINDS } from "../tiles/tile.ts";
import { playerCommitment } from "../wall/commitment.ts";

export type Check =
  | "sequence"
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
  readonly detail: string;
}

/** A value can be left out by an honest server, when a connection fails at that moment. */
export const isFailure = ({ check }: Finding): boolean => check !== "left-out" && check !== "no-part";

/** Everything that is wrong with a record, or worth a warning. It needs nothing but the record. */
export function verifyGame(game: GameRecord): Finding[] {
  const { hands, rules, status } = game;
  const findings = hands.flatMap((hand, index): Finding[] => {
    if (hand.number === index + 1) return verifyHand(game, hand);
    return [{ hand: hand.number, check: "sequence", detail: `it stands where hand ${index + 1} should` }];
  });
  if (status === "finished" ? hands.length !== rules.hands : hands.length > rules.hands) {
    const detail = `the game is ${status} with ${hands.length} of ${rules.hands} hands`;
    findings.push({ hand: Math.min(hands.length, rules.hands) + 1, check: "sequence", detail });
  }
  return findings;
}

export function verifyHand(game: GameRecord, hand: HandRecord): Finding[] {
  const findings: Finding[] = [];
  const report = (check: Check, detail: string): void =>
    void findings.push({ hand: hand.number, check, detail });
  const { wall } = hand;
  const terms = termsOf(game, hand.number, wall.shuffle);
  const rebuilt = makeWall(terms, wall.seed, wall.contributions, wall.board);

  if (rebuilt.commitment !== wall.commitment)
    report("commitment", "the seed and settings are not those committed to");
  for (const seat of WINDS) {
    const { commitment, value } = wall.contributions[seat] ?? {};
    if (value === undefined || wall.board) {
      if (commitment)
        report("left-out", `${WIND_NAMES[seat]} committed to a value that the wall does not use`);
    } else if (playerCommitment(terms, seat, value) !== commitment) {
      report("contribution", `${WIND_NAMES[seat]}'s value is not the one committed to`);
    }
  }
  if (rebuilt.tiles !== wall.tiles) {
    const differs = [...rebuilt.tiles, ""].findIndex((character, index) => character !== wall.tiles[index]);
    report("wall", `the seed and contributions give another wall, from tile ${Math.floor(differs / 2) + 1}`);
  }
  for (const [check, field] of [
    ["dice", "dice"],
    ["energies", "piles"],
  ] as const) {
    const [recorded, derived] = [wall[field].join(" "), rebuilt[field].join(" ")];
    if (recorded !== derived) report(check, `recorded as ${recorded}, but derived as ${derived}`);
  }
  // Play on a wall that is not the true one proves nothing more.
  if (rebuilt.tiles === wall.tiles && rebuilt.dice.join() === wall.dice.join())
    verifyPlay(game, hand, report);
  return findings;
}

function verifyPlay(
  game: GameRecord,
  hand: HandRecord,
  report: (check: Check, detail: string) => void,
): void {
  let state: HandState = dealRecordedWall(game.rules, hand);
  for (const [index, text] of hand.actions.entries()) {
    try {
      state = step(state, parseAction(text));
    } catch (error) {
      if (!(error instanceof XipaiError)) throw error;
      report("actions", `action ${index + 1}: ${error.message}`);
      return;
    }
  }
  if (state.phase.kind !== "over") {
    report("actions", "they stop before the hand is over");
    return;
  }
  const [recorded, derived] = [hand.result, recordResult(state.phase.result)].map(describeResult);
  if (recorded !== derived) report("score", `recorded as ${recorded}, but the actions give ${derived}`);
}

export function describeResult({ win, payments }: ResultRecord): string {
  const paid = `payments ${payments.join(" ")}`;
  if (!win) return `a drawn hand, ${paid}`;
  const source = win.from === undefined ? "the wall" : WIND_NAMES[win.from];
  const fan = win.fan
    .map(({ id, count, points }) => `${id}${count === 1 ? "" : ` ×${count}`} ${points}`)
    .sort();
  return `${WIND_NAMES[win.seat]} winning ${win.total} on ${win.tile} from ${source} (${fan.join(", ")}), ${paid}`;
}
