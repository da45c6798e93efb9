// Between a Hand and its printed form in a record.
import { pileEnergies } from "../audit/energy.ts";
import { at } from "../base/lists.ts";
import { formatTile, formatWall, parseTile, parseTiles } from "../tiles/notation.ts";
import { WINDS } from "../tiles/tile.ts";
import { PROOF_VERSION, serverCommitment, type WallTerms } from "../wall/commitment.ts";
import type { PromisedOrigin, WallFrom } from "../wall/origin.ts";
import { sortedPiles } from "../wall/piles.ts";
import { type Shuffle, startsFromLastHand } from "../wall/shuffles.ts";
import { asTheyLay, lastState } from "./as-they-lay.ts";
import { type Hand, type HandAction, UNNAMED_SEATS } from "./hand.ts";
import { PLAYERS, playerAt, prevalentWind, seatOf } from "./match.ts";
import { momentsOf } from "./moments.ts";
import { formatAction, parseAction } from "./move.ts";
import type { GameRecord, HandRecord, ResultRecord, Rules, WallRecord } from "./record.ts";
import type { HandRules } from "./rules.ts";
import type { HandResult, HandState } from "./state.ts";

type GameHeader = Pick<GameRecord, "id" | "rules" | "rulesVersion">;
export type PrintedActions = Pick<HandRecord, "actions" | "by">;

export const versionOf = ({ version = 1 }: Rules): number => version;

export function rulesOf({ rulesVersion, rules }: Omit<GameHeader, "id">, hand: number): HandRules {
  const { scoring, duplicate } = rules;
  return { version: rulesVersion, prevalent: prevalentWind(hand), scoring, duplicate };
}

export function termsOf({ id, rules }: GameHeader, hand: number, shuffle: Shuffle): WallTerms {
  return { game: id, hand, shuffle, flowers: rules.flowers };
}

/** What a shuffle starts from, as `WallTerms` has it, after the hand `last`. Undefined if it is always the sorted piles. */
export function startOf(
  game: GameHeader,
  shuffle: Shuffle,
  last: HandRecord | undefined,
): string | undefined {
  if (!startsFromLastHand(shuffle)) return undefined;
  return formatWall(last ? asTheyLay(lastState(handFromRecord(game, last))) : [...sortedPiles()]);
}

/** `terms` name the game and its hand. A board's name its event and its number instead. */
export function originOf(
  terms: WallTerms,
  { seed, contributions, board, start }: Pick<WallRecord, "seed" | "contributions" | "board" | "start">,
): PromisedOrigin {
  if (!board) return { kind: "ceremony", terms: start ? { ...terms, start } : terms, seed, contributions };
  const { event: game, number: hand, values, entrants } = board;
  return { kind: "board", terms: { ...terms, game, hand }, seed, values, ...(entrants && { entrants }) };
}

export function recordWall({ tiles, dice, origin }: WallFrom<PromisedOrigin>): WallRecord {
  const { terms, seed } = origin;
  return {
    shuffle: terms.shuffle,
    ...(terms.start && { start: terms.start }),
    proofVersion: PROOF_VERSION,
    commitment: serverCommitment(terms, seed),
    seed,
    ...(origin.kind === "ceremony"
      ? { contributions: [...origin.contributions] }
      : {
          contributions: WINDS.map(() => ({})),
          board: {
            event: terms.game,
            number: terms.hand,
            values: [...origin.values],
            ...(origin.entrants && { entrants: [...origin.entrants] }),
          },
        }),
    tiles: formatWall(tiles),
    dice: [...dice],
    piles: pileEnergies(tiles),
  };
}

export function recordActions(actions: readonly HandAction[]): PrintedActions {
  const by = actions.map((action) => action.by);
  return { actions: actions.map(formatAction), ...(by.some((actor) => actor !== "unknown") && { by }) };
}

export function readActions({ actions, by }: PrintedActions): HandAction[] {
  return actions.map((text, index) => {
    // A spread here takes longer than the parsing.
    const { seat, move } = parseAction(text);
    return { seat, move, by: by?.[index] ?? "unknown" };
  });
}

export function recordResult({ win, foul, payments }: HandResult): ResultRecord & Pick<HandResult, "foul"> {
  return {
    ...(win && { win: { ...win, tile: formatTile(win.tile), fan: [...win.fan] } }),
    payments: [...payments],
    ...(foul && { foul }),
  };
}

export function readResult({ win, ...rest }: ResultRecord): HandResult {
  return { ...(win && { win: { ...win, tile: parseTile(win.tile) } }), ...rest };
}

export function recordHand(
  { seats, wall, actions, result }: Hand<PromisedOrigin>,
  number: number,
): HandRecord {
  const players = PLAYERS.map((player) => at(seats, seatOf(player, number)));
  return { number, players, wall: recordWall(wall), ...recordActions(actions), result: recordResult(result) };
}

/** Takes the record at its word. `verifyHand` checks it. */
export function handFromRecord(game: GameHeader, hand: HandRecord): Hand<PromisedOrigin> {
  const { number, players, wall, result } = hand;
  const origin = originOf(termsOf(game, number, wall.shuffle), wall);
  return {
    rules: rulesOf(game, number),
    seats: WINDS.map((seat) => at(players, playerAt(seat, number))),
    wall: { tiles: parseTiles(wall.tiles), dice: wall.dice, origin },
    actions: readActions(hand),
    result: readResult(result),
  };
}

/** Every state that the table showed, from the deal to the end. */
export function replayStates(
  rules: Rules,
  hand: Pick<HandRecord, "number" | "wall" | "actions">,
): HandState[] {
  return momentsOf({
    rules: rulesOf({ rulesVersion: versionOf(rules), rules }, hand.number),
    seats: UNNAMED_SEATS,
    wall: { tiles: parseTiles(hand.wall.tiles), dice: hand.wall.dice, origin: { kind: "imported" } },
    actions: readActions(hand),
  }).map(({ state }) => state);
}
