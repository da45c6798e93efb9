import { tilesLeft } from "../game/live-wall.ts";
import type { Move } from "../game/move.ts";
import { claimedMeld } from "../game/placing.ts";
import { heldTiles, ownMelds, type PlayerView, scoringOf, unseenCounts } from "../game/view.ts";
import type { Scoring } from "../scoring/reading.ts";
import { type Meld, meldTiles } from "../tiles/meld.ts";
import { addCopies, COPIES, type Counts, countTiles, type Tile, type Wind } from "../tiles/tile.ts";

/** All that analysis knows. It is made from one seat's view, so that nothing hidden can enter. */
export interface Position {
  /** Concealed tiles: 13 less three for each meld, or one more before a discard. */
  readonly held: Counts;
  readonly melds: readonly Meld[];
  /** The copies that may still be drawn or claimed. */
  readonly unseen: Counts;
  readonly seat: Wind;
  readonly prevalent: Wind;
  readonly scoring?: Scoring;
}

export function positionOf(view: PlayerView): Position {
  const { own, prevalent } = view;
  return {
    held: countTiles(heldTiles(own)),
    melds: ownMelds(view),
    unseen: unseenCounts(view),
    seat: own.seat,
    prevalent,
    scoring: scoringOf(view),
  };
}

interface KnownTiles extends Partial<Pick<Position, "melds" | "seat" | "prevalent" | "scoring">> {
  readonly concealed: readonly Tile[];
  /** Discards, and other players' melds. */
  readonly seen?: readonly Tile[];
}

export function positionFrom({
  concealed,
  melds = [],
  seen = [],
  seat = 0,
  prevalent = 0,
  scoring,
}: KnownTiles): Position {
  const unseen = countTiles([...concealed, ...melds.flatMap(meldTiles), ...seen]).map(
    (copies) => COPIES - copies,
  );
  return { held: countTiles(concealed), melds, unseen, seat, prevalent, scoring };
}

export const isConcealed = ({ melds }: Position): boolean =>
  melds.every(({ kind }) => kind === "concealed-kong");

/** Equal for equal positions, and only for those. */
export function keyOf({ held, melds, unseen, seat, prevalent, scoring }: Position): string {
  const counts = (copies: Counts): string => Reflect.apply(String.fromCharCode, undefined, copies);
  return `${counts(held)}${counts(unseen)}${melds.map(({ kind, tile }) => kind + tile)} ${seat}${prevalent}${scoring}`;
}

export function turnsLeft({ wall, own }: PlayerView): number {
  const share = tilesLeft(wall) / 4;
  return Math.min(share, wall.subWalls?.[own.seat] ?? share);
}

/** The position after a chow, a pung or any kong. */
export function afterMeld(position: Position, move: Move, offered?: Tile): Position {
  const { melds, unseen, seat, prevalent, scoring } = position;
  const tile = move.tile ?? offered ?? 0;
  const added = move.type === "added-kong";
  const meld: Meld =
    offered === undefined ? { kind: added ? "kong" : "concealed-kong", tile } : claimedMeld(move, offered);
  const held = position.held.slice();
  if (offered !== undefined) addCopies(held, offered, 1);
  for (const part of added ? [tile] : meldTiles(meld)) addCopies(held, part, -1);
  const others = added ? melds.filter((other) => other.kind !== "pung" || other.tile !== tile) : melds;
  return { held, melds: [...others, meld], unseen, seat, prevalent, scoring };
}
