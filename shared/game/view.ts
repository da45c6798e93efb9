import { at } from "../base/lists.ts";
import type { Scoring } from "../scoring/reading.ts";
import { type Meld, type MeldKind, meldTiles } from "../tiles/meld.ts";
import { COPIES, type Counts, countTiles, type Tile, WINDS, type Wind, without } from "../tiles/tile.ts";
import type { WallProgress } from "./live-wall.ts";
import type { HandResult, HandState, Offer, SeatState, TableMeld } from "./state.ts";

export interface MeldView extends Omit<TableMeld, "tile"> {
  readonly kind: MeldKind;
  /** Absent for a concealed kong until the hand is over. */
  readonly tile?: Tile;
}

export interface SeatView {
  /** Concealed tiles, with any just drawn. */
  readonly tileCount: number;
  /** The concealed tiles themselves, once the hand is over. */
  readonly shown: readonly Tile[];
  readonly melds: readonly MeldView[];
  readonly discards: readonly Tile[];
  /** The places in `discards` of those that were the tile just drawn. */
  readonly drawnDiscards?: readonly number[];
  readonly flowers: readonly Tile[];
}

/** What one seat alone knows. */
export interface OwnView {
  readonly seat: Wind;
  /** In sorted order, without the tile just drawn. */
  readonly concealed: readonly Tile[];
  readonly drawn?: Tile;
  /** In the order in which they were declared. */
  readonly concealedKongs: readonly Tile[];
}

export interface HandView {
  readonly prevalent: Wind;
  /** As released clients know it. To score a hand, take `scoringOf` the view. */
  readonly scoring: Exclude<Scoring, "green-book-1">;
  /** Only in a green-book game under rules version 1. */
  readonly firstGreenBook?: true;
  readonly dice: readonly number[];
  readonly wall: WallProgress;
  readonly seats: readonly SeatView[];
  /** Exactly one of these three is present. */
  readonly turn?: { readonly seat: Wind; readonly drew: boolean; readonly afterKong: boolean };
  readonly offer?: Offer;
  readonly result?: HandResult;
  readonly own?: OwnView;
}

const NO_TILES: readonly Tile[] = [];

export type PlayerView = HandView & { readonly own: OwnView };

/**
 * All that a seat may know or, with no seat, a spectator. Clients and bots get nothing else.
 * Fields are listed one by one, so that a secret added to the state stays out.
 */
export function viewOf(state: HandState): HandView;
export function viewOf(state: HandState, seat: Wind): PlayerView;
export function viewOf(state: HandState, seat?: Wind): HandView {
  const seats = state.seats.map((held) => seatView(held, state.phase.kind === "over"));
  return viewWith(state, seats, seat === undefined ? undefined : ownView(state, seat));
}

export function seatView(
  { concealed, melds, discards, drawnDiscards, flowers }: SeatState,
  over: boolean,
): SeatView {
  return {
    tileCount: concealed.length,
    shown: over ? concealed : NO_TILES,
    melds: melds.map((meld) => (meld.kind === "concealed-kong" && !over ? { kind: meld.kind } : meld)),
    discards,
    drawnDiscards,
    flowers,
  };
}

export function viewWith(
  { prevalent, scoring, wall, progress, phase }: HandState,
  seats: readonly SeatView[],
  own?: OwnView,
): HandView {
  const first = scoring === "green-book-1";
  return {
    prevalent,
    scoring: first ? "green-book" : scoring,
    firstGreenBook: first || undefined,
    dice: wall.dice,
    wall: progress,
    seats,
    turn:
      phase.kind === "turn"
        ? { seat: phase.seat, drew: phase.drawn !== undefined, afterKong: phase.afterKong }
        : undefined,
    offer:
      phase.kind === "claims"
        ? { seat: phase.seat, tile: phase.tile, fromKong: phase.fromKong, wasDrawn: phase.wasDrawn }
        : undefined,
    result: phase.kind === "over" ? phase.result : undefined,
    own,
  };
}

export function scoringOf({ scoring, firstGreenBook }: HandView): Scoring {
  return firstGreenBook ? "green-book-1" : scoring;
}

export function ownView({ seats, phase }: HandState, seat: Wind): OwnView {
  const { concealed, melds } = at(seats, seat);
  const drawn = phase.kind === "turn" && phase.seat === seat ? phase.drawn : undefined;
  return {
    seat,
    concealed: drawn === undefined ? concealed : without(concealed, [drawn]),
    drawn,
    concealedKongs: melds.filter((meld) => meld.kind === "concealed-kong").map((meld) => meld.tile),
  };
}

/** Concealed tiles with the one just drawn. */
export function heldTiles({ concealed, drawn }: OwnView): readonly Tile[] {
  return drawn === undefined ? concealed : [...concealed, drawn];
}

/** The viewer's melds, with the tiles of its concealed kongs filled in. */
export function ownMelds({ seats, own }: PlayerView): TableMeld[] {
  let kongs = 0;
  return at(seats, own.seat).melds.map((meld) => ({
    ...meld,
    tile: meld.tile ?? at(own.concealedKongs, kongs++),
  }));
}

/** Discards and exposed melds. */
export function tilesOnShow({ seats }: HandView): Tile[] {
  const isExposed = (meld: MeldView): meld is Meld => meld.kind !== "concealed-kong";
  // Bots ask at every move, and `flatMap` is several times slower.
  const tiles: Tile[] = [];
  for (const { discards, melds } of seats) {
    tiles.push(...discards);
    for (const meld of melds) if (isExposed(meld)) tiles.push(...meldTiles(meld));
  }
  return tiles;
}

/** The copies of each kind that the viewer cannot account for. */
export function unseenCounts(view: PlayerView): Counts {
  const kongs = view.own.concealedKongs.flatMap((tile) => meldTiles({ kind: "kong", tile }));
  return countTiles([...tilesOnShow(view), ...heldTiles(view.own), ...kongs]).map((seen) => COPIES - seen);
}

/** For replays: every hand face up, with a tile just drawn last. Never for a hand in play. */
export function openView(state: HandState): HandView {
  const seats = WINDS.map((seat) => {
    const { melds, discards, drawnDiscards, flowers } = at(state.seats, seat);
    const shown = heldTiles(ownView(state, seat));
    return { tileCount: shown.length, shown, melds, discards, drawnDiscards, flowers };
  });
  return { ...viewOf(state), seats };
}
