// Where a wall came from. A wall is of one kind only, so it is checked by the rules of that kind alone.
import { parseTiles } from "../tiles/notation.ts";
import { type WallTerms, wallKey } from "./commitment.ts";
import { buildWall, type Wall } from "./wall.ts";

/** Neither field for a bot or an absent player; a commitment alone for a value that was never revealed. */
export interface Contribution {
  readonly commitment?: string;
  readonly value?: string;
}

/** Made at one table, from the server's seed and the seats' values. */
export interface CeremonyOrigin {
  readonly kind: "ceremony";
  readonly terms: WallTerms;
  readonly seed: string;
  /** By seat. */
  readonly contributions: readonly Contribution[];
}

/** Played at all tables of a duplicate event. Its terms name the event and the board, and no table adds to it. */
export interface BoardOrigin {
  readonly kind: "board";
  readonly terms: WallTerms;
  readonly seed: string;
  /** All that its entrants gave, in sorted order. */
  readonly values: readonly string[];
  /** By entrant: those of the values that were committed to as its round began. */
  readonly entrants?: readonly Contribution[];
}

/** The kinds that a server commits to before play. */
export type PromisedOrigin = CeremonyOrigin | BoardOrigin;

export type WallOrigin =
  | PromisedOrigin
  /** From a seed that a command was given. It proves nothing. */
  | { readonly kind: "seeded" }
  /** From another's log, and perhaps known only in part. */
  | { readonly kind: "imported" };

export interface WallFrom<Origin extends WallOrigin = WallOrigin> extends Wall {
  readonly origin: Origin;
}

export function deriveWall(origin: PromisedOrigin): WallFrom<PromisedOrigin> {
  const { terms } = origin;
  const start = terms.start === undefined ? undefined : parseTiles(terms.start);
  return { ...buildWall(originKey(origin), terms.shuffle, terms.flowers, start), origin };
}

/** The key of the random stream that shuffled this wall. */
export function originKey(origin: PromisedOrigin): Uint8Array {
  const values = origin.kind === "board" ? origin.values : origin.contributions.map(({ value }) => value);
  return wallKey(origin.terms, origin.seed, values);
}
