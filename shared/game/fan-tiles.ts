// Which tiles make each fan of a win, for lighting them up as the fan are counted out.
import { ascending, range } from "../base/lists.ts";
import { FAN, type FanId } from "../scoring/fan.ts";
import type { WinningHand } from "../scoring/reading.ts";
import {
  COPIES,
  copiesIn,
  isDragon,
  isTerminal,
  isWind,
  type Tile,
  windTile,
  without,
} from "../tiles/tile.ts";
import type { Win } from "./state.ts";
import { type HandView, scoringOf } from "./view.ts";
import { type Group, WAITS, winningGroups } from "./winning-groups.ts";

export interface FanTiles {
  /** In sorted order, and without the winning tile itself. */
  concealed: Tile[];
  /** Places among the winner's melds. */
  melds: number[];
  flowers: boolean;
  winningTile: boolean;
}

/** One fan of a win, and what is needed to find its tiles. */
interface Search {
  readonly id: FanId;
  readonly count: number;
  readonly hand: WinningHand;
  readonly groups: readonly Group[];
  /** For each set that an earlier fan joined to others: all of those sets. */
  readonly joined: Map<Group, readonly Group[]>;
}

/** The groups, or parts of groups, that make a fan. */
type Rule = (search: Search) => readonly Group[];
type GroupTest = (group: Group, hand: WinningHand) => boolean;

const isKong = ({ kind }: Group): boolean => kind === "kong" || kind === "concealed-kong";
const isPung = (group: Group): boolean => group.kind === "pung" || isKong(group);

const groupsThat =
  (test: GroupTest): Rule =>
  ({ groups, hand }) =>
    groups.filter((group) => test(group, hand));
const pungsOf = (test: (tile: Tile, hand: WinningHand) => boolean): Rule =>
  groupsThat((group, hand) => isPung(group) && test(group.tile, hand));
const pungsAndPairOf = (test: (tile: Tile) => boolean): Rule =>
  groupsThat((group) => (isPung(group) || group.kind === "pair") && test(group.tile));
const waitedFor = (wait: keyof typeof WAITS): Rule =>
  groupsThat((group, { win }) => group.hasWinningTile === true && WAITS[wait](group, win));

const meldedKongs = groupsThat(({ kind }) => kind === "kong");
const concealedKongs = groupsThat(({ kind }) => kind === "concealed-kong");
const concealedPungs = groupsThat(
  ({ kind, meld, hasWinningTile }, { selfDrawn }) =>
    kind === "concealed-kong" || (kind === "pung" && meld === undefined && (selfDrawn || !hasWinningTile)),
);
const winningTile: Rule = ({ hand: { win } }) => [
  { kind: "loose", tile: win, tiles: [win], hasWinningTile: true },
];

/** Of a concealed group only the copies themselves; a meld lights up whole. */
const fourOfAKind: Rule = ({ groups, hand }) => {
  const sets = groups.filter((group) => !isKong(group));
  const all = sets.flatMap(({ tiles }) => tiles);
  const hogged = (tile: Tile): boolean => copiesIn(all, tile) === COPIES;
  return sets
    .filter(({ tiles }) => tiles.some(hogged))
    .map((group) => ({
      ...group,
      tiles: group.tiles.filter(hogged),
      hasWinningTile: group.hasWinningTile && hogged(hand.win),
    }));
};

/** Not winds that a larger fan has counted. Nine Gates implies one pung, and so scores one fewer than it has. */
const plainOutsidePungs: Rule = (search) => {
  const windsCounted = pungsOf(isWind)(search).length >= 3;
  const isPlainWind = (tile: Tile, { seat, prevalent }: WinningHand): boolean =>
    isWind(tile) && !windsCounted && tile !== windTile(seat) && tile !== windTile(prevalent);
  return pungsOf((tile, hand) => isTerminal(tile) || isPlainWind(tile, hand))(search).slice(0, search.count);
};

/** As the scorer takes them: sets that are joined already, directly or through others, never join again. */
const joinedSets: Rule = ({ id, count, groups, joined }) => {
  const { of, groups: related = [] } = FAN[id].joins ?? {};
  const sets = groups
    .filter((group) => (of === "chow" ? group.kind === "chow" : isPung(group)))
    .sort((a, b) => a.tile - b.tile);
  const found: Group[][] = [];
  for (const choice of range(2 ** sets.length)) {
    const chosen = sets.filter((_, index) => choice & (1 << index));
    const lowest = chosen.map(({ tile }) => tile).join();
    const all = chosen.flatMap((set) => joined.get(set) ?? set);
    if (new Set(all).size < all.length || !related.some((tiles) => tiles.join() === lowest)) continue;
    for (const set of all) joined.set(set, all);
    if (found.push(chosen) === count) break;
  }
  return [...new Set(found.flat())];
};

