// The published record of a game: its hands, printed as JSON. docs/fairness.md describes the format.

import { z } from "zod";
import { FAN_IDS } from "../scoring/fan.ts";
import { SCORINGS } from "../scoring/reading.ts";
import { WINDS } from "../tiles/tile.ts";
import { PROOF_VERSION } from "../wall/commitment.ts";
import { shuffleSchema } from "../wall/shuffles.ts";
import { ACTORS } from "./hand.ts";
import { GAME_LENGTHS } from "./match.ts";

export const RECORD_FORMAT = "xipai-game";
export const RECORD_VERSION = 1;

export const hex256 = z.string().regex(/^[0-9a-f]{64}$/, "must be 64 lower-case hex digits");

export const rulesSchema = z.object({
  hands: z.literal(GAME_LENGTHS, "a game has 1, 4, 8 or 16 hands"),
  flowers: z.boolean(),
  scoring: z.enum(SCORINGS),
  /** Each seat draws from its own part of the wall. Absent for standard rules. */
  duplicate: z.boolean().optional(),
  /** Absent for a game that moves no rating. */
  rated: z.boolean().optional(),
  /** The record's `rulesVersion` again, for whoever is handed only these. 1 if absent. */
  version: z.int().min(1).optional(),
});
export type Rules = z.output<typeof rulesSchema>;

/** Ed25519: the public key, and the signature itself. Strict, since no signature covers itself. */
export const signatureSchema = z.strictObject({
  key: hex256,
  value: z.string().regex(/^[0-9a-f]{128}$/, "must be 128 lower-case hex digits"),
});
export type Signature = z.output<typeof signatureSchema>;

const contributionSchema = z.object({ commitment: hex256.optional(), value: hex256.optional() });

/** A wall that all tables of a duplicate event play. It is made from the event's values, and from no table's. */
const boardSchema = z.object({
  /** A digest of the event's id, which is a link that may be private. */
  event: z.string().regex(/^[0-9a-f]{32}$/),
  /** From 1, through all rounds. */
  number: z.int().min(1),
  /** Those given on entering and those revealed for its round, together in sorted order. */
  values: z.array(hex256),
  /** By number in the event: what each committed to and revealed as the round began. */
  entrants: z.array(contributionSchema).optional(),
});
export type BoardRecord = z.output<typeof boardSchema>;

const wallSchema = z.object({
  shuffle: shuffleSchema,
  /** For a shuffle that starts from the last hand: the 136 tiles that it started from. */
  start: z
    .string()
    .regex(/^([1-9][mps]|[1-7]z){136}$/, "must be 136 tiles in the long form")
    .optional(),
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

export const resultSchema = z.object({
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

const handSchema = z.object({
  number: z.int().min(1).max(16),
  /** Who sat down to this hand, by player. Bots and people can take each other's places between hands. */
  players: z.array(playerSchema).length(4),
  wall: wallSchema,
  actions: z.array(z.string()),
  /** Who made each action. Absent if that is not known for any. */
  by: z.array(z.enum(ACTORS)).optional(),
  result: resultSchema,
  /** Of the wall's promise. Absent for a hand from before promises were signed. */
  promise: signatureSchema.optional(),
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
