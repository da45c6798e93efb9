// A game is its settings, its seeds and its actions. docs/api.md describes the format.

import { z } from "zod";
import { pileEnergies } from "../audit/energy.ts";
import { FAN_IDS } from "../scoring/fan.ts";
import { SCORINGS } from "../scoring/reading.ts";
import { formatTile, formatWall, parseTile, parseTiles } from "../tiles/notation.ts";
import { WINDS } from "../tiles/tile.ts";
import { PROOF_VERSION, serverCommitment, type WallTerms, wallKey } from "../wall/commitment.ts";
import type { Shuffle } from "../wall/shuffles.ts";
import { shuffleSchema } from "../wall/shuffles.ts";
import { buildWall } from "../wall/wall.ts";
import { dealHand } from "./draw.ts";
import { statesFrom } from "./engine.ts";
import { GAME_LENGTHS, prevalentWind } from "./match.ts";
import { parseAction } from "./move.ts";
import type { HandResult, HandState } from "./state.ts";

export const RECORD_FORMAT = "xipai-game";
export const RECORD_VERSION = 1;
/** Goes up whenever the same actions on the same wall could give another result. */
export const RULES_VERSION = 1;

export const hex256 = z.string().regex(/^[0-9a-f]{64}$/, "must be 64 lower-case hex digits");

export const rulesSchema = z.object({
  hands: z.literal(GAME_LENGTHS, "a game has 1, 4, 8 or 16 hands"),
  flowers: z.boolean(),
  scoring: z.enum(SCORINGS),
  /** Each seat draws from its own part of the wall. Absent for standard rules. */
  duplicate: z.boolean().optional(),
});
export type Rules = z.output<typeof rulesSchema>;

/** Neither field for a bot or an absent player; a commitment alone for a value that was never revealed. */
const contributionSchema = z.object({ commitment: hex256.optional(), value: hex256.optional() });
export type Contribution = z.output<typeof contributionSchema>;

/** A wall that all tables of a duplicate event play. It is made from the event's values, and from no table's. */
const boardSchema = z.object({
  /** A digest of the event's id, which is a link that may be private. */
  event: z.string().regex(/^[0-9a-f]{32}$/),
  /** From 1, through all rounds. */
  number: z.int().min(1),
  values: z.array(hex256),
});
export type BoardOrigin = z.output<typeof boardSchema>;

const wallSchema = z.object({
  shuffle: shuffleSchema,
  proofVersion: z.literal(PROOF_VERSION),
  commitment: hex256,
  seed: hex256,
  /** By seat. */
  contributions: z.array(contributionSchema).length(4),
  board: boardSchema.optional(),
  tiles: z.string(),
  dice: z.array(z.int().min(1).max(6)).length(4),
  piles: z.array(z.int()).length(4),
});
export type WallRecord = z.output<typeof wallSchema>;

const resultSchema = z.object({
  win: z
    .object({
      seat: z.literal(WINDS),
      from: z.literal(WINDS).optional(),
      tile: z.string(),
      total: z.int(),
      fan: z.array(z.object({ id: z.enum(FAN_IDS), count: z.int(), points: z.int() })),
    })
    .optional(),
  payments: z.array(z.int()).length(4),
});
export type ResultRecord = z.output<typeof resultSchema>;

const playerSchema = z.object({ name: z.string(), bot: z.string().optional() });
export type PlayerRecord = z.output<typeof playerSchema>;

const handSchema = z.object({
  number: z.int().min(1).max(16),
  /** Who sat down to this hand, by player. Bots and people can take each other's places between hands. */
  players: z.array(playerSchema).length(4),
  wall: wallSchema,
  actions: z.array(z.string()),
  result: resultSchema,
});
export type HandRecord = z.output<typeof handSchema>;

export const gameRecordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  rulesVersion: z.int().min(1),
  id: z.string().regex(/^[\w-]{1,64}$/),
  startedAt: z.iso.datetime(),
  status: z.enum(["playing", "finished", "time-up", "abandoned"]),
  rules: rulesSchema,
  players: z.array(playerSchema).length(4),
  /** Only hands that have ended. */
  hands: z.array(handSchema).max(16),
});
export type GameRecord = z.output<typeof gameRecordSchema>;

export function termsOf({ id, rules }: GameRecord, hand: number, shuffle: Shuffle): WallTerms {
  return { game: id, hand, shuffle, flowers: rules.flowers };
}

/** What the server's commitment covers: a board is promised for its event, and not for one game. */
export function promisedTerms(terms: WallTerms, board?: BoardOrigin): WallTerms {
  return board ? { ...terms, game: board.event, hand: board.number } : terms;
}

export function makeWall(
  handTerms: WallTerms,
  seed: string,
  contributions: readonly Contribution[],
  board?: BoardOrigin,
): WallRecord {
  const terms = promisedTerms(handTerms, board);
  const key = wallKey(terms, seed, board?.values ?? WINDS.map((seat) => contributions[seat]?.value));
  const { tiles, dice } = buildWall(key, terms.shuffle, terms.flowers);
  return {
    shuffle: terms.shuffle,
    proofVersion: PROOF_VERSION,
    commitment: serverCommitment(terms, seed),
    seed,
    contributions: [...contributions],
    ...(board && { board }),
    tiles: formatWall(tiles),
    dice: [...dice],
    piles: pileEnergies(tiles),
  };
}

export function dealRecordedWall(
  rules: Rules,
  { number, wall }: Pick<HandRecord, "number" | "wall">,
): HandState {
  return dealHand({
    wall: { tiles: parseTiles(wall.tiles), dice: wall.dice },
    prevalent: prevalentWind(number),
    scoring: rules.duplicate && rules.scoring === "standard" ? "competition" : rules.scoring,
    duplicate: rules.duplicate,
  });
}

/** Every state that the table showed, from the deal to the end. */
export function replayStates(
  rules: Rules,
  hand: Pick<HandRecord, "number" | "wall" | "actions">,
): HandState[] {
  return statesFrom(dealRecordedWall(rules, hand), hand.actions.map(parseAction));
}

export function recordResult({ win, payments }: HandResult): ResultRecord {
  return {
    ...(win && { win: { ...win, tile: formatTile(win.tile), fan: [...win.fan] } }),
    payments: [...payments],
  };
}

export function readResult({ win, payments }: ResultRecord): HandResult {
  return { ...(win && { win: { ...win, tile: parseTile(win.tile) } }), payments };
}