/**
 * The fan that a part of the hand makes. Those that join sets (straights, shifted and double chows and pungs) are
 * found from their `joins` in the fan table. Every other fan is made by the whole hand.
 */
// biome-ignore format: one fan to a line
const PARTS: Partial<Record<FanId, Rule>> = {
  "big-four-winds":                 pungsOf(isWind),
  "little-four-winds":              pungsAndPairOf(isWind),
  "big-three-winds":                pungsOf(isWind),
  "prevalent-wind":                 pungsOf((tile, { prevalent }) => tile === windTile(prevalent)),
  "seat-wind":                      pungsOf((tile, { seat }) => tile === windTile(seat)),

  "big-three-dragons":              pungsOf(isDragon),
  "little-three-dragons":           pungsAndPairOf(isDragon),
  "two-dragon-pungs":               pungsOf(isDragon),
  "dragon-pung":                    pungsOf(isDragon),
  "pung-of-terminals-or-honors":    plainOutsidePungs,

  "four-concealed-pungs":           concealedPungs,
  "three-concealed-pungs":          concealedPungs,
  "two-concealed-pungs":            concealedPungs,

  "four-kongs":                     groupsThat(isKong),
  "three-kongs":                    groupsThat(isKong),
  "concealed-kong-and-melded-kong": groupsThat(isKong),
  "two-concealed-kongs":            concealedKongs,
  "concealed-kong":                 concealedKongs,
  "two-melded-kongs":               meldedKongs,
  "melded-kong":                    meldedKongs,

  "knitted-straight":               groupsThat(({ kind }) => kind === "knitted"),
  "tile-hog":                       fourOfAKind,

  "edge-wait":                      waitedFor("edge-wait"),
  "closed-wait":                    waitedFor("closed-wait"),
  "single-wait":                    waitedFor("single-wait"),

  "last-tile-draw":                 winningTile,
  "last-tile-claim":                winningTile,
  "out-with-replacement-tile":      winningTile,
  "robbing-the-kong":               winningTile,
  "last-tile":                      winningTile,
  "self-drawn":                     winningTile,
};

/**
 * For each fan of the view's win, in order, the tiles that make it; nothing if the hand was not won. A fan that the
 * tiles do not bear out, as after a scoring correction, gets the whole hand.
 */
export function fanTiles(view: HandView): FanTiles[] {
  const win = view.result?.win;
  if (!win) return [];
  const hand = handOf(view, win);
  const groups = winningGroups(hand, win.fan);
  const joined: Search["joined"] = new Map();
  return win.fan.map(({ id, count }) => {
    if (id === "flower-tiles") return { concealed: [], melds: [], flowers: true, winningTile: false };
    const rule = FAN[id]?.joins ? joinedSets : PARTS[id];
    const found = rule?.({ id, count, hand, groups, joined }) ?? [];
    return found.length > 0 ? tilesOf(found, win.tile) : wholeHand(hand);
  });
}

/** The circumstances of the win are left out: they add the same fan to every reading. */
function handOf(view: HandView, { seat, from, tile }: Win): WinningHand {
  const { shown = [], melds = [] } = view.seats[seat] ?? {};
  return {
    concealed: without(shown, [tile]),
    // Once the hand is over, a concealed kong shows its tile too.
    melds: melds.map(({ kind, tile = 0 }) => ({ kind, tile })),
    win: tile,
    selfDrawn: from === undefined,
    seat,
    prevalent: view.prevalent,
    flowers: 0,
    lastOfKind: false,
    lastOfWall: false,
    kongWin: false,
    scoring: scoringOf(view),
  };
}

function tilesOf(groups: readonly Group[], win: Tile): FanTiles {
  const winningTile = groups.some(({ hasWinningTile }) => hasWinningTile);
  const concealed = groups.flatMap(({ meld, tiles }) => (meld === undefined ? tiles : []));
  return {
    concealed: without(concealed, winningTile ? [win] : []).sort(ascending),
    melds: groups.flatMap(({ meld }) => meld ?? []).sort(ascending),
    flowers: false,
    winningTile,
  };
}

function wholeHand({ concealed, melds }: WinningHand): FanTiles {
  return {
    concealed: concealed.toSorted(ascending),
    melds: range(melds.length),
    flowers: false,
    winningTile: true,
  };
}
