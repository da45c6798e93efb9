// The policy's 115 outputs: 34 discards, 45 chows, the pung, 34 kongs and the pass.
import { range } from "../../base/lists.ts";
import type { Move } from "../../game/move.ts";
import { KIND_COUNT, KINDS, NUMBER_SUITS, type Tile, tileOf } from "../../tiles/tile.ts";

export const ACTION_KINDS = ["discard", "adjacent-chow", "gapped-chow", "pung", "kong", "pass"] as const;

export interface ActionName {
  readonly kind: (typeof ACTION_KINDS)[number];
  /** A chow is named by the lower of the two tiles that it takes from the hand. */
  readonly tile?: Tile;
}

export const ACTIONS: readonly ActionName[] = [
  ...KINDS.map((tile): ActionName => ({ kind: "discard", tile })),
  ...NUMBER_SUITS.flatMap((suit) => [
    ...range(8, 1).map((rank): ActionName => ({ kind: "adjacent-chow", tile: tileOf(suit, rank) })),
    ...range(7, 1).map((rank): ActionName => ({ kind: "gapped-chow", tile: tileOf(suit, rank) })),
  ]),
  { kind: "pung" },
  ...KINDS.map((tile): ActionName => ({ kind: "kong", tile })),
  { kind: "pass" },
];

export const ACTION_COUNT = ACTIONS.length;

const keyOf = ({ kind, tile = 0 }: ActionName): number => ACTION_KINDS.indexOf(kind) * KIND_COUNT + tile;
const NUMBERS = new Map(ACTIONS.map((name, action) => [keyOf(name), action]));

export function actionNamed(name: ActionName): number {
  const action = NUMBERS.get(keyOf(name));
  if (action === undefined) throw new RangeError(`There is no ${name.kind} of tile ${name.tile}`);
  return action;
}

/** A win is always taken, and so has no action. The three kinds of kong are never open together for one tile. */
export function actionOf({ type, tile }: Move, offered?: Tile): number {
  if (type === "win") throw new RangeError("A win has no action");
  if (type === "discard" || type === "pung" || type === "pass") return actionNamed({ kind: type, tile });
  if (type !== "chow") return actionNamed({ kind: "kong", tile: tile ?? offered });
  return actionNamed({
    kind: offered === tile + 1 ? "gapped-chow" : "adjacent-chow",
    tile: offered === tile ? tile + 1 : tile,
  });
}
