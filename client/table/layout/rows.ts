// A seat's flowers, hand and melds as rows of tiles, before they are put anywhere.
import { at, range, sum } from "../../../shared/base/lists.ts";
import { turnsAfter } from "../../../shared/game/state.ts";
import { type HandView, type MeldView, ownMelds } from "../../../shared/game/view.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { copiesIn, type Tile, type Wind, without } from "../../../shared/tiles/tile.ts";
import { TILE_LENGTH } from "./piece.ts";

export interface Slot {
  readonly key: string;
  readonly role: "hand" | "meld" | "flower";
  /** Absent when the viewer does not see it. */
  readonly face?: Tile;
  /** The tile just drawn, or won on, which stands apart from the hand. */
  readonly apart?: boolean;
  /** Which of the seat's melds it is in. */
  readonly meld?: number;
  readonly sideways?: boolean;
  /** The tile that everyone is looking at. */
  readonly latest?: boolean;
  /** In tile widths, from the start of the row to the middle of the tile. */
  readonly along: number;
}

export interface Row {
  readonly slots: readonly Slot[];
  /** In tile widths. */
  readonly length: number;
}

const DRAWN_GAP = 0.4;
const MELD_GAP = 0.25;
/** Wide enough that a standing hand does not hide what lies behind it. */
const HAND_GAP = 0.9;

/** Concealed tiles in order, then the drawn or winning tile. Its place is kept when there is none, so that the row does not jump. */
export function handRow(view: HandView, seat: Wind): Row {
  const { tileCount, shown } = at(view.seats, seat);
  const win = view.result?.win?.seat === seat ? view.result.win : undefined;
  const drew = view.turn?.seat === seat && view.turn.drew;
  const own = view.own?.seat === seat && !view.result ? view.own : undefined;
  const apart = win?.tile ?? own?.drawn ?? (drew ? shown.at(-1) : undefined);
  const known =
    own?.concealed ?? (drew ? shown.slice(0, -1) : without(shown, apart === undefined ? [] : [apart]));
  const faces: (Tile | undefined)[] =
    known.length > 0
      ? [...known, ...(apart === undefined ? [] : [apart])]
      : range(tileCount).map(() => undefined);

  const slots = faces.map((face, index): Slot => {
    const isApart = index === faces.length - 1 && (drew || win !== undefined);
    // A face keeps its key while the hand is sorted around it.
    const name = face === undefined ? `back${index}` : `${face}.${copiesIn(known.slice(0, index), face)}`;
    return {
      key: `hand:${seat}:${name}`,
      role: "hand",
      face,
      apart: isApart,
      latest: isApart && win !== undefined,
      along: index + 0.5 + (isApart ? DRAWN_GAP : 0),
    };
  });
  return { slots, length: tileCount + Number(tileCount % 3 === 1) + DRAWN_GAP };
}

export function flowerRow(view: HandView, seat: Wind): Row {
  const slots = at(view.seats, seat).flowers.map(
    (face, index): Slot => ({ key: `flower:${face}`, role: "flower", face, along: index + 0.5 }),
  );
  return { slots, length: slots.length && slots.length + HAND_GAP };
}

/** The first meld is at the right end, so that a later one moves none. */
export function meldRow(view: HandView, seat: Wind): Row {
  const { own } = view;
  const melds: readonly MeldView[] =
    own?.seat === seat ? ownMelds({ ...view, own }) : at(view.seats, seat).melds;
  const parts = melds
    .map((meld, index) => {
      const robbable = view.offer?.fromKong && view.offer.seat === seat && view.offer.tile === meld.tile;
      return arrange(meld, seat).map(({ name, ...part }, place) => ({
        ...part,
        key: `meld:${seat}:${index}:${name}`,
        meld: index,
        latest: robbable && name === "added",
        width: part.sideways ? TILE_LENGTH : 1,
        gap: place === 0 ? (index === melds.length - 1 ? HAND_GAP : MELD_GAP) : 0,
      }));
    })
    .reverse()
    .flat();
  const endOf = (count: number): number => sum(parts.slice(0, count).map(({ gap, width }) => gap + width));
  return {
    slots: parts.map(({ width, gap: _, ...part }, index) => ({
      ...part,
      role: "meld",
      along: endOf(index + 1) - width / 2,
    })),
    length: endOf(parts.length),
  };
}

type MeldPart = Pick<Slot, "face" | "sideways"> & { readonly name: string };

/** The claimed tile lies sideways, on the side that it came from. */
function arrange({ kind, tile, from, claimed, added }: MeldView, seat: Wind): MeldPart[] {
  if (tile === undefined || from === undefined || claimed === undefined)
    return [undefined, tile, tile, undefined].map((face, place) => ({ name: String(place), face }));
  const turned = added ? ["claimed", "added"] : ["claimed"];
  const upright = without(
    meldTiles({ kind, tile }),
    turned.map(() => claimed),
  ).map((face, place) => ({ name: String(place), face }));
  const place = at([0, upright.length, 1, 0], turnsAfter(seat, from));
  return upright.toSpliced(place, 0, ...turned.map((name) => ({ name, face: claimed, sideways: true })));
}
