// What a table writes down. The journal of a room is its last snapshot and the actions since.

import type { BoardOrigin, Contribution, GameRecord, HandRecord } from "../../shared/game/record.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { EventPlace } from "../../shared/protocol/table-view.ts";
import type { Shuffle } from "../../shared/wall/shuffles.ts";
import type { SavedChairs } from "./chairs.ts";

export const SNAPSHOT_VERSION = 1;

/** The secrets of a hand that has not ended. */
export interface SavedHand {
  readonly shuffle: Shuffle;
  readonly seed: string;
  readonly contributions: readonly Contribution[];
  readonly stage: "commit" | "reveal" | "dealt";
  readonly actions: readonly string[];
  /** By player, in milliseconds. */
  readonly reserves: readonly number[];
}

/** What an event has settled for one of its tables. Its seats are fixed, and it has no host. */
export interface Booking {
  readonly place: EventPlace;
  readonly gameId: string;
  /** Whether anyone else in the event would be kept waiting. */
  readonly timed: boolean;
  /** In a duplicate event: a secret seed for each hand, and what all of them are mixed with. */
  readonly boards?: { readonly first: BoardOrigin; readonly seeds: readonly string[] };
}

export interface Snapshot {
  readonly version: typeof SNAPSHOT_VERSION;
  readonly settings: Settings;
  readonly chairs: SavedChairs;
  readonly startsOnArrival: boolean;
  readonly paused: boolean;
  readonly booking?: Booking;
  /** Its finished hands are in the game's record. */
  readonly game?: { readonly id: string; readonly finished: boolean; readonly hand?: SavedHand };
}

export type JournalEntry =
  | { readonly type: "snapshot"; readonly snapshot: Snapshot }
  | { readonly type: "action"; readonly action: string; readonly reserves: readonly number[] }
  /** A game has begun or changed. With a hand, that hand has ended, and its wall may be seen unless it is a board. */
  | {
      readonly type: "game";
      readonly game: GameRecord;
      readonly visibility: Settings["visibility"];
      readonly hand?: HandRecord;
      readonly event?: EventPlace;
    }
  | { readonly type: "closed" };

/** A snapshot, brought up to date with the actions after it, and its game's record. */
export interface SavedTable {
  readonly snapshot: Snapshot;
  readonly record?: GameRecord;
  /** Goes up each time that the table is taken up again. */
  readonly epoch: number;
}
