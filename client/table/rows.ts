// A seat's hand and melds as rows of tiles, before they are put anywhere.
import { at, range, sum } from "../../shared/base/lists.ts";
import { turnsAfter } from "../../shared/game/state.ts";
import type { HandView, MeldView } from "../../shared/game/view.ts";
import { meldTiles } from "../../shared/tiles/meld.ts";
import { copiesIn, type Tile, type Wind, without } from "../../shared/tiles/tile.ts";
import { TILE_LENGTH } from "./geometry.ts";

export interface Slot {
  readonly key: string;
  readonly role: "hand" | "meld";
  /** Absent when face down. */
  readonly tile?: Tile;
  /** Holds the place of a tile that is yet to be drawn, so that the row does not jump. */
  readonly empty?: boolean;
  readonly sideways?: boolean;
  /** In tile widths. */
  readonly gapBefore: number;
  readonly scale: number;
  /** The tile that everyone is looking at. */
  readonly latest?: boolean;
}

const DRAWN_GAP = 0.35;

export function slotLength({ sideways, scale }: Slot): number {
  return (sideways ? TILE_LENGTH : 1) * scale;
}

export function rowLength(slots: readonly Slot[]): number {
  return sum(slots.map((slot) => slot.gapBefore + slotLength(slot)));
}

/** Concealed tiles in order, then the drawn or winning tile apart. Its place is kept when there is none. */
export function handSlots(view: HandView, seat: Wind): Slot[] {
  const { tileCount, shown } = at(view.seats, seat);
  const win = view.result?.win?.seat === seat ? view.result.win : undefined;
  const drew = view.turn?.seat === seat && view.turn.drew;
  const own = view.own?.seat === seat && !view.result ? view.own : undefined;
  const apart = win?.tile ?? own?.drawn ?? (drew ? shown.at(-1) : undefined);
  const known =
    own?.concealed ?? (drew ? shown.slice(0, -1) : without(shown, apart === undefined ? [] : [apart]));
  const tiles: (Tile | undefined)[] =
    known.length > 0
      ? [...known, ...(apart === undefined ? [] : [apart])]
      : range(tileCount).map(() => undefined);

  const slots = tiles.map((tile, index): Slot => {
    const last = index === tiles.length - 1;
    // A face keeps its key while the hand is sorted around it.
    const name = tile === undefined ? `back${index}` : `${tile}.${copiesIn(known.slice(0, index), tile)}`;
    const gapBefore = last && (drew || win) ? DRAWN_GAP : 0;
    return {
      key: `hand:${seat}:${name}`,
      role: "hand",
      tile,
      gapBefore,
      scale: 1,
      latest: last && win !== undefined,
    };
  });
  if (drew || win) return slots;
  const spare = tileCount % 3 === 1 ? 1 : 0;
  return [...slots, { key: "", role: "hand", empty: true, gapBefore: DRAWN_GAP, scale: spare }];
}

export function meldSlots(view: HandView, seat: Wind, scale: number): Slot[] {
  const ownKongs = view.own?.seat === seat ? [...view.own.concealedKongs] : [];
  return at(view.seats, seat).melds.flatMap((meld, index) => {
    const tile = meld.kind === "concealed-kong" ? (ownKongs.shift() ?? meld.tile) : meld.tile;
    const robbable =
      view.offer?.fromKong && view.offer.seat === seat && view.offer.tile === tile && meld.added;
    return arrange({ ...meld, tile }, seat).map((part, place) => ({
      ...part,
      key: `meld:${seat}:${index}:${place}`,
      role: "meld" as const,
      gapBefore: place === 0 ? 0.25 : 0,
      scale,
      latest: robbable && part.sideways,
    }));
  });
}

/** The claimed tile lies sideways, on the side that it came from. */
function arrange(
  { kind, tile, from, claimed, added }: MeldView,
  seat: Wind,
): Pick<Slot, "tile" | "sideways">[] {
  if (tile === undefined || from === undefined || claimed === undefined) return [{}, { tile }, { tile }, {}];
  const turned = added ? [claimed, claimed] : [claimed];
  const upright = without(meldTiles({ kind, tile }), turned).map((part) => ({ tile: part }));
  const place = at([0, upright.length, 1, 0], turnsAfter(seat, from));
  return [
    ...upright.slice(0, place),
    ...turned.map((part) => ({ tile: part, sideways: true })),
    ...upright.slice(place),
  ];
}
