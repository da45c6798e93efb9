// Why a move was worse, in English with tiles in notation.

import type { ScoredTarget } from "../../shared/analysis/scored-targets.ts";
import { sum } from "../../shared/base/lists.ts";
import { count } from "../../shared/base/wording.ts";
import type { WaitValue } from "../../shared/game/waits.ts";
import type { MoveReason } from "../../shared/review/moves/move-reasons.ts";
import { FAN } from "../../shared/scoring/fan.ts";
import { MINIMUM_POINTS } from "../../shared/scoring/score.ts";
import { formatMeld, formatTiles } from "../../shared/tiles/notation.ts";
import { percent } from "./output.ts";

const tilesOf = (waits: readonly WaitValue[]): string => formatTiles(waits.map(({ tile }) => tile));

export function describeReason(reason: MoveReason): string {
  switch (reason.kind) {
    case "missed-win":
      return `It passes up a win of ${reason.points} points.`;
    case "danger":
      return `${formatTiles([reason.tile])} is dangerous: it deals in ${percent(reason.chance)} of the time, against ${percent(reason.betterChance)}.`;
    case "short-wait": {
      const points = Math.max(...reason.waits.map(({ byDiscard }) => byDiscard));
      const drawn = reason.waits.filter(({ bySelfDraw }) => bySelfDraw >= MINIMUM_POINTS);
      const rest = drawn.length > 0 ? `Only a self-drawn ${tilesOf(drawn)} wins.` : "That cannot win.";
      return `It waits on ${tilesOf(reason.waits)} for at most ${count(points, "point")} on a discard. ${rest}`;
    }
    case "better-wait": {
      const left = count(sum(reason.waits.map(({ unseen }) => unseen)), "tile");
      return `The better move waits for 8 points on ${tilesOf(reason.waits)}: ${left} unseen, against ${reason.outs || "none"}.`;
    }
    case "road": {
      const { target, distance } = reason;
      const now = distance === undefined ? "out of reach" : distance;
      return `It gives up a road, ${describeTarget(target)}. The better move leaves that ${count(target.missing.length, "tile")} away (${formatTiles(target.missing)}), and this one ${now}.`;
    }
    case "opens-hand":
      return "The claim opens the hand, and takes the place of a draw.";
    case "missed-kong":
      return "The kong would bring another draw, and points of its own.";
    case "chances":
      return `The hand wins ${percent(reason.chance)} of the time, against ${percent(reason.betterChance)}.`;
  }
}

function describeTarget({ melds, groups, fan }: ScoredTarget): string {
  const names = fan.slice(0, 2).map(({ id }) => FAN[id].name);
  return `${[...melds.map(formatMeld), ...groups.map(formatTiles)].join(" ")} (${names.join(", ")})`;
}
