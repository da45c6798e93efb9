import { expect, test, vi } from "vitest";
import { countWhere, sum } from "../../../shared/base/lists.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { formatTiles } from "../../../shared/tiles/notation.ts";
import { nearPositions, playedPositions } from "./positions.ts";

const positions = [...nearPositions(), ...playedPositions(6)].filter((_, index) => index % 3 === 0);

/** Fresh copies of the scorer and the search, made from a fan table in which every fan is worth more. */
async function loadWith(extra) {
  vi.resetModules();
  const { FAN } = await import("../../../shared/scoring/fan.ts");
  for (const fan of Object.values(FAN)) fan.points += extra;
  return {
    FAN,
    ...(await import("../../../shared/scoring/score.ts")),
    ...(await import("../../../shared/analysis/fan-distance.ts")),
    ...(await import("../../../shared/analysis/targets/search.ts")),
    ...(await import("../../../shared/analysis/targets/builder.ts")),
  };
}

// With an extra point, any number that is not read from the table gives itself away.
test.each([0, 1])(
  "quick points are the scorer's up to the minimum, with %d added to each fan",
  async (extra) => {
    const { FAN, scoreHand, TILE_FAN, forEachTarget, BUILDER } = await loadWith(extra);
    const counted = ({ id }) => TILE_FAN.includes(id) && !FAN[id].when?.concealedPungs;
    const totals = new Set();
    for (const position of positions) {
      if (countWhere(position.melds, ({ kind }) => kind === "concealed-kong") > 1) continue;
      const wrong = [];
      forEachTarget(position, [0, 0, 0, 0], 0, (points) => {
        const { groups } = BUILDER;
        // With every set declared, there is only this reading.
        const melds = [...position.melds, ...groups.slice(0, -1)];
        if (melds.length !== 4 || melds.some(({ kind }) => kind === "knit")) return;
        const { tile } = groups.at(-1);
        const { fan } = scoreHand({ ...position, melds, concealed: [tile], win: tile, selfDrawn: true });
        const scored = sum(fan.filter(counted).map(({ points }) => points));
        totals.add(Math.min(8, scored));
        if (Math.min(8, scored) !== Math.min(8, points))
          wrong.push(`${[...melds.map(meldTiles), [tile, tile]].map(formatTiles)}: ${points}, not ${scored}`);
      });
      expect(wrong.slice(0, 3)).toEqual([]);
    }
    expect(totals.size).toBe(9 - extra);
  },
);
