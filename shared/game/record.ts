// A game is its settings, its seeds and its actions. docs/record.md describes the format.
import { hexToBytes } from "@noble/hashes/utils.js";
import { z } from "zod";
import { pileEnergies } from "../audit/energy.ts";
import { FAN_IDS } from "../scoring/fan.ts";
import { formatTile, formatWall, parseTile, parseTiles } from "../tiles/notation.ts";
import { WINDS } from "../tiles/tile.ts";
import { buildWall, type Shuffle, shuffleSchema } from "../wall/wall.ts";
import { dealHand } from "./draw.ts";
import { step } from "./engine.ts";
import { GAME_LENGTHS, prevalentWind } from "./match.ts";
import { parseAction } from "./move.ts";
import type { HandResult, HandState } from "./state.ts";

export const RECORD_FORMAT = "xipai-game";
export const RECORD_VERSION = 1;
/** Goes up whenever the same actions on the same wall could give another result. */
export const RULES_VERSION = 1;

const hex256 = z.string().regex(/^[0-9a-f]{64}$/, "must be 64 lower-case hex digits");

export const rulesSchema = z.object({
  hands: z.literal(GAME_LENGTHS, "a game has 1, 4, 8 or 16 hands"),
  flowers: z.boolean(),
});
export type Rules = z.output<typeof rulesSchema>;

const wallSchema = z.object({
  shuffle: shuffleSchema,
  seed: hex256,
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
      fan: z.array(z.object({ id: z.enum(FAN_IDS), count: z.int() })),
    })
    .optional(),
  payments: z.array(z.int()).length(4),
});
export type ResultRecord = z.output<typeof resultSchema>;

const playerSchema = z.object({ name: z.string(), bot: z.string().optional() });
export type PlayerRecord = z.output<typeof playerSchema>;

const handSchema = z.object({
  number: z.int().min(1).max(16),
  wall: wallSchema,
  actions: z.array(z.string()),
  result: resultSchema,
});
export type HandRecord = z.output<typeof handSchema>;

export const gameRecordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  rulesVersion: z.int().min(1),
  id: z.string(),
  startedAt: z.iso.datetime(),
  status: z.enum(["playing", "finished", "abandoned"]),
  rules: rulesSchema,
  players: z.array(playerSchema).length(4),
  /** Only hands that have ended. */
  hands: z.array(handSchema).max(16),
});
export type GameRecord = z.output<typeof gameRecordSchema>;

export function makeWall(seed: string, shuffle: Shuffle, flowers: boolean): WallRecord {
  const { tiles, dice } = buildWall(hexToBytes(seed), shuffle, flowers);
  return { shuffle, seed, tiles: formatWall(tiles), dice: [...dice], piles: pileEnergies(tiles) };
}

export function dealRecordedWall({ tiles, dice }: WallRecord, hand: number): HandState {
  return dealHand({ wall: { tiles: parseTiles(tiles), dice }, prevalent: prevalentWind(hand) });
}

export function replayHand({ number, wall, actions }: Omit<HandRecord, "result">): HandState {
  return actions.map(parseAction).reduce(step, dealRecordedWall(wall, number));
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
