import { XipaiError } from "../base/errors.ts";
import { step } from "../game/engine.ts";
import { type Deal, firstState, UNNAMED_SEATS } from "../game/hand.ts";
import { parseAction } from "../game/move.ts";
import type { GameRecord, HandRecord, ResultRecord } from "../game/record.ts";
import { originOf, recordResult, recordWall, rulesOf, startOf, termsOf } from "../game/recording.ts";
import { WIND_NAMES, WINDS } from "../tiles/tile.ts";
import { playerCommitment } from "../wall/commitment.ts";
import { deriveWall } from "../wall/origin.ts";
import { startsFromLastHand, whyNotForDuplicate } from "../wall/shuffles.ts";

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
  const origin = originOf(termsOf(game, hand.number, wall.shuffle), wall);
  const derived = deriveWall(origin);
  const rebuilt = recordWall(derived);

  const misfit = whyNotThisOrigin(game, hand);
  if (misfit) report("origin", misfit);
  const wrongStart = whyNotThisStart(game, hand);
  if (wrongStart) report("start", wrongStart);
  if (rebuilt.commitment !== wall.commitment)
    report("commitment", "the seed and settings are not those committed to");
  for (const seat of origin.kind === "ceremony" ? WINDS : []) {
    const { commitment, value } = wall.contributions[seat] ?? {};
    if (value === undefined) {
      if (commitment)
        report("left-out", `${WIND_NAMES[seat]} committed to a value that the wall does not use`);
    } else if (playerCommitment(origin.terms, seat, value) !== commitment) {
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
    const [recorded, due] = [wall[field].join(" "), rebuilt[field].join(" ")];
    if (recorded !== due) report(check, `recorded as ${recorded}, but derived as ${due}`);
  }
  // Play on a wall that is not the true one proves nothing more.
  if (rebuilt.tiles === wall.tiles && rebuilt.dice.join() === wall.dice.join())
    verifyPlay({ rules: rulesOf(game, hand.number), seats: UNNAMED_SEATS, wall: derived }, hand, report);
  return findings;
}

function whyNotThisStart(game: GameRecord, { number, wall }: HandRecord): string | undefined {
  if (!startsFromLastHand(wall.shuffle))
    return wall.start && "this shuffle starts from sorted piles, and from no others";
  if (game.rules.duplicate) return "duplicate rules have no shuffle that starts from the last hand";
  const last = game.hands.find((hand) => hand.number === number - 1);
  if (number > 1 && !last) return "the shuffle starts from the hand before, which the record lacks";
  try {
    if (wall.start === startOf(game, wall.shuffle, last)) return undefined;
  } catch (error) {
    if (!(error instanceof XipaiError)) throw error;
    return "the shuffle starts from the hand before, which cannot be replayed";
  }
  return `the shuffle did not start from ${last ? "the tiles as the hand before left them" : "sorted piles"}`;
}

/** A board ignores the seats' values, so each freedom in naming one would be a choice of walls for the server. */
function whyNotThisOrigin({ rules, hands }: GameRecord, { number, wall }: HandRecord): string | undefined {
  const { board, contributions } = wall;
  const first = hands[0]?.wall.board;
  if (!board) return first && "the game's first wall is a board of an event, and this one is not";
  if (!rules.duplicate) return "the wall is a board of an event, but the game is not under duplicate rules";
  if (rules.flowers || whyNotForDuplicate(wall.shuffle))
    return "the wall is a board of an event, but no event has flowers, or a shuffle that leaves tiles unmoved";
  if (contributions.some(({ commitment, value }) => commitment ?? value))
    return "the wall is a board of an event, but seats gave it values, which a board ignores";
  if (board.values.join() !== board.values.toSorted().join())
    return "the board's values are not in sorted order";
  if (board.event !== first?.event || board.values.join() !== first.values.join())
    return "the wall is not of the same event, and from the same values, as the game's first";
  if (board.number !== first.number + number - 1 || (first.number - 1) % rules.hands !== 0)
    return `board ${board.number} cannot be hand ${number} of its round`;
  return undefined;
}

function verifyPlay(deal: Deal, hand: HandRecord, report: (check: Check, detail: string) => void): void {
  let state = firstState(deal);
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
  if (hand.by && hand.by.length !== hand.actions.length)
    report("actions", `there are ${hand.actions.length}, but it says who made ${hand.by.length}`);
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
