import type { BotName } from "../bots/names.ts";
import type { Participant } from "../game/hand.ts";
import type { Player } from "../game/match.ts";
import type { Signature } from "../game/record.ts";
import type { HandView, OwnView } from "../game/view.ts";
import type { Shuffle } from "../wall/shuffles.ts";
import type { Settings } from "./settings.ts";

export interface ChairView {
  /** Absent while the chair is empty. */
  readonly name?: string;
  readonly bot?: BotName;
  readonly connected: boolean;
  /** No person holds it, so a newcomer may. */
  readonly open: boolean;
  /** Its person will not be back. A stand-in plays under their name, until a bot takes over at the next deal. */
  readonly gone?: "left" | "removed";
  /** For the first game, or for a rematch. */
  readonly ready: boolean;
  readonly score: number;
  /** Sent to this player alone. */
  readonly own?: OwnView;
}

export interface GameView {
  readonly id: string;
  /** From 1. */
  readonly handNumber: number;
  /** Who sat down to this hand, by player. Once it is over, someone else may be in their chair. */
  readonly players: readonly Participant[];
  /** The shuffle of this hand, which the settings may already have left behind. */
  readonly shuffle: Shuffle;
  /** The server's commitment to this hand's seed and shuffle. */
  readonly commitment: string;
  /** The players' commitments by seat, "" for none. Empty until the list is closed. */
  readonly commitments: readonly string[];
  /** The signature of this wall's promise. It comes with the list. */
  readonly promise?: Signature;
  /** Absent while the wall is being made. */
  readonly hand?: Omit<HandView, "own">;
  /** This wall's pile energies, once the hand is over. Never in a duplicate event, where others may still be playing it. */
  readonly piles: readonly number[];
}

/** Which table of an event a room is. */
export interface EventPlace {
  readonly id: string;
  readonly round: number;
  readonly table: number;
  /** In milliseconds since 1970. A hand that ends after this is the last. */
  readonly endsAt?: number;
  /** When a host paused the table, which stops that time running. */
  readonly pausedAt?: number;
  /** A host has made the next hand to end the last. */
  readonly lastHand?: boolean;
  /** Goes up when the event's report has something new for this table, such as an announcement. */
  readonly news?: number;
}

/** A room's state, as `state.toJSON()` gives it to a client. */
export interface TableView {
  readonly phase: "waiting" | "playing" | "finished";
  /** Why play stands still, if it does. */
  readonly paused?: "players" | "restart" | "storage" | "referee";
  readonly settings: Settings;
  readonly host?: Player;
  readonly players: readonly ChairView[];
  readonly game?: GameView;
  readonly event?: EventPlace;
}
