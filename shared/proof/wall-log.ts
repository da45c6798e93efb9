// The public log of walls: its leaves, its checkpoints, and what its routes answer. docs/fairness.md describes it.
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { z } from "zod";
import { countWhere } from "../base/lists.ts";
import { hex256, signatureSchema, type WallRecord } from "../game/record.ts";
import { shuffleKey } from "../wall/shuffles.ts";
import { leafHash } from "./merkle.ts";
import { contributorsTo, revealedValues } from "./promise.ts";
import { canonical } from "./signature.ts";

export const LEAVES_IN_A_PAGE = 1000;
/** A tree that needs a longer proof has more leaves than JSON's numbers can count. */
const LONGEST_PROOF = 54;

const count = z.int().min(0);

/** Checkpoints depend on these fields for ever. None may name a person, a room or a game. */
const leafSchema = z.strictObject({
  commitment: hex256,
  shuffle: z.string().regex(/^[\w -]{1,64}$/),
  tiles: z.string().regex(/^([1-9][mps]|[1-7]z|[1-8]f){136,144}$/, "must be a wall in the long form"),
  dice: z.array(z.int().min(1).max(6)).length(4),
  /** Of the values that were committed to. */
  used: count,
  leftOut: count,
});
export type Leaf = z.output<typeof leafSchema>;

export function leafOf(wall: WallRecord): Leaf {
  const { commitment, shuffle, tiles, dice } = wall;
  const contributors = contributorsTo(wall);
  return {
    commitment,
    shuffle: shuffleKey(shuffle),
    tiles,
    dice,
    used: revealedValues(contributors).length,
    leftOut: countWhere(contributors, (given) => Boolean(given.commitment && !given.value)),
  };
}

export const hashOfLeaf = (leaf: Leaf): string => leafHash(utf8ToBytes(canonical(leaf)));

/** Loose, since the signature covers any field that a later release adds. */
export const checkpointSchema = z.looseObject({
  size: count,
  root: hex256,
  /** Summed over all its leaves. */
  used: count,
  leftOut: count,
  signature: signatureSchema,
});
export type Checkpoint = z.output<typeof checkpointSchema>;

const proof = z.array(hex256).max(LONGEST_PROOF);

export const logHeadSchema = z.object({
  checkpoint: checkpointSchema,
  /** Some revealed walls are not in the log yet, as after an upgrade. */
  catchingUp: z.literal(true).optional(),
});
export type LogHead = z.output<typeof logHeadSchema>;

export const leafPageSchema = z.object({ leaves: z.array(leafSchema).max(LEAVES_IN_A_PAGE) });
export const consistencySchema = z.object({ proof });
/** Null if the tree of the size that was asked for has no such wall. */
export const inclusionSchema = z.object({ inclusion: z.object({ index: count, proof }).nullable() });
export type Inclusion = z.output<typeof inclusionSchema>["inclusion"];
