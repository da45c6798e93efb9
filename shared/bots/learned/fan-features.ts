// ALONG's look-ahead features: for each fan, how far off it is and the nearest hand that has it.
import { forEachNearest } from "../../analysis/fan-distance.ts";
import { TILE_FAN } from "../../analysis/fan-requirements.ts";
import type { Position } from "../../analysis/position.ts";
import { BUILDER } from "../../analysis/target-builder.ts";
import type { FeatureGroup } from "./planes.ts";

/** A fan that is further off counts as out of reach. Proving how far would take most of the time. */
const FURTHEST = 6;

/** A fan's plane is positive for the held tiles that its hand uses and negative for those it misses, the more so the nearer. */
export const LOOK_AHEAD: FeatureGroup<{ position: Position }> = {
  planes: TILE_FAN.length,
  scalars: TILE_FAN.length,
  fill(planes, { position }) {
    const scalars: number[] = [];
    const skipTo = (place: number): void => {
      for (; scalars.length < place; scalars.push(0)) planes.next();
    };
    forEachNearest(position, FURTHEST, (place) => {
      const nearness = 1 - BUILDER.distance / (FURTHEST + 1);
      const { missingTiles, groups } = BUILDER;
      skipTo(place);
      scalars.push(nearness);
      planes.next(missingTiles, -nearness);
      for (const { kind, tiles } of groups) {
        // A kong leaves the hand.
        if (kind === "kong" || kind === "concealed-kong" || kind === "added-kong") continue;
        for (const tile of tiles) if (!missingTiles.includes(tile)) planes.add(tile, nearness);
      }
    });
    skipTo(TILE_FAN.length);
    return scalars;
  },
};
