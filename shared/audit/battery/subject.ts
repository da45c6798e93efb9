// What a check counts, as data, so that a page can put it in either language.
import type { Tile, Wind } from "../../tiles/tile.ts";

export type NamedClass =
  "characters" | "dots" | "bamboo" | "honors" | "winds" | "dragons" | "terminals-and-honors" | "flowers";
export type TileClass =
  { readonly name: NamedClass } | { readonly ranks: readonly number[] } | { readonly tile: Tile };

export type Region =
  | { readonly part: "upper-layer" | "middle-half" }
  /** From 1. `every-fourth` starts at that place. */
  | { readonly part: "pile" | "every-fourth"; readonly number: number }
  | { readonly part: "front" | "back" | "first-draws" | "pile-fronts" | "pile-backs"; readonly tiles: number }
  | { readonly part: "dealt-hand"; readonly seat: Wind };

/** How two tiles belong together. */
export type Likeness = "bond" | "chow" | "rank" | "copy" | "flower";

/** How far apart two tiles lie: any of some distances, anywhere in one dealt hand, or one draw of a seat and its next. */
export type Spacing = readonly number[] | "dealt-hand" | { readonly drawsOf: Wind };

export const isDistances = (spacing: Spacing): spacing is readonly number[] => Array.isArray(spacing);

/** The wall before, the tiles as they lay on the table, or the wall before last, since automatic tables have two sets. */
export type Earlier = "wall" | "table" | "wall-before-last";

/** What a wall may keep of an earlier order. */
export type Trace =
  | { readonly kept: "neighbours" | "place" | "mirrored-place" | "layer" | "pattern" | "route" | "energy" }
  | { readonly kept: "area"; readonly within: number }
  /** Two tiles that were `was` places apart are now `is` apart, the other way round if that is negative. */
  | { readonly kept: "order"; readonly was: number; readonly is: number };

/** `die` is from 1; without it, all four. `throw` is 1 or 2. */
export type DiceEvent =
  | { readonly event: "face"; readonly face: number; readonly die?: number }
  | { readonly event: "pips"; readonly dice: readonly number[] }
  | { readonly event: "total"; readonly throw: number; readonly total: number }
  | { readonly event: "equal" | "apart"; readonly dice: readonly number[] }
  | { readonly event: "side"; readonly seat: Wind }
  | { readonly event: "doubles" | "as-before" };

export type Subject =
  | { readonly about: "energy" | "places" | "suspect-walls" | "repeats" | "flower-order" | "flower-places" }
  /** Walls whose mean pile energy is in this range. */
  | { readonly about: "energy-band"; readonly low: number; readonly high: number }
  /** `place` and `wall` are from 1. */
  | { readonly about: "place"; readonly place: number; readonly tile: Tile }
  | { readonly about: "rarest-energy" | "rarest-agreement"; readonly wall: number }
  | { readonly about: "pairs"; readonly likeness: Likeness; readonly spacing: Spacing }
  /** With `fromBreak`, places count from where the dice broke the wall. */
  | {
      readonly about: "lean";
      readonly tiles: TileClass;
      readonly region: Region;
      readonly fromBreak: boolean;
    }
  /** Pairs of one class within stretches of so many tiles, or within a layer. */
  | {
      readonly about: "spread";
      readonly tiles: TileClass | "suit" | "rank" | "kind";
      readonly stretch: number | "layer";
    }
  | { readonly about: "memory"; readonly of: Earlier; readonly trace: Trace }
  | { readonly about: "dice"; readonly dice: DiceEvent };
