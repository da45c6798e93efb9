// The parts that a complete hand is built from.
import { at, countWhere, range } from "../../base/lists.ts";
import { KNITTED_STRAIGHTS, ORPHANS } from "../../shape/special-forms.ts";
import { isKong, type Meld, type MeldKind } from "../../tiles/meld.ts";
import { HONORS, KINDS, startsChow, type Tile } from "../../tiles/tile.ts";

/** A knit is 147, 258 or 369. An added kong is the one tile that turns a claimed pung into a kong. */
export type GroupKind = MeldKind | "added-kong" | "knit" | "pair" | "single";

export interface Group {
  /** Its place in GROUPS. */
  readonly id: number;
  readonly kind: GroupKind;
  /** Its lowest. */
  readonly tile: Tile;
  readonly tiles: readonly Tile[];
  readonly size: number;
  /** The gap from each of its tiles to the next. */
  readonly step: number;
}

const all: Group[] = [];

function groups(kind: GroupKind, lowest: readonly Tile[], size: number, step = 0): readonly Group[] {
  return lowest.map((tile) => {
    const group = {
      id: all.length,
      kind,
      tile,
      step,
      size,
      tiles: range(size).map((index) => tile + index * step),
    };
    all.push(group);
    return group;
  });
}

/** Chows, then pungs. They come first in GROUPS. */
export const SETS = [...groups("chow", KINDS.filter(startsChow), 3, 1), ...groups("pung", KINDS, 3)];
export const PAIRS = groups("pair", KINDS, 2);
const SINGLES = groups("single", KINDS, 1);
export const KONGS = [
  ...groups("kong", KINDS, 4),
  ...groups("concealed-kong", KINDS, 4),
  ...groups("added-kong", KINDS, 1),
];
const KNITS = groups("knit", [0, 1, 2, 9, 10, 11, 18, 19, 20], 3, 3);
export const GROUPS: readonly Group[] = all;

/** The three knits of each knitted straight. */
export const KNIT_TRIOS = KNITTED_STRAIGHTS.map(({ tiles }) =>
  KNITS.filter(({ tile }) => tiles.includes(tile)),
);

/** A concealed hand of these single tiles, made up to fourteen with different ones from `extras`. */
export interface Singles {
  readonly tiles: readonly Group[];
  readonly extras: readonly Group[];
}

export const singlesOf = (tiles: readonly Tile[], extras: readonly Tile[]): Singles => ({
  tiles: tiles.map((tile) => at(SINGLES, tile)),
  extras: extras.map((tile) => at(SINGLES, tile)),
});

export const THIRTEEN_ORPHANS = singlesOf(ORPHANS, ORPHANS);
export const HONORS_AND_KNITTED = KNITTED_STRAIGHTS.map(({ tiles }) => singlesOf([], [...tiles, ...HONORS]));

/** A kong counts as its pung. */
export function setOf({ kind, tile }: Meld): Group {
  return at(SETS, kind === "chow" ? tile - 2 * Math.floor(tile / 9) : SETS.length - KINDS.length + tile);
}

export function groupOf(meld: Meld): Group {
  return isKong(meld)
    ? (KONGS.find(({ kind, tile }) => kind === meld.kind && tile === meld.tile) as Group)
    : setOf(meld);
}

export const countKind = (groups: readonly (Group | Meld)[], wanted: GroupKind): number =>
  countWhere(groups, ({ kind }) => kind === wanted);
