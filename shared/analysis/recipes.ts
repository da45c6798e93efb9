// What a hand must be made of to hold each fan. Most of it is read from the fan table.
import { range } from "../base/lists.ts";
import { FAN, FAN_IDS, type FanId } from "../scoring/fan.ts";
import type { Form } from "../shape/decompose.ts";
import { KNITTED_STRAIGHTS, ORPHANS } from "../shape/special-forms.ts";
import { hasKind } from "../tiles/kind-set.ts";
import { parseTiles } from "../tiles/notation.ts";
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
  type Wind,
  windTile,
} from "../tiles/tile.ts";
import type { Group, GroupKind } from "./groups.ts";

/** Whether a group will do. `claimed` is true of a meld that is on the table already, unless it is a concealed kong. */
export type Need = (group: Group, claimed: boolean) => boolean;
type TileTest = (tile: Tile) => boolean;

/** Sets and pairs: each need takes a group of its own, and the other groups are free. */
export interface GroupRecipe {
  readonly needs: readonly Need[];
  readonly only?: TileTest;
  /** Any form that has a pair, if absent. */
  readonly form?: Form;
}

/** A concealed hand of these tiles, made up to fourteen with different ones from `extras`. */
export interface TileRecipe {
  readonly tiles: readonly Tile[];
  readonly extras: readonly Tile[];
}

export type Recipe = GroupRecipe | TileRecipe;

export interface Winds {
  readonly seat: Wind;
  readonly prevalent: Wind;
}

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
  (test: TileTest = () => true): Need =>
  ({ kind, tile }) =>
    kinds.includes(kind) && test(tile);
const chow = ofKind("chow");
const pair = ofKind("pair");
const pung = ofKind("pung", "kong", "concealed-kong");
const meldedKong = ofKind("kong", "added-kong")();
const concealedKong = ofKind("concealed-kong")();
const anyKong: Need = (group) => meldedKong(group, false) || concealedKong(group, false);
const concealedPung: Need = (group, claimed) =>
  (group.kind === "pung" && !claimed) || concealedKong(group, claimed);
const holding =
  (test: TileTest): Need =>
  ({ tiles }) =>
    tiles.some(test);
const run =
  (test: TileTest = () => true): Need =>
  ({ step, tiles }) =>
    step > 0 && tiles.some(test);
const times = (count: number, need: Need): Need[] => range(count).map(() => need);
const needing = (...needs: Need[]): Recipe[] => [{ needs }];
const terminalChows = (suit: Suit): Need[] => [chow(is(tileOf(suit, 1))), chow(is(tileOf(suit, 7)))];

export const THIRTEEN_ORPHANS: TileRecipe = { tiles: ORPHANS, extras: ORPHANS };
export const HONORS_AND_KNITTED: readonly TileRecipe[] = KNITTED_STRAIGHTS.map(({ tiles }) => ({
  tiles: [],
  extras: [...tiles, ...HONORS],
}));

