// How far a position is from each fan.
import { at } from "../base/lists.ts";
import type { FanId } from "../scoring/fan.ts";
import type { Tile } from "../tiles/tile.ts";
import { NearestSearch } from "./fan/nearest-search.ts";
import { requirementsIn, TILE_FAN } from "./fan/requirements-by-fan.ts";
import type { Position } from "./position.ts";
import { BUILDER } from "./targets/builder.ts";
import type { Group } from "./targets/groups.ts";
import { MAX_DISTANCE, type Target } from "./targets/target.ts";

export { TILE_FAN };

export interface FanDistance {
  readonly id: FanId;
  /** The fewest tiles still to be drawn or claimed. */
  readonly distance: number;
  /** A target at that distance which holds the fan. */
  readonly pattern: Target;
}

/** For each fan that depends on the tiles and can be reached within so many tiles, in the order of the fan table. */
export function fanDistances(position: Position, within = MAX_DISTANCE): FanDistance[] {
  return nearestOfEach(position, within, (place) => ({
    id: at(TILE_FAN, place),
    distance: BUILDER.distance,
    pattern: BUILDER.build(),
  })).filter((found) => found !== undefined);
}

/** For each of TILE_FAN, the groups and missing tiles of the pattern that `fanDistances` gives, but unsorted, which is quicker. */
export function nearestGroups(
  position: Position,
  within: number,
): ({ groups: Group[]; missing: Tile[] } | undefined)[] {
  return nearestOfEach(position, within, () => ({ groups: BUILDER.groups, missing: BUILDER.missingTiles }));
}

function nearestOfEach<T>(position: Position, within: number, read: (place: number) => T): (T | undefined)[] {
  const search = new NearestSearch(position);
  return requirementsIn(position).map((requirements, place) =>
    search.find(requirements, within) ? read(place) : undefined,
  );
}
