// The tiles in the calculator, and what each press does to them.
import { type Explanation, XipaiError } from "../../../shared/base/errors.ts";
import { ascending } from "../../../shared/base/lists.ts";
import { whySurplus } from "../../../shared/scoring/hand-input.ts";
import { refusal } from "../../../shared/scoring/reasons.ts";
import { readTypedHand, type Situation, splitWin } from "../../../shared/scoring/typed-hand.ts";
import { type Meld, type MeldKind, meldTiles } from "../../../shared/tiles/meld.ts";
import { formatMeld, formatTile, formatTiles } from "../../../shared/tiles/notation.ts";
import { isFlower, startsChow, type Tile } from "../../../shared/tiles/tile.ts";

export const HAND_SIZE = 14;

export type Addition = MeldKind | "tile";

export interface PickedHand {
  readonly melds: readonly Meld[];
  /** In sorted order. */
  readonly concealed: readonly Tile[];
  /** The tile that first filled the hand. It stays the winning one until it is itself taken back. */
  readonly win?: Tile;
}

export interface TypedPick {
  readonly hand: PickedHand;
  readonly situation: Partial<Situation>;
  readonly notes: readonly Explanation[];
}

export const NO_TILES: PickedHand = { melds: [], concealed: [] };

export const sizeOf = ({ melds, concealed, win }: PickedHand): number =>
  3 * melds.length + concealed.length + Number(win !== undefined);

const tilesOf = ({ melds, concealed, win }: PickedHand): Tile[] => [
  ...melds.flatMap(meldTiles),
  ...concealed,
  ...(win === undefined ? [] : [win]),
];

/** Undefined if there is no room or no copy left for it. */
export function withAdded(hand: PickedHand, kind: Addition, tile: Tile): PickedHand | undefined {
  const fills = hand.win === undefined && sizeOf(hand) === HAND_SIZE - 1;
  const loose = fills ? { win: tile } : { concealed: [...hand.concealed, tile].sort(ascending) };
  const next = { ...hand, ...(kind === "tile" ? loose : { melds: [...hand.melds, { kind, tile }] }) };
  const room = next.win === undefined ? HAND_SIZE - 1 : HAND_SIZE;
  const fits = sizeOf(next) <= room && (kind !== "chow" || startsChow(tile)) && !whySurplus(tilesOf(next));
  return fits ? next : undefined;
}

/** A typed hand may be unfinished, so that it can be finished by picking. Throws a XipaiError. */
export function pickTyped(text: string): TypedPick {
  const typed = readTypedHand(text);
  const { melds, loose, afterPlus, situation, notes } = typed;
  const hasWin = afterPlus ? afterPlus.length > 0 : loose.length + 3 * melds.length >= HAND_SIZE;
  const { concealed, win } = hasWin ? splitWin(typed) : { concealed: loose, win: undefined };
  const hand = { melds, concealed: concealed.toSorted(ascending), win };
  if (tilesOf(hand).some(isFlower)) throw refusal("impossible-hand", "flowers-in-win");
  const count = sizeOf(hand) + Number(win === undefined);
  if (count > HAND_SIZE) throw refusal("impossible-hand", "winning-hand-size", { count });
  const surplus = whySurplus(tilesOf(hand));
  if (surplus) throw new XipaiError("impossible-hand", surplus);
  return { hand, situation, notes };
}

export function formatPicked({ melds, concealed, win }: PickedHand): string {
  const parts = [
    ...melds.map(formatMeld),
    formatTiles(concealed),
    win === undefined ? "" : `+${formatTile(win)}`,
  ];
  return parts.filter(Boolean).join(" ");
}
