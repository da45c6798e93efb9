// A slow scorer to hold the real one against. Of the fan table it reads only ids, points and exclusions.
import { sum } from "../../../shared/base/lists.ts";
import { FAN, FAN_IDS, type FanId, fanPoints } from "../../../shared/scoring/fan.ts";
import type { Scoring, WinningHand } from "../../../shared/scoring/reading.ts";
import { handFanOf, type Join, joinsOf, subsetsOf } from "./plain-fan.ts";
import { type Part, type PlainReading, plainReadings } from "./plain-readings.ts";

const SMALLER_KONG_FAN: readonly FanId[] = [
  "two-concealed-kongs",
  "concealed-kong-and-melded-kong",
  "two-melded-kongs",
  "concealed-kong",
  "melded-kong",
];

/** Exclusions that the table has no need to list, since it defines these fan by exact counts. */
const ALSO_EXCLUDES: Partial<Record<FanId, readonly FanId[]>> = {
  "big-four-winds": ["big-three-winds"],
  "big-three-dragons": ["two-dragon-pungs"],
  "four-concealed-pungs": ["three-concealed-pungs", "two-concealed-pungs"],
  "three-concealed-pungs": ["two-concealed-pungs"],
  "four-kongs": ["three-kongs", ...SMALLER_KONG_FAN],
  "three-kongs": SMALLER_KONG_FAN,
  "two-concealed-kongs": ["concealed-kong"],
  "concealed-kong-and-melded-kong": ["concealed-kong", "melded-kong"],
  "two-melded-kongs": ["melded-kong"],
};

/** The account-once principle: no fan joins two sets that are joined already, directly or through others. */
function scoreTogether(joins: readonly Join[]): boolean {
  let clusters: (readonly Part[])[] = [];
  for (const { sets } of joins) {
    const shared = (cluster: readonly Part[]): number => sets.filter((set) => cluster.includes(set)).length;
    if (clusters.some((cluster) => shared(cluster) > 1)) return false;
    const merged = [...sets, ...clusters.filter((cluster) => shared(cluster) === 1).flat()];
    clusters = [...clusters.filter((cluster) => shared(cluster) === 0), merged];
  }
  return true;
}

function greenBookAllows(larger: FanId, smaller: FanId, scoring?: Scoring): boolean {
  if (smaller === "fully-concealed-hand") return scoring === "green-book" || scoring === "green-book-1";
  const pairs = ["all-green with half-flush", "all-terminals with double-pung"];
  return scoring === "green-book" && pairs.includes(`${larger} with ${smaller}`);
}

/** From the largest fan down. A fan that does not score excludes nothing. */
function afterExclusions(found: readonly FanId[], { scoring }: WinningHand): FanId[] {
  const kept: FanId[] = [];
  for (const id of found.toSorted((a, b) => FAN_IDS.indexOf(a) - FAN_IDS.indexOf(b))) {
    const excluded = kept.some(
      (larger) =>
        (FAN[larger].excludes?.includes(id) || ALSO_EXCLUDES[larger]?.includes(id)) &&
        !greenBookAllows(larger, id, scoring),
    );
    if (!excluded) kept.push(id);
  }
  return kept;
}

function listsOf(reading: PlainReading): FanId[][] {
  const whole = handFanOf(reading);
  return subsetsOf(joinsOf(reading))
    .filter(scoreTogether)
    .map((joins) => afterExclusions([...whole, ...joins.map(({ id }) => id)], reading));
}

export interface PlainScore {
  readonly total: number;
  /** Every list of fan that has that total: in the table's order, with a fan once for each time that it scores. */
  readonly lists: readonly FanId[][];
}

/** Undefined if the hand is not complete. */
export function scorePlainly(hand: WinningHand): PlainScore | undefined {
  const totalOf = (list: readonly FanId[]): number => sum(list.map((id) => fanPoints(id, hand.scoring)));
  const lists = plainReadings(hand)
    .flatMap((readings): FanId[][] => {
      // Nobody may pass over a wait or a join in order to claim a Chicken Hand.
      const scoring = readings.flatMap(listsOf).filter((list) => list.length > 0);
      return scoring.length > 0 ? scoring : [["chicken-hand"]];
    })
    .map((list) => [...list, ...Array<FanId>(hand.flowers).fill("flower-tiles")]);
  if (lists.length === 0) return undefined;
  const total = Math.max(...lists.map(totalOf));
  return { total, lists: lists.filter((list) => totalOf(list) === total) };
}
