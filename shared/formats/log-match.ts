import type { Explanation, XipaiError } from "../base/errors.ts";
import type { Hand, Participant } from "../game/hand.ts";
import type { HandResult } from "../game/state.ts";
import type { Wall } from "../wall/wall.ts";
import { describeEnding, type Ending, endingOf } from "./ending.ts";
import type { FileFormat } from "./format.ts";
import type { Place } from "./place.ts";
import { explain } from "./reasons.ts";

/** A hand's place in its game. */
export interface InGame {
  /** The same for all hands of one game, once `joinGames` has seen those that came in files of their own. */
  readonly game: string;
  /** From 1 to 16. Players change seats by it, as `seatOf` says. */
  readonly number: number;
  /** By seat, before the hand. */
  readonly scores: readonly number[];
  /** Where a hand can be saved by itself: who sat at its table, and when it began, in ms. */
  readonly sitting?: { readonly table: string; readonly startedAt: number };
}

/** One hand of a file, as our engine plays it. */
export interface LogMatch {
  readonly format: FileFormat;
  readonly where: Place;
  readonly hand: Hand;
  readonly inGame?: InGame;
  /** For a hand of a game: the same in whatever file it is met. */
  readonly identity?: string;
  /** Of a record of ours: its players, in its order. */
  readonly players?: readonly Participant[];
  /** The log states the wall. Otherwise only the tiles that were taken are known. */
  readonly wallGiven?: boolean;
  /** The wall as it was built, where `hand.wall` had to be rearranged for the engine to give each seat its tiles. */
  readonly trueWall?: Wall;
  /** How the log disagrees with the engine, if it does. */
  readonly difference?: Explanation;
  /** Something that happened and that the engine cannot show, so that not every choice is as its player met it. */
  readonly remark?: Explanation;
}

/** A hand that is cut short, malformed or illegal. The error's message says where. */
export interface BrokenMatch {
  /** Absent if not even that could be told. */
  readonly format?: FileFormat;
  readonly error: XipaiError;
  /** How many hands it stands for, if not one. None, where they cannot be counted. */
  readonly hands?: number;
  /** Where the file is sound, and only its platform's rules keep the engine from playing the hand. */
  readonly sound?: Pick<LogMatch, "where" | "inGame" | "identity"> & { readonly wall: Wall };
}

/** In a row. Past this, the file is no log with some broken hands in it. */
export const MAX_BROKEN = 1000;

export const isBroken = (found: object): found is BrokenMatch => "error" in found;

export function compareEndings(logged: Ending, result: HandResult): Explanation | undefined {
  const played = endingOf(result);
  return describeEnding(logged) === describeEnding(played)
    ? undefined
    : explain("other-ending", { logged, played });
}
