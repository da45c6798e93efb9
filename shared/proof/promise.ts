// What the server signs about a wall before anyone reveals a value.
import { z } from "zod";
import { type BoardRecord, hex256, signatureSchema, type WallRecord } from "../game/record.ts";
import type { WallTerms } from "../wall/commitment.ts";
import type { Contribution } from "../wall/origin.ts";
import { shuffleKey } from "../wall/shuffles.ts";
import { jsonDigest } from "./signature.ts";

/** By seat or by entrant, with "" for none. */
export const commitmentListSchema = z.array(hex256.or(z.literal("")));

export const signedPromiseSchema = z.object({
  game: z.string().regex(/^[\w-]{1,64}$/),
  hand: z.int().min(1),
  shuffle: z.string().regex(/^[\w -]{1,64}$/),
  commitment: hex256,
  /** For a wall that is made at one table. */
  players: commitmentListSchema.length(4).optional(),
  /** For a board: the digest of its `BoardList`, which can be long. */
  entrants: hex256.optional(),
  signature: signatureSchema,
});
export type SignedPromise = z.output<typeof signedPromiseSchema>;
export type WallPromise = Omit<SignedPromise, "signature">;

/** All that goes into a round's boards beside their seeds, fixed before anyone reveals. */
export interface BoardList {
  /** By entrant. */
  readonly commitments: readonly string[];
  /** The values that were given on entering, in sorted order. */
  readonly entries: readonly string[];
}

type Named = Pick<WallTerms, "game" | "hand" | "shuffle">;

export const commitmentsOf = (contributions: readonly Contribution[]): string[] =>
  contributions.map(({ commitment }) => commitment ?? "");

export const revealedValues = (contributions: readonly Contribution[]): string[] =>
  contributions.flatMap(({ value }) => value ?? []);

export function tablePromise(
  { game, hand, shuffle }: Named,
  commitment: string,
  list: readonly string[],
): WallPromise {
  return { game, hand, shuffle: shuffleKey(shuffle), commitment, players: [...list] };
}

export function boardPromise(
  { game, hand, shuffle }: Named,
  commitment: string,
  list: BoardList,
): WallPromise {
  const entrants = jsonDigest({ commitments: list.commitments, entries: list.entries });
  return { game, hand, shuffle: shuffleKey(shuffle), commitment, entrants };
}

/** A board's values, less one for each that was revealed. */
export function entryValues({ values, entrants = [] }: BoardRecord): string[] {
  const entries = [...values];
  for (const value of revealedValues(entrants)) {
    const index = entries.indexOf(value);
    if (index >= 0) entries.splice(index, 1);
  }
  return entries;
}

/** The promise that this wall keeps, as hand `hand` of game `game`. */
export function promiseKeptBy(game: string, hand: number, wall: WallRecord): WallPromise {
  const { shuffle, commitment, contributions, board } = wall;
  if (!board) return tablePromise({ game, hand, shuffle }, commitment, commitmentsOf(contributions));
  const list = { commitments: commitmentsOf(board.entrants ?? []), entries: entryValues(board) };
  return boardPromise({ game: board.event, hand: board.number, shuffle }, commitment, list);
}

/** Those that were asked to commit and reveal: the seats, or for a board the event's entrants. */
export const contributorsTo = ({ contributions, board }: WallRecord): readonly Contribution[] =>
  board ? (board.entrants ?? []) : contributions;