/** The fan whose rows in the table have a test of their own, or more than one way to be met. */
const SPECIAL: Partial<Record<FanId, (winds: Winds) => readonly Recipe[]>> = {
  "nine-gates": () =>
    [..."mps"].map((suit) => ({
      tiles: parseTiles(`1112345678999${suit}`),
      extras: parseTiles(`123456789${suit}`),
    })),
  "seven-shifted-pairs": () =>
    KINDS.filter((tile) => isSuited(tile) && rankOf(tile) <= 3).map((first) => ({
      form: "seven-pairs",
      needs: range(7, first).map((tile) => pair(is(tile))),
    })),
  "thirteen-orphans": () => [THIRTEEN_ORPHANS],
  "little-four-winds": () => needing(pair(isWind), ...times(3, pung(isWind))),
  "little-three-dragons": () => needing(pair(isDragon), ...times(2, pung(isDragon))),
  "pure-terminal-chows": () =>
    NUMBER_SUITS.flatMap((suit) =>
      needing(...terminalChows(suit), ...terminalChows(suit), pair(is(tileOf(suit, 5)))),
    ),
  "three-suited-terminal-chows": () =>
    SUIT_ORDERS.filter(([a, b]) => a < b).flatMap(([a, b, c]) =>
      needing(...terminalChows(a), ...terminalChows(b), pair(is(tileOf(c, 5)))),
    ),
  "all-terminals-and-honors": () => [{ needs: [], only: isTerminalOrHonor }, THIRTEEN_ORPHANS],
  "greater-honors-and-knitted-tiles": () =>
    KNITTED_STRAIGHTS.map(({ tiles }) => ({ tiles: HONORS, extras: tiles })),
  "lesser-honors-and-knitted-tiles": () => HONORS_AND_KNITTED,
  "knitted-straight": () => [
    { needs: [], form: "knitted-straight" },
    ...KNITTED_STRAIGHTS.map(({ tiles }) => ({ tiles, extras: HONORS })),
  ],
  "full-flush": () => NUMBER_SUITS.map((suit) => ({ needs: [], only: inSuit(suit) })),
  "half-flush": () =>
    NUMBER_SUITS.map((suit) => ({
      needs: [holding(isHonor), holding(inSuit(suit))],
      only: (tile) => suitOf(tile) === suit || isHonor(tile),
    })),
  "one-voided-suit": () =>
    SUIT_ORDERS.filter(([a, b]) => a < b).map(([a, b, c]) => ({
      needs: [holding(inSuit(a)), holding(inSuit(b))],
      only: (tile) => suitOf(tile) !== c,
    })),
  "all-types": () => [
    ...needing(...[isDragon, isWind, ...NUMBER_SUITS.map(inSuit)].map(holding)),
    THIRTEEN_ORPHANS,
    ...HONORS_AND_KNITTED,
  ],
  "all-fives": () => [
    {
      form: "sets",
      needs: times(
        5,
        holding((tile) => isSuited(tile) && rankOf(tile) === 5),
      ),
    },
  ],
  "outside-hand": () => [{ form: "sets", needs: times(5, holding(isTerminalOrHonor)) }],
  "all-chows": () => [{ needs: times(4, run()), only: isSuited }],
  "seat-wind": ({ seat }) => needing(pung(is(windTile(seat)))),
  "prevalent-wind": ({ prevalent }) => needing(pung(is(windTile(prevalent)))),
  "pung-of-terminals-or-honors": ({ seat, prevalent }) =>
    needing(
      pung(
        (tile) =>
          isTerminal(tile) || (isWind(tile) && tile !== windTile(seat) && tile !== windTile(prevalent)),
      ),
    ),
  "tile-hog": () =>
    KINDS.flatMap((tile) => {
      const [three, two, one] = [ofKind("pung")(is(tile)), pair(is(tile)), run(is(tile))];
      return (isHonor(tile) ? [[two, two]] : [[two, two], [three, one], [two, one, one], times(4, one)]).map(
        (needs) => ({ needs }),
      );
    }),
};

const WIND_FAN: readonly FanId[] = ["seat-wind", "prevalent-wind", "pung-of-terminals-or-honors"];
export const dependsOnWinds = (id: FanId): boolean => WIND_FAN.includes(id);

const ARRIVAL_FACTS = ["selfDrawn", "lastOfKind", "wait"];

/** The fan that depend on the tiles, and not on how the winning tile arrives. */
export const TILE_FAN: readonly FanId[] = FAN_IDS.filter((id) => {
  const { only, when, test, joins } = FAN[id];
  return (only ?? when ?? test ?? joins) && !ARRIVAL_FACTS.some((fact) => when && fact in when);
});

export function recipesFor(id: FanId, winds: Winds): readonly Recipe[] {
  const { only, when = {}, joins } = FAN[id];
  const special = SPECIAL[id]?.(winds);
  if (special) return special;
  if (joins)
    return joins.groups.flatMap((lowest) =>
      needing(...lowest.map((tile) => (joins.of === "chow" ? chow : pung)(is(tile)))),
    );
  const counted: [number | undefined, Need][] = [
    [when.pungs, pung()],
    [when.windPungs, pung(isWind)],
    [when.dragonPungs, pung(isDragon)],
    [when.concealedPungs, concealedPung],
    [when.kongs, anyKong],
    [when.meldedKongs, meldedKong],
    [when.concealedKongs, concealedKong],
  ];
  return [
    {
      needs: counted.flatMap(([count = 0, need]) => times(count, need)),
      only: only && ((tile) => hasKind(only, tile)),
      form: when.form,
    },
  ];
}
