// Each fan's requirements. Most are read from the fan table.
import { range } from "../../base/lists.ts";
import { Recent } from "../../base/recent.ts";
import { FAN, FAN_IDS, type Fan, type FanId } from "../../scoring/fan.ts";
import { KNITTED_STRAIGHTS } from "../../shape/special-forms.ts";
import { hasKind } from "../../tiles/kind-set.ts";
import { parseTiles } from "../../tiles/notation.ts";
import {
  HONORS,
  isDragon,
  isHonor,
  isSuited,
  isTerminal,
  isTerminalOrHonor,
  isWind,
  KINDS,
  NUMBER_SUITS,
  rankOf,
  SUIT_ORDERS,
  type Suit,
  suitOf,
  type Tile,
  tileOf,
  windTile,
} from "../../tiles/tile.ts";
import type { Position } from "../position.ts";
import {
  type GroupKind,
  groupOf,
  HONORS_AND_KNITTED,
  singlesOf,
  THIRTEEN_ORPHANS,
} from "../targets/groups.ts";
import { afterMelds, type GroupTest, type Requirement, type TileTest, withGroups } from "./requirement.ts";

type Winds = Pick<Position, "seat" | "prevalent">;

const is =
  (wanted: Tile): TileTest =>
  (tile) =>
    tile === wanted;
const inSuit =
  (suit: Suit): TileTest =>
  (tile) =>
    suitOf(tile) === suit;
const ofKind =
  (...kinds: GroupKind[]) =>
  (test: TileTest = () => true): GroupTest =>
  ({ kind, tile }) =>
    kinds.includes(kind) && test(tile);
const chow = ofKind("chow");
const pair = ofKind("pair");
const pung = ofKind("pung", "kong", "concealed-kong");
const meldedKong = ofKind("kong", "added-kong")();
const concealedKong = ofKind("concealed-kong")();
const anyKong = ofKind("kong", "added-kong", "concealed-kong")();
const concealedPung: GroupTest = (group, claimed) =>
  (group.kind === "pung" && !claimed) || concealedKong(group);
const holding =
  (test: TileTest): GroupTest =>
  ({ tiles }) =>
    tiles.some(test);
const run =
  (test: TileTest = () => true): GroupTest =>
  ({ step, tiles }) =>
    step > 0 && tiles.some(test);
const times = (count: number, test: GroupTest): GroupTest[] => range(count).map(() => test);
const terminalChows = (suit: Suit): GroupTest[] => [chow(is(tileOf(suit, 1))), chow(is(tileOf(suit, 7)))];
const isFive: TileTest = (tile) => isSuited(tile) && rankOf(tile) === 5;
/** Two suits, and then the third. */
const SUIT_PAIRS = SUIT_ORDERS.filter(([a, b]) => a < b);

