// What a table writes down. The journal of a room is its last snapshot and the actions since.

import type { Actor } from "../../shared/game/hand.ts";
import type { Player } from "../../shared/game/match.ts";
import type { GameRecord, HandRecord, Signature } from "../../shared/game/record.ts";
import type { PrintedActions } from "../../shared/game/recording.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { Contribution } from "../../shared/wall/origin.ts";
import type { Shuffle } from "../../shared/wall/shuffles.ts";
import type { SavedChairs } from "./chairs.ts";
import type { Substitute, TableOrders } from "./orders.ts";
import type { TableTerms } from "./terms.ts";

export const SNAPSHOT_VERSION = 3;

/** The secrets of a hand that has not ended. */
export interface HandSnapshot extends PrintedActions {
  readonly shuffle: Shuffle;
  readonly seed: string;
  readonly contributions: readonly Contribution[];
  /** From when the list is closed. An earlier release signed none. */
  readonly promise?: Signature;
  readonly stage: "commit" | "reveal" | "dealt";
  /** By player, in milliseconds. */
  readonly reserves: readonly number[];
}

export interface Snapshot {
  readonly version: typeof SNAPSHOT_VERSION;
  readonly settings: Settings;
  readonly chairs: SavedChairs;
  readonly terms: TableTerms;
  readonly paused: boolean;
  /** Of a public room before its game: someone is there, or on their way, so a quick match may send others. */
  readonly attended?: boolean;
  /** Its finished hands are in the game's record. */
  readonly game?: {
    readonly id: string;
    readonly finished: boolean;
    readonly hand?: HandSnapshot;
    /** By player: the people who sat down to the hand that is shown. */
    readonly people?: readonly (string | null)[];
  };
}

/** A person at one hand of a game. */
export interface HandPerson {
  readonly number: number;
  readonly player: Player;
  readonly person: string;
  /**
   * In a rated game, by the hand's end. `left`: they had given up their seat, or were away and had been for most of
   * it. `never-came`: an event seated them, and they had not yet been to the table.
   */
  readonly absence?: "left" | "never-came";
}

export type JournalEntry =
  | { readonly type: "snapshot"; readonly snapshot: Snapshot }
  | {
      readonly type: "action";
      readonly action: string;
      readonly by?: Actor;
      readonly reserves: readonly number[];
    }
  /** A game has begun or changed. With a hand, that hand has ended, and its wall may be seen unless it is a board. */
  | {
      readonly type: "game";
      readonly game: GameRecord;
      readonly visibility: Settings["visibility"];
      readonly hand?: HandRecord;
    }
  /** Comes as their hand is dealt, and again before its end is written if any is absent. */
  | { readonly type: "people"; readonly gameId: string; readonly people: readonly HandPerson[] }
  /** An event's order has changed who holds a seat. */
  | ({ readonly type: "substitution"; readonly fromHand: number } & Omit<Substitute, "occupant">)
  | { readonly type: "closed" };

/** A snapshot, brought up to date with the actions after it, and its game's record. */
export interface SavedTable {
  readonly snapshot: Snapshot;
  readonly record?: GameRecord;
  /** They are stored with the event, and are no part of the journal. */
  readonly orders?: TableOrders;
  /** Goes up each time that the table is taken up again. */
  readonly epoch: number;
}
