// ALONG's look-ahead features: for each fan, how far off it is and the nearest hand that has it.
import { fanDistances } from "../../analysis/fan-distance.ts";
import { TILE_FAN } from "../../analysis/fan-requirements.ts";
import type { Position } from "../../analysis/position.ts";
import type { FeatureGroup } from "./planes.ts";

/** A fan that is further off counts as out of reach. Proving how far would take most of the time. */
const FURTHEST = 6;

/** A fan's plane is positive for the held tiles that its hand uses and negative for those it misses, the more so the nearer. */
export const LOOK_AHEAD: FeatureGroup<{ position: Position }> = {
  planes: TILE_FAN.length,
  scalars: TILE_FAN.length,
  fill(planes, { position }) {
    const found = new Map(fanDistances(position, FURTHEST).map((fan) => [fan.id, fan]));
    return TILE_FAN.map((id) => {
      const fan = found.get(id);
      planes.next();
      if (!fan) return 0;
      const nearness = 1 - fan.distance / (FURTHEST + 1);
      const { groups, missing } = fan.pattern;
      for (const group of groups)
        for (const tile of group) if (!missing.includes(tile)) planes.add(tile, nearness);
      for (const tile of missing) planes.add(tile, -nearness);
      return nearness;
    });
  },
};
