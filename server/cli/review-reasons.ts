// Why a move was worse, in English with tiles in notation.

import type { ScoredTarget } from "../../shared/analysis/scored-targets.ts";
import { count } from "../../shared/base/wording.ts";
import type { WaitValue } from "../../shared/game/waits.ts";
import type { MoveReason, NamedWait } from "../../shared/review/moves/move-reasons.ts";
import { FAN } from "../../shared/scoring/fan.ts";
import type { ScoredFan } from "../../shared/scoring/find-fan.ts";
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
      const { waits, playedWaits } = reason;
      const own = playedWaits.length > 0 ? `waits on ${describeWaits(playedWaits)}` : "is not waiting";
      return `The better move waits on ${describeWaits(waits)}. This one ${own}.`;
    }
    case "fewer-tiles":
      return `Both are as near to 8 points, but ${count(reason.count, "unseen tile")} would bring this one nearer, against ${reason.betterCount}: it loses ${formatTiles(reason.lost)}.`;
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

const describeWaits = (waits: readonly NamedWait[]): string =>
  waits
    .map(
      ({ tile, unseen, byDiscard, fan }) =>
        `${formatTiles([tile])} (${unseen} unseen, ${count(byDiscard, "point")}: ${mainFan(fan)})`,
    )
    .join(" and ");

const mainFan = (fan: readonly ScoredFan[]): string =>
  fan
    .slice(0, 2)
    .map(({ id }) => FAN[id].name)
    .join(", ");

function describeTarget({ melds, groups, fan }: ScoredTarget): string {
  return `${[...melds.map(formatMeld), ...groups.map(formatTiles)].join(" ")} (${mainFan(fan)})`;
}
