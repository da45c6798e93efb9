// Every way to read a winning hand, by trial. It shares no code with shared/shape or the real scorer.
import { ascending } from "../../../shared/base/lists.ts";
import type { WinningHand } from "../../../shared/scoring/reading.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import {
  copiesIn,
  isHonor,
  isTerminalOrHonor,
  KINDS,
  SUIT_ORDERS,
  startsChow,
  type Tile,
  tileOf,
  without,
} from "../../../shared/tiles/tile.ts";

export interface Part {
  /** A kong is a pung of four tiles. */
  readonly kind: "chow" | "pung" | "pair" | "knitted-straight" | "orphans" | "honors-and-knitted";
  /** In ascending order. */
  readonly tiles: readonly Tile[];
  readonly claimed?: boolean;
}

export interface PlainReading extends WinningHand {
  /** Declared or not. */
  readonly parts: readonly Part[];
  readonly tiles: readonly Tile[];
  readonly chows: readonly Part[];
  readonly pungs: readonly Part[];
  readonly kongs: readonly Part[];
  readonly pairs: readonly Part[];
  /** The part that the winning tile is taken to complete. */
  readonly completed: Part;
}

export const KNITTED: readonly Tile[][] = SUIT_ORDERS.map((suits) =>
  suits.flatMap((suit, shift) => [1, 4, 7].map((rank) => tileOf(suit, rank + shift))).sort(ascending),
);

export const holdsAll = (tiles: readonly Tile[], wanted: readonly Tile[]): boolean =>
  wanted.every((tile) => copiesIn(tiles, tile) >= copiesIn(wanted, tile));

/** The lowest tile must start a chow, a pung or a pair. */
function splitIntoParts(sorted: readonly Tile[], pairs: number): Part[][] {
  const [tile] = sorted;
  if (tile === undefined) return pairs === 0 ? [[]] : [];
  const starts: Part[] = [{ kind: "pung", tiles: [tile, tile, tile] }];
  if (startsChow(tile)) starts.push({ kind: "chow", tiles: [tile, tile + 1, tile + 2] });
  if (pairs > 0) starts.push({ kind: "pair", tiles: [tile, tile] });
  return starts
    .filter(({ tiles }) => holdsAll(sorted, tiles))
    .flatMap((part) =>
      splitIntoParts(without(sorted, part.tiles), pairs - Number(part.kind === "pair")).map((rest) => [
        part,
        ...rest,
      ]),
    );
}

/** Of the unmelded tiles with the winning one. */
function splits(unsorted: readonly Tile[]): Part[][] {
  const tiles = unsorted.toSorted(ascending);
  const found = splitIntoParts(tiles, 1);
  for (const knitted of KNITTED.filter((straight) => holdsAll(tiles, straight))) {
    for (const rest of splitIntoParts(without(tiles, knitted), 1))
      found.push([{ kind: "knitted-straight", tiles: knitted }, ...rest]);
  }
  if (tiles.length < 14) return found;
  const kinds = new Set(tiles).size;
  if (tiles.every((tile) => copiesIn(tiles, tile) % 2 === 0)) found.push(...splitIntoParts(tiles, 7));
  if (kinds === 13 && tiles.every(isTerminalOrHonor)) found.push([{ kind: "orphans", tiles }]);
  if (kinds === 14 && KNITTED.some((knitted) => without(tiles, knitted).every(isHonor)))
    found.push([{ kind: "honors-and-knitted", tiles }]);
  return found;
}

/** A kind counts even if the hand has all four copies of it. */
export const waitingTiles = ({ concealed }: WinningHand): Tile[] =>
  KINDS.filter((tile) => splits([...concealed, tile]).length > 0);

/** For each way to split the hand, a reading for each part that could hold the winning tile. */
export function plainReadings(hand: WinningHand): PlainReading[][] {
  const declared = hand.melds.map(
    (meld): Part => ({
      kind: meld.kind === "chow" ? "chow" : "pung",
      tiles: meldTiles(meld),
      claimed: meld.kind !== "concealed-kong",
    }),
  );
  return splits([...hand.concealed, hand.win]).map((split) => {
    const parts = [...declared, ...split];
    const ofKind = (wanted: Part["kind"]): Part[] => parts.filter(({ kind }) => kind === wanted);
    return split
      .filter(({ tiles }) => tiles.includes(hand.win))
      .map((completed) => ({
        ...hand,
        parts,
        tiles: parts.flatMap(({ tiles }) => tiles),
        chows: ofKind("chow"),
        pungs: ofKind("pung"),
        kongs: ofKind("pung").filter(({ tiles }) => tiles.length === 4),
        pairs: ofKind("pair"),
        completed,
      }));
  });
}
