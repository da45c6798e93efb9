import { ascending } from "../base/lists.ts";
import type { Meld } from "../tiles/meld.ts";
import { type Counts, KIND_COUNT, type Tile } from "../tiles/tile.ts";
import type { Group } from "./groups.ts";
import type { Position } from "./position.ts";

/** The cost of a group for which too few copies are left. */
export const OUT_OF_REACH = 50;
/** Four kongs and a pair, from nothing. */
export const MAX_DISTANCE = 18;

/** A complete hand that a position could become. */
export interface Target {
  /** Those declared already, and any kongs still to be declared. */
  readonly melds: readonly Meld[];
  /** The other tiles, in their sets and pairs. */
  readonly groups: readonly (readonly Tile[])[];
  /** What is still to be drawn or claimed. Its length is the distance. */
  readonly missing: readonly Tile[];
}

/** A target being put together, group by group, from the tiles held and those unseen. Searches add and take back millions. */
export class TargetBuilder {
  readonly position: Position;
  /** The held copies that no group has used. */
  readonly spare: Counts;
  /** The copies that groups need beyond those held. */
  readonly wanted: Counts = new Uint8Array(KIND_COUNT);
  readonly groups: Group[] = [];
  /** The first `distance` of these are the missing tiles, and the place in `groups` of the group that each is for. */
  readonly missing = new Uint8Array(MAX_DISTANCE);
  readonly missingFrom = new Uint8Array(MAX_DISTANCE);
  distance = 0;

  constructor(position: Position) {
    this.position = position;
    this.spare = position.held.slice();
  }

  /** The tiles that adding a group would leave missing. */
  costOf({ tile, step, tiles }: Group): number {
    if (step > 0)
      return this.#costOf(tile, 1) + this.#costOf(tile + step, 1) + this.#costOf(tile + 2 * step, 1);
    return this.#costOf(tile, tiles.length);
  }

  /** Only a group that is within reach. */
  add(group: Group): void {
    const { spare, wanted, groups } = this;
    const { tiles } = group;
    for (let index = 0; index < tiles.length; index++) {
      const tile = tiles[index] as Tile;
      if (spare[tile]) (spare[tile] as number)--;
      else {
        (wanted[tile] as number)++;
        this.missing[this.distance] = tile;
        this.missingFrom[this.distance++] = groups.length;
      }
    }
    groups.push(group);
  }

  takeBack(): void {
    const { spare, wanted } = this;
    const { tiles } = this.groups.pop() as Group;
    for (let index = 0; index < tiles.length; index++) {
      const tile = tiles[index] as Tile;
      if (wanted[tile]) {
        (wanted[tile] as number)--;
        this.distance--;
      } else (spare[tile] as number)++;
    }
  }

  keepFirst(count: number): void {
    while (this.groups.length > count) this.takeBack();
  }

  build(): Target {
    const melds = this.position.melds.map(({ kind, tile }): Meld => ({ kind, tile }));
    const [groups, singles]: [(readonly Tile[])[], Tile[]] = [[], []];
    for (const { kind, tile, tiles } of this.groups) {
      if (kind === "single") singles.push(tile);
      else if (kind === "kong" || kind === "concealed-kong") melds.push({ kind, tile });
      else if (kind !== "added-kong") groups.push(tiles);
      else
        melds[melds.findIndex((meld) => meld.kind === "pung" && meld.tile === tile)] = { kind: "kong", tile };
    }
    if (singles.length > 0) groups.push(singles.sort(ascending));
    return { melds, groups: groups.sort(setsFirst), missing: this.missingTiles().sort(ascending) };
  }

  missingTiles(): Tile[] {
    const tiles: Tile[] = [];
    for (let index = 0; index < this.distance; index++) tiles.push(this.missing[index] as Tile);
    return tiles;
  }

  #costOf(tile: Tile, copies: number): number {
    const short = copies - (this.spare[tile] as number);
    if (short <= 0) return 0;
    return (this.wanted[tile] as number) + short <= (this.position.unseen[tile] as number)
      ? short
      : OUT_OF_REACH;
  }
}

function setsFirst(a: readonly Tile[], b: readonly Tile[]): number {
  return b.length - a.length || (a[0] as Tile) - (b[0] as Tile);
}

/** Groups that are within reach, cheapest first. Costs only rise as a target grows, so each is a lower bound. */
export interface ByCost {
  readonly groups: readonly Group[];
  readonly costs: readonly number[];
}

export function byCost(groups: readonly Group[], costOf: (group: Group) => number): ByCost {
  const sorted: Group[] = [];
  const costs: number[] = [];
  for (const group of groups) {
    const cost = costOf(group);
    if (cost >= OUT_OF_REACH) continue;
    let place = sorted.length;
    for (; place > 0 && (costs[place - 1] as number) > cost; place--) {
      sorted[place] = sorted[place - 1] as Group;
      costs[place] = costs[place - 1] as number;
    }
    sorted[place] = group;
    costs[place] = cost;
  }
  return { groups: sorted, costs };
}
