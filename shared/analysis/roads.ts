// Complete hands worth 8 points, for people to look at. Each is scored by the real scorer.
import { ascending, at, countWhere, maxBy, range } from "../base/lists.ts";
import { FAN, type FanId } from "../scoring/fan.ts";
import type { ScoredFan } from "../scoring/find-fan.ts";
import { MINIMUM_POINTS, type Score, scoreHand } from "../scoring/score.ts";
import { shanten } from "../shape/shanten.ts";
import { without } from "../tiles/tile.ts";
import type { Pattern } from "./draft.ts";
import { floorsFor, outlookOf } from "./outlook.ts";
import { isConcealed, type Position } from "./position.ts";
import { CONCEALED_PUNG_POINTS, WAIT_POINTS } from "./quick-points.ts";
import { Targets } from "./targets.ts";
import { Appraiser } from "./worth.ts";

/** Its points are those with no further claim, on the best of its missing tiles, and with no luck in how that tile comes. */
export interface Road extends Pattern {
  readonly byDiscard: number;
  readonly bySelfDraw: number;
  /** On a discard or, if that falls short, self-drawn. */
  readonly fan: readonly ScoredFan[];
}

const FURTHEST = 9;
/** So many of the best targets are scored, to find which fan they stand for. */
const TARGETS_SCORED = 400;

function roadOf({ seat, prevalent, scoring }: Position, pattern: Pattern): Road | undefined {
  const { melds, missing } = pattern;
  const tiles = pattern.groups.flat();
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
  const [byDiscard, bySelfDraw] = [best(false), best(true)];
  const winning = [byDiscard, bySelfDraw].find((score) => score && score.total >= MINIMUM_POINTS);
  return (
    winning && {
      ...pattern,
      byDiscard: byDiscard?.total ?? 0,
      bySelfDraw: bySelfDraw?.total ?? 0,
      fan: winning.fan,
    }
  );
}

/** All hands worth 8 points, nearest first, out to the nearest that can also win on a discard. */
export function nearestWins(position: Position): Road[] {
  const targets = new Targets(position);
  const { melds } = position;
  const concealedKongs = countWhere(melds, ({ kind }) => kind === "concealed-kong");
  // The most that the wait and the way of winning can add.
  const luck =
    melds.length === 4 && !isConcealed(position)
      ? FAN["melded-hand"].points
      : FAN[isConcealed(position) ? "fully-concealed-hand" : "self-drawn"].points + WAIT_POINTS;
  const found = new Map<string, Road>();
  const enough = (): boolean => [...found.values()].some(({ byDiscard }) => byDiscard >= MINIMUM_POINTS);
  for (let reach = shanten(position.held) + 1; reach <= FURTHEST && !enough(); reach++) {
    targets.forEach(range(reach + 1).fill(0), (draft, points) => {
      if (draft.distance < reach) return;
      const pungs = concealedKongs + countWhere(draft.groups, ({ kind }) => kind === "pung");
      if (points > 0 && points + luck + at(CONCEALED_PUNG_POINTS, pungs) < MINIMUM_POINTS) return;
      const road = roadOf(position, draft.pattern());
      if (road) found.set(road.groups.flat().sort(ascending).join(), road);
    });
  }
  return [...found.values()].sort(
    (a, b) => a.missing.length - b.missing.length || b.byDiscard - a.byDiscard || b.bySelfDraw - a.bySelfDraw,
  );
}

/** The likeliest hand for each of the most promising fan. The position is one that has discarded. */
export function bestRoads(position: Position, turnsLeft: number, count: number): Road[] {
  const { horizon } = outlookOf(position, turnsLeft);
  const near = roadsWithin(position, turnsLeft, horizon);
  return (near.length >= count ? near : roadsWithin(position, turnsLeft, horizon + 1)).slice(0, count);
}

function roadsWithin(position: Position, turnsLeft: number, horizon: number): Road[] {
  const appraiser = new Appraiser(position, turnsLeft);
  const targets: { worth: number; pattern: Pattern }[] = [];
  new Targets(position).forEach(floorsFor(position, horizon), (draft, points) => {
    const worth = appraiser.worth(draft, points);
    if (worth > 0) targets.push({ worth, pattern: draft.pattern() });
  });
  const byFan = new Map<FanId, { worth: number; road: Road }>();
  for (const { worth, pattern } of targets.sort((a, b) => b.worth - a.worth).slice(0, TARGETS_SCORED)) {
    const road = roadOf(position, pattern);
    if (!road) continue;
    const { id } = at(road.fan, 0);
    const best = byFan.get(id) ?? { worth: 0, road };
    byFan.set(id, { ...best, worth: best.worth + worth });
  }
  return [...byFan.values()].sort((a, b) => b.worth - a.worth).map(({ road }) => road);
}