/** The fan whose rows in the table have a test of their own, or more than one way to be met. */
const SPECIAL: Partial<Record<FanId, (winds: Winds) => readonly Requirement[]>> = {
  "nine-gates": () =>
    [..."mps"].map((suit) => singlesOf(parseTiles(`1112345678999${suit}`), parseTiles(`123456789${suit}`))),
  "seven-shifted-pairs": () =>
    KINDS.filter((tile) => isSuited(tile) && rankOf(tile) <= 3).flatMap((first) =>
      withGroups(range(7, first).map(is).map(pair)),
    ),
  "thirteen-orphans": () => [THIRTEEN_ORPHANS],
  "little-four-winds": () => withGroups([pair(isWind), ...times(3, pung(isWind))]),
  "little-three-dragons": () => withGroups([pair(isDragon), ...times(2, pung(isDragon))]),
  "pure-terminal-chows": () =>
    NUMBER_SUITS.flatMap((suit) =>
      withGroups([...terminalChows(suit), ...terminalChows(suit), pair(is(tileOf(suit, 5)))]),
    ),
  "three-suited-terminal-chows": () =>
    SUIT_PAIRS.flatMap(([a, b, c]) =>
      withGroups([...terminalChows(a), ...terminalChows(b), pair(is(tileOf(c, 5)))]),
    ),
  "all-terminals-and-honors": () => [...withGroups([], { only: isTerminalOrHonor }), THIRTEEN_ORPHANS],
  "greater-honors-and-knitted-tiles": () => KNITTED_STRAIGHTS.map(({ tiles }) => singlesOf(HONORS, tiles)),
  "lesser-honors-and-knitted-tiles": () => HONORS_AND_KNITTED,
  "knitted-straight": () => [
    ...withGroups([], { form: "knitted-straight" }),
    ...KNITTED_STRAIGHTS.map(({ tiles }) => singlesOf(tiles, HONORS)),
  ],
  "full-flush": () => NUMBER_SUITS.flatMap((suit) => withGroups([], { only: inSuit(suit) })),
  "half-flush": () =>
    NUMBER_SUITS.flatMap((suit) =>
      withGroups([isHonor, inSuit(suit)].map(holding), {
        only: (tile) => suitOf(tile) === suit || isHonor(tile),
      }),
    ),
  "one-voided-suit": () =>
    SUIT_PAIRS.flatMap(([a, b, c]) =>
      withGroups([a, b].map(inSuit).map(holding), { only: (tile) => suitOf(tile) !== c }),
    ),
  "all-types": () => [
    ...withGroups([isDragon, isWind, ...NUMBER_SUITS.map(inSuit)].map(holding)),
    THIRTEEN_ORPHANS,
    ...HONORS_AND_KNITTED,
  ],
  "all-fives": () => withGroups(times(5, holding(isFive)), { form: "sets" }),
  "outside-hand": () => withGroups(times(5, holding(isTerminalOrHonor)), { form: "sets" }),
  "all-chows": () => withGroups(times(4, run()), { only: isSuited }),
  "seat-wind": ({ seat }) => withGroups([pung(is(windTile(seat)))]),
  "prevalent-wind": ({ prevalent }) => withGroups([pung(is(windTile(prevalent)))]),
  "pung-of-terminals-or-honors": ({ seat, prevalent }) =>
    withGroups([
      pung((tile) => isTerminal(tile) || (isWind(tile) && ![seat, prevalent].map(windTile).includes(tile))),
    ]),
  "tile-hog": () =>
    KINDS.flatMap((tile) => {
      const [three, two, one] = [ofKind("pung")(is(tile)), pair(is(tile)), run(is(tile))];
      const ways = isHonor(tile) ? [[two, two]] : [[two, two], [three, one], [two, one, one], times(4, one)];
      return ways.flatMap((tests) => withGroups(tests));
    }),
};

const WIND_FAN: readonly FanId[] = ["seat-wind", "prevalent-wind", "pung-of-terminals-or-honors"];
const ARRIVAL_FACTS = ["selfDrawn", "lastOfKind", "wait"];

/** The fan that depend on the tiles, and not on how the winning tile arrives. */
export const TILE_FAN: readonly FanId[] = FAN_IDS.filter((id) => {
  const { only, when, test, joins } = FAN[id];
  return (only ?? when ?? test ?? joins) && !ARRIVAL_FACTS.some((fact) => when && fact in when);
});

const known = new Map<string, readonly Requirement[]>();

/** A seat's melds and winds last for many turns. */
const recent = new Recent<readonly (readonly Requirement[])[]>(64);

/** For each of TILE_FAN, what is left to do beside the position's melds. A hand that meets any one of them holds the fan. */
export function requirementsIn(position: Position): readonly (readonly Requirement[])[] {
  const melds = position.melds.map(groupOf);
  return recent.get(`${melds.map(({ id }) => id)} ${position.seat} ${position.prevalent}`, () =>
    TILE_FAN.map((id) => {
      const all = requirementsFor(id, position);
      if (melds.length === 0) return all;
      return all
        .map((one) => ("slots" in one ? afterMelds(one, melds) : undefined))
        .filter((one) => one !== undefined);
    }),
  );
}

function requirementsFor(id: FanId, winds: Winds): readonly Requirement[] {
  const key = WIND_FAN.includes(id) ? `${id} ${winds.seat} ${winds.prevalent}` : id;
  const found = known.get(key) ?? SPECIAL[id]?.(winds) ?? fromTable(FAN[id]);
  known.set(key, found);
  return found;
}

function fromTable({ only, when = {}, joins }: Fan): Requirement[] {
  if (joins)
    return joins.groups.flatMap((lowest) =>
      withGroups(lowest.map(is).map(joins.of === "chow" ? chow : pung)),
    );
  const counted: [number | undefined, GroupTest][] = [
    [when.pungs, pung()],
    [when.windPungs, pung(isWind)],
    [when.dragonPungs, pung(isDragon)],
    [when.concealedPungs, concealedPung],
    [when.kongs, anyKong],
    [when.meldedKongs, meldedKong],
    [when.concealedKongs, concealedKong],
  ];
  const tests = counted.flatMap(([count = 0, test]) => times(count, test));
  return withGroups(tests, { only: only && ((tile) => hasKind(only, tile)), form: when.form });
}
