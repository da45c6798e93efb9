// ALONG's look-ahead features: for each fan, how far off it is and the nearest hand that has it.
import { nearestGroups, TILE_FAN } from "../../analysis/fan-distance.ts";
import type { Position } from "../../analysis/position.ts";
import type { FeatureGroup } from "./planes.ts";

/** A fan that is further off counts as out of reach. Proving how far would take most of the time. */
const FURTHEST = 6;

/** A fan's plane is positive for the held tiles that its hand uses and negative for those it misses, the more so the nearer. */
export const LOOK_AHEAD: FeatureGroup<{ position: Position }> = {
  planes: TILE_FAN.length,
  scalars: TILE_FAN.length,
  fill(planes, { position }) {
    return nearestGroups(position, FURTHEST).map((nearest) => {
      planes.next();
      if (!nearest) return 0;
      const { groups, missing } = nearest;
      const nearness = 1 - missing.length / (FURTHEST + 1);
      for (const { kind, tiles } of groups) {
        // A kong leaves the hand.
        if (kind === "kong" || kind === "concealed-kong" || kind === "added-kong") continue;
        for (const tile of tiles) if (!missing.includes(tile)) planes.add(tile, nearness);
      }
      for (const tile of missing) planes.add(tile, -nearness);
      return nearness;
    });
  },
};
