// Targets worth 8 points, for people to look at. Each is scored by the real scorer.
import { ascending, at, maxBy, range } from "../base/lists.ts";
import { FAN, type FanId } from "../scoring/fan.ts";
import type { ScoredFan } from "../scoring/find-fan.ts";
import { MINIMUM_POINTS, meetsMinimum, type Score, scoreHand } from "../scoring/score.ts";
import { shanten } from "../shape/shanten.ts";
import { without } from "../tiles/tile.ts";
import { evaluate } from "./evaluate.ts";
import { isConcealed, type Position } from "./position.ts";
import { BUILDER } from "./targets/builder.ts";
import { countKind } from "./targets/groups.ts";
import { CONCEALED_PUNG_POINTS, WAIT_POINTS } from "./targets/quick-points.ts";
import { forEachTarget } from "./targets/search.ts";
import type { Target } from "./targets/target.ts";
import { floorsFor } from "./worth/evaluation.ts";
import { TargetWorth } from "./worth/target-worth.ts";
import { TUNING } from "./worth/tuning.ts";

export type { Target };

/** Its points are those with no further claim, on the best of its missing tiles, and with no luck in how that tile comes. */
export interface ScoredTarget extends Target {
  readonly byDiscard: number;
  readonly bySelfDraw: number;
  /** On a discard or, if that falls short, self-drawn. */
  readonly fan: readonly ScoredFan[];
}

const FURTHEST = 9;
/** So many of the best targets are scored, to find which fan they stand for. */
const TARGETS_SCORED = 400;

function scoreTarget({ seat, prevalent, scoring }: Position, target: Target): ScoredTarget | undefined {
  const { melds, missing } = target;
  const tiles = target.groups.flat();
  const best = (selfDrawn: boolean): Score | undefined =>
    maxBy(
      [...new Set(missing.length > 0 ? missing : tiles)].map((win) =>
        scoreHand({
          concealed: without(tiles, [win]),
          melds,
          win,
          selfDrawn,
          seat,
          prevalent,
          flowers: 0,
          lastOfKind: false,
          lastOfWall: false,
          kongWin: false,
          scoring,
        }),
      ),
      (score) => score?.total ?? 0,
    );
  const scores = [best(false), best(true)];
  const [byDiscard = 0, bySelfDraw = 0] = scores.map((score) => score?.total);
  const fan = scores.find(meetsMinimum)?.fan;
  return fan && { ...target, byDiscard, bySelfDraw, fan };
}

/** All hands worth 8 points, nearest first, out to the nearest that can also win on a discard. */
export function nearestWins(position: Position): ScoredTarget[] {
  const { melds } = position;
  const concealedKongs = countKind(melds, "concealed-kong");
  // The most that the wait and the way of winning can add.
  const luck =
    melds.length === 4 && !isConcealed(position)
      ? FAN["melded-hand"].points
      : FAN[isConcealed(position) ? "fully-concealed-hand" : "self-drawn"].points + WAIT_POINTS;
  const found = new Map<string, ScoredTarget>();
  const enough = (): boolean => [...found.values()].some(({ byDiscard }) => byDiscard >= MINIMUM_POINTS);
  for (let reach = shanten(position.held) + 1; reach <= FURTHEST && !enough(); reach++) {
    forEachTarget(position, range(reach + 1).fill(0), 0, (points) => {
      if (BUILDER.distance < reach) return;
      const pungs = concealedKongs + countKind(BUILDER.groups, "pung");
      if (points > 0 && points + luck + at(CONCEALED_PUNG_POINTS, pungs) < MINIMUM_POINTS) return;
      const win = scoreTarget(position, BUILDER.build());
      if (win) found.set(win.groups.flat().sort(ascending).join(), win);
    });
  }
  return [...found.values()].sort(
    (a, b) => a.missing.length - b.missing.length || b.byDiscard - a.byDiscard || b.bySelfDraw - a.bySelfDraw,
  );
}

/** The likeliest hand for each of the most promising fan. The position is one that has discarded. */
export function bestTargets(position: Position, turnsLeft: number, count: number): ScoredTarget[] {
  const { horizon } = evaluate(position, turnsLeft);
  const near = bestWithin(position, turnsLeft, horizon);
  return (near.length >= count ? near : bestWithin(position, turnsLeft, horizon + 1)).slice(0, count);
}

function bestWithin(position: Position, turnsLeft: number, horizon: number): ScoredTarget[] {
  const worths = new TargetWorth(position, turnsLeft, TUNING);
  const found: { worth: number; target: Target }[] = [];
  forEachTarget(position, floorsFor(position, horizon, TUNING), TUNING.chickenPoints, (points) => {
    const worth = worths.of(points);
    if (worth > 0) found.push({ worth, target: BUILDER.build() });
  });
  const byFan = new Map<FanId, { worth: number; win: ScoredTarget }>();
  for (const { worth, target } of found.sort((a, b) => b.worth - a.worth).slice(0, TARGETS_SCORED)) {
    const win = scoreTarget(position, target);
    if (!win) continue;
    const { id } = at(win.fan, 0);
    const best = byFan.get(id) ?? { worth: 0, win };
    byFan.set(id, { ...best, worth: best.worth + worth });
  }
  return [...byFan.values()].sort((a, b) => b.worth - a.worth).map(({ win }) => win);
}
