import { heldTiles, ownMelds, type PlayerView, unseenCounts } from "../game/view.ts";
import type { Scoring } from "../scoring/reading.ts";
import { type Meld, meldTiles } from "../tiles/meld.ts";
import { COPIES, type Counts, countTiles, type Tile, type Wind } from "../tiles/tile.ts";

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
  const { own, prevalent, scoring } = view;
  return {
    held: countTiles(heldTiles(own)),
    melds: ownMelds(view),
    unseen: unseenCounts(view),
    seat: own.seat,
    prevalent,
    scoring,
  };
}

export interface TypedPosition extends Partial<Pick<Position, "melds" | "seat" | "prevalent" | "scoring">> {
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
}: TypedPosition): Position {
  const unseen = countTiles([...concealed, ...melds.flatMap(meldTiles), ...seen]).map(
    (copies) => COPIES - copies,
  );
  return { held: countTiles(concealed), melds, unseen, seat, prevalent, scoring };
}

export const isConcealed = ({ melds }: Position): boolean =>
  melds.every(({ kind }) => kind === "concealed-kong");
