// A hand that has been won, cut into the groups that its recorded fan rest on.
import { countWhere, maxBy } from "../base/lists.ts";
import type { FanId } from "../scoring/fan.ts";
import { findFan } from "../scoring/find-fan.ts";
import { whyImpossible } from "../scoring/hand-input.ts";
import { readHand, type WinningHand } from "../scoring/reading.ts";
import { decompose, type Shape } from "../shape/decompose.ts";
import { Tally } from "../shape/tally.ts";
import { type Meld, type MeldKind, meldTiles } from "../tiles/meld.ts";
import { isSuited, KINDS, rankOf, type Tile } from "../tiles/tile.ts";
import type { Win } from "./state.ts";

export interface Group {
  /** `knitted` is a whole knitted straight, and `loose` the other tiles of a hand that has no sets. */
  readonly kind: MeldKind | "pair" | "knitted" | "loose";
  /** The lowest. */
  readonly tile: Tile;
  readonly tiles: readonly Tile[];
  /** Its place among the seat's melds, if it was declared. */
  readonly meld?: number;
  /** True of one group, although a tile of that kind may be in several. */
  readonly hasWinningTile?: boolean;
}

/** Empty if the tiles are no complete hand, as in a record that was changed. */
export function winningGroups(hand: WinningHand, fan: Win["fan"]): Group[] {
  const shape = recordedShape(hand, fan);
  if (!shape) return [];
  const concealed = concealedGroups(shape, [...hand.concealed, hand.win]);
  const completed = completedGroup(concealed, hand.win, fan);
  return [
    ...hand.melds.map((meld, index) => ({ ...setGroup(meld), meld: index })),
    ...concealed.map((group) => ({ ...group, hasWinningTile: group === completed })),
  ];
}

/** The first reading that scores the most of the recorded fan. That is the scorer's own, unless it has changed since. */
function recordedShape(hand: WinningHand, recorded: Win["fan"]): Shape | undefined {
  const held = [...hand.concealed, hand.win];
  if (!held.every((tile) => KINDS.includes(tile)) || whyImpossible(hand)) return undefined;
  const tiles = Tally.of(held);
  return maxBy(decompose(tiles), (shape) =>
    countWhere(findFan(readHand(hand, tiles, shape)), ({ id, count }) =>
      recorded.some((fan) => fan.id === id && fan.count === count),
    ),
  );
}

const setGroup = (set: Meld): Group => ({ kind: set.kind, tile: set.tile, tiles: meldTiles(set) });
const groupOf = (kind: Group["kind"], tiles: readonly Tile[]): Group => ({
  kind,
  tile: Math.min(...tiles),
  tiles,
});

function concealedGroups({ form, sets, pair, knitted }: Shape, held: readonly Tile[]): Group[] {
  if (pair !== undefined)
    return [
      ...(knitted ? [groupOf("knitted", knitted)] : []),
      ...sets.map(setGroup),
      groupOf("pair", [pair, pair]),
    ];
  const [suited, honors] = [held.filter(isSuited), held.filter((tile) => !isSuited(tile))];
  return form === "honors-and-knitted" && suited.length === 9
    ? [groupOf("knitted", suited), groupOf("loose", honors)]
    : [groupOf("loose", held)];
}

/** The group that each wait completes. */
export const WAITS = {
  "edge-wait": ({ kind, tile }, win) =>
    kind === "chow" && ((rankOf(win) === 3 && tile === win - 2) || (rankOf(win) === 7 && tile === win)),
  "closed-wait": ({ kind, tile }, win) => kind === "chow" && tile === win - 1,
  "single-wait": ({ kind, tile }, win) => kind === "pair" && tile === win,
} satisfies Partial<Record<FanId, (group: Group, win: Tile) => boolean>>;

/** Where the wait says; otherwise in a pung only if it fits nowhere else, so that the pung stays concealed. */
function completedGroup(groups: readonly Group[], win: Tile, fan: Win["fan"]): Group | undefined {
  const fitting = groups.filter(({ tiles }) => tiles.includes(win));
  const wait = Object.entries(WAITS).find(([id]) => fan.some((scored) => scored.id === id))?.[1];
  return (
    fitting.find((group) => wait?.(group, win)) ?? fitting.find(({ kind }) => kind !== "pung") ?? fitting[0]
  );
}
