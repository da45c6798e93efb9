// ALONG's base features, and those of the available actions. Seats are counted from the viewer's own.
import type { Position } from "../../analysis/position.ts";
import { at, countWhere, range } from "../../base/lists.ts";
import { DEALT_TILES } from "../../game/duplicate.ts";
import { tilesLeft } from "../../game/live-wall.ts";
import type { Move } from "../../game/move.ts";
import { seatAfter } from "../../game/state.ts";
import { heldTiles, type PlayerView, type SeatView } from "../../game/view.ts";
import { meldTiles } from "../../tiles/meld.ts";
import { COPIES, copiesOf, KINDS, WINDS, windTile } from "../../tiles/tile.ts";
import { PILE_SIZE } from "../../wall/piles.ts";
import type { FeatureGroup, Planes } from "./planes.ts";

const SUB_WALL = PILE_SIZE - DEALT_TILES;
/** How fast a discard fades, from the latest back and from the first on. */
const FADING = 0.7;

export const BASE: FeatureGroup<{ view: PlayerView; position: Position }> = {
  planes: COPIES + 7 + WINDS.length * 6,
  scalars: WINDS.length * 5,
  fill(planes, { view, position: { held, melds, unseen } }) {
    const { own, wall, prevalent } = view;
    for (const copies of range(COPIES)) planes.next(KINDS.filter((tile) => copiesOf(held, tile) > copies));
    planes.next([...heldTiles(own), ...melds.flatMap(meldTiles)], 0.5);
    planes.next(own.concealedKongs).next([own.drawn]);
    planes.next([windTile(own.seat)]).next([windTile(prevalent)]);
    planes.next(KINDS.filter((tile) => copiesOf(unseen, tile) === 0)).next();
    for (const tile of KINDS) planes.add(tile, copiesOf(unseen, tile) / 2);
    return WINDS.flatMap((steps) => {
      const seat = seatAfter(own.seat, steps);
      // A standard wall is nobody's own, so each seat is given a quarter of it.
      const left = wall.subWalls?.[seat] ?? Math.min(SUB_WALL, tilesLeft(wall) / 4);
      return [
        (2 * left) / SUB_WALL - 1,
        Math.max(0, 1 - left / 4),
        ...fillSeat(planes, at(view.seats, seat)),
      ];
    });
  },
};

function fillSeat(planes: Planes, { melds, discards }: SeatView): number[] {
  planes.next(melds.map(({ kind, tile }) => (kind === "chow" && tile !== undefined ? tile + 1 : undefined)));
  planes.next(melds.map(({ kind, tile }) => (kind === "pung" ? tile : undefined)));
  planes.next(melds.map(({ kind, tile }) => (kind === "kong" ? tile : undefined)));
  planes.next(discards).next();
  for (const [place, tile] of discards.entries()) planes.add(tile, FADING ** place);
  planes.next();
  for (const [place, tile] of discards.toReversed().entries()) planes.add(tile, FADING ** place);
  return [discards.length / 10, melds.length / 2, countWhere(melds, ({ kind }) => kind === "concealed-kong")];
}

export const AVAILABLE: FeatureGroup<{ view: PlayerView; options: readonly Move[] }> = {
  planes: 5,
  scalars: 3,
  fill(planes, { view: { offer, own }, options }) {
    const tilesOf = (...types: Move["type"][]): number[] =>
      options.flatMap(({ type, tile }) => (types.includes(type) ? (tile ?? offer?.tile ?? []) : []));
    const chowed = tilesOf("chow").flatMap((tile) => meldTiles({ kind: "chow", tile }));
    planes.next(tilesOf("discard")).next(tilesOf("pung"));
    planes.next(tilesOf("kong", "concealed-kong", "added-kong")).next([offer?.tile]);
    planes.next([...new Set(chowed)].filter((tile) => tile !== offer?.tile));
    return range(3, 1).map((steps) => Number(offer?.seat === seatAfter(own.seat, steps)));
  },
};
