import { at, replaced } from "../base/lists.ts";
import type { ScoredFan } from "../scoring/find-fan.ts";
import type { Scoring } from "../scoring/reading.ts";
import type { Meld } from "../tiles/meld.ts";
import type { Tile, Wind } from "../tiles/tile.ts";
import type { Wall } from "../wall/wall.ts";
import type { WallProgress } from "./live-wall.ts";
import type { Move } from "./move.ts";

// Within a hand, a seat is named by its wind: seat 0 is East, the dealer.

export interface HandSetup {
  readonly wall: Wall;
  readonly prevalent: Wind;
  readonly scoring: Scoring;
  /** Each seat draws from its own part of a wall of 136 tiles, and the dice are not used. */
  readonly duplicate?: boolean;
}

export interface TableMeld extends Meld {
  /** Whose discard made it, and which tile that was. Absent for a concealed kong. */
  readonly from?: Wind;
  readonly claimed?: Tile;
  /** A kong that was a pung first. */
  readonly added?: boolean;
}

export interface SeatState {
  /** In sorted order, with any tile just drawn. */
  readonly concealed: readonly Tile[];
  readonly melds: readonly TableMeld[];
  /** Those that nobody took. */
  readonly discards: readonly Tile[];
  /** The places in `discards` of those that were the tile just drawn. Absent until there is one. */
  readonly drawnDiscards?: readonly number[];
  readonly flowers: readonly Tile[];
}

export interface Turn {
  readonly kind: "turn";
  readonly seat: Wind;
  /** Absent after a chow or pung. */
  readonly drawn?: Tile;
  /** The drawn tile replaces a kong's, with no flower in between. */
  readonly afterKong: boolean;
}

/** A tile that the other seats may claim: a discard, or the tile added to a pung. */
export interface Offer {
  readonly seat: Wind;
  readonly tile: Tile;
  readonly fromKong: boolean;
  /** A discard of the kind just drawn. At a real table everyone sees that it never entered the hand. */
  readonly wasDrawn?: true;
}

export interface Claims extends Offer {
  readonly kind: "claims";
  /** By seat. Empty for a seat that can do nothing; otherwise it ends with a pass. */
  readonly options: readonly (readonly Move[])[];
  readonly answers: readonly (Move | undefined)[];
}

export interface Win {
  readonly seat: Wind;
  /** The seat that discarded the tile or was robbed of it. Absent when self-drawn. */
  readonly from?: Wind;
  readonly tile: Tile;
  readonly total: number;
  readonly fan: readonly ScoredFan[];
}

export interface HandResult {
  /** Absent when the hand is drawn or fouled. */
  readonly win?: Win;
  /** Only a program that plays through the Botzone protocol can foul. `code` is the judge's. */
  readonly foul?: {
    readonly seat: Wind;
    readonly code: string;
    /** Whether a tile had just been drawn. If not, the draw that the last action leads to never happened. */
    readonly onDraw: boolean;
  };
  /** By seat. */
  readonly payments: readonly number[];
}

export interface Over {
  readonly kind: "over";
  readonly result: HandResult;
}

/** Never changed in place: every step gives a new state. */
export interface HandState extends Omit<HandSetup, "duplicate"> {
  readonly progress: WallProgress;
  readonly seats: readonly SeatState[];
  readonly phase: Turn | Claims | Over;
}

export function seatAfter(seat: Wind, steps = 1): Wind {
  return ((seat + steps) % 4) as Wind;
}

/** How many turns after `from` the seat plays: 0 to 3. */
export function turnsAfter(from: Wind, seat: Wind): number {
  return (seat - from + 4) % 4;
}

// Changes list every field: spreading objects would triple the time of a hand.

export function change(
  state: HandState,
  { progress = state.progress, seats = state.seats, phase = state.phase }: Partial<HandState>,
): HandState {
  return { wall: state.wall, prevalent: state.prevalent, scoring: state.scoring, progress, seats, phase };
}

export function changeSeat(
  state: HandState,
  seat: Wind,
  changes: (old: SeatState) => Partial<SeatState>,
): HandState {
  const old = at(state.seats, seat);
  const {
    concealed = old.concealed,
    melds = old.melds,
    discards = old.discards,
    drawnDiscards = old.drawnDiscards,
    flowers = old.flowers,
  } = changes(old);
  return change(state, {
    seats: replaced(state.seats, seat, { concealed, melds, discards, drawnDiscards, flowers }),
  });
}

export function turnOf(seat: Wind, drawn?: Tile, afterKong = false): Turn {
  return { kind: "turn", seat, drawn, afterKong };
}

export function endWith(state: HandState, result: HandResult): HandState {
  return change(state, { phase: { kind: "over", result } });
}
