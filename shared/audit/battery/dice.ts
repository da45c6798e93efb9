// Are the dice fair, apart from each other and from the hand before?
import { at, countWhere, range, sum } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import { WINDS } from "../../tiles/tile.ts";
import { byLaw, type Law, lawOf } from "../evidence.ts";
import { add, type Check, withShares, zeros } from "./check.ts";
import type { DiceEvent } from "./subject.ts";

export interface DiceTotals {
  walls: number;
  /** By event. */
  sums: number[];
  /** Walls whose predecessor's dice were known, and the dice that showed the same as then. */
  followed: number;
  asBefore: number;
}

type Dice = readonly number[];
interface Counter {
  readonly dice: DiceEvent;
  count(thrown: Dice): number;
}

const DICE = range(4, 1);
const FACES = range(6, 1);
const pips = (thrown: Dice, dice: Dice): number => sum(dice.map((die) => at(thrown, die - 1)));
const THROWS = [
  [1, 2],
  [3, 4],
];
const equal = (one: Dice, other: Dice): number => countWhere(DICE, (die) => one[die - 1] === other[die - 1]);

const COUNTERS = withShares<Counter>(
  [
    ...FACES.flatMap((face): Counter[] => [
      { dice: { event: "face", face }, count: (thrown) => countWhere(thrown, (shown) => shown === face) },
      ...DICE.map(
        (die): Counter => ({
          dice: { event: "face", face, die },
          count: (thrown) => Number(thrown[die - 1] === face),
        }),
      ),
    ]),
    ...[DICE, ...THROWS, ...DICE.map((die) => [die])].map(
      (dice): Counter => ({ dice: { event: "pips", dice }, count: (thrown) => pips(thrown, dice) }),
    ),
    ...THROWS.flatMap((dice, index) =>
      range(11, 2).map(
        (total): Counter => ({
          dice: { event: "total", throw: index + 1, total },
          count: (thrown) => Number(pips(thrown, dice) === total),
        }),
      ),
    ),
    ...DICE.flatMap((one) =>
      DICE.slice(one).flatMap((other): Counter[] => {
        const gap = (thrown: Dice): number => Math.abs(at(thrown, one - 1) - at(thrown, other - 1));
        return [
          { dice: { event: "equal", dice: [one, other] }, count: (thrown) => Number(gap(thrown) === 0) },
          { dice: { event: "apart", dice: [one, other] }, count: gap },
        ];
      }),
    ),
    ...WINDS.map(
      (seat): Counter => ({
        dice: { event: "side", seat },
        count: (thrown) => Number((pips(thrown, [1, 2]) - 1) % 4 === seat),
      }),
    ),
    { dice: { event: "doubles" }, count: ([a, b, c, d]) => Number(a === b) + Number(c === d) },
  ],
  ({ dice }) => (dice.event === "total" || "die" in dice ? 1 : 4),
);
const AS_BEFORE_SHARE = 0.1;

const laws = once(() => {
  const all = range(6 ** 4).map((code) => DICE.map((die) => (Math.floor(code / 6 ** (die - 1)) % 6) + 1));
  const lawFor = (count: Counter["count"]): Law => {
    const counts = zeros(4 * 6 + 1);
    for (const thrown of all) add(counts, count(thrown), 1);
    return lawOf(counts);
  };
  return {
    events: COUNTERS.map(({ count }) => lawFor(count)),
    asBefore: lawFor((thrown) => equal(thrown, DICE)),
  };
});

export const emptyDice = (): DiceTotals => ({
  walls: 0,
  sums: zeros(COUNTERS.length),
  followed: 0,
  asBefore: 0,
});

export function addDice(totals: DiceTotals, thrown: Dice, before: Dice | undefined): void {
  totals.walls++;
  for (const [slot, { count }] of COUNTERS.entries()) add(totals.sums, slot, count(thrown));
  if (!before?.length) return;
  totals.followed++;
  totals.asBefore += equal(thrown, before);
}

export function* diceChecks({ walls, sums, followed, asBefore }: DiceTotals): Generator<Check> {
  for (const [slot, { dice, share }] of COUNTERS.entries()) {
    const reading = byLaw(at(laws().events, slot), walls, at(sums, slot));
    yield { test: "dice", share: (1 - AS_BEFORE_SHARE) * share, subject: { about: "dice", dice }, reading };
  }
  yield {
    test: "dice",
    share: AS_BEFORE_SHARE,
    subject: { about: "dice", dice: { event: "as-before" } },
    reading: byLaw(laws().asBefore, followed, asBefore),
  };
}
