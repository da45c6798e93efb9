import { range, sum } from "../base/lists.ts";
import { COPIES, KIND_COUNT, KINDS, suitOf, type Tile } from "../tiles/tile.ts";
import { frozenTiles } from "../wall/hand-cut.ts";
import { PILE_COUNT, PILE_SIZE, withoutFlowers } from "../wall/piles.ts";

/** How alike two neighbours are: 9 for equal tiles, less with distance, 0 across suits. Honours are one suit. */
export function bond(a: Tile, b: Tile): number {
  return suitOf(a) === suitOf(b) ? 9 - Math.abs(a - b) : 0;
}

const BONDS = new Uint8Array(64 * KIND_COUNT).map((_, pair) => bond(pair >> 6, pair & 63));

/** The bonds within `tiles[from]` to `tiles[to - 1]`. */
export function energyOf(tiles: Uint8Array, from: number, to: number): number {
  let energy = 0;
  let previous = tiles[from] ?? 0;
  for (let place = from + 1; place < to; place++) {
    const tile = tiles[place] ?? 0;
    energy += BONDS[(previous << 6) | tile] ?? 0;
    previous = tile;
  }
  return energy;
}

/** The four pile energies of 136 tiles. */
export function energiesOf(tiles: Uint8Array): number[] {
  return range(PILE_COUNT).map((pile) => energyOf(tiles, pile * PILE_SIZE, (pile + 1) * PILE_SIZE));
}

/** The four pile energies of a wall as it was built. Flowers are passed over. */
export function pileEnergies(wall: readonly Tile[]): number[] {
  return energiesOf(Uint8Array.from(withoutFlowers(wall)));
}

/** The exact mean energy of a pile whose first kinds are mixed uniformly, and whose `frozen` tail stays sorted. */
function mixedEnergy(frozen: readonly Tile[]): number {
  const mixed = KINDS.slice(0, KIND_COUNT - frozen.length);
  const tiles = COPIES * mixed.length;
  const allPairs = sum(
    mixed.flatMap((a) => mixed.map((b) => COPIES * (COPIES - Number(a === b)) * bond(a, b))),
  );
  const [first] = frozen;
  const toTail = first === undefined ? 0 : sum(mixed.map((tile) => bond(tile, first))) / mixed.length;
  return (
    ((mixed.length - 1) * allPairs) / (tiles * (tiles - 1)) +
    toTail +
    energyOf(Uint8Array.from(frozen), 0, frozen.length)
  );
}

export const FAIR_MEAN_ENERGY = mixedEnergy([]);

/** Where a hand cut's mean pile energy settles after many passes, unless the cut is resonant. */
export function closedFormEnergy(cut: number): number {
  return mixedEnergy(frozenTiles(cut));
}

/** A cut that divides the moving part of a pile never mixes its blocks with each other. */
export function isResonant(cut: number): boolean {
  const moving = PILE_SIZE - frozenTiles(cut).length;
  return cut < moving && moving % cut === 0;
}
