import type { Form, Shape } from "../shape/decompose.ts";
import { type Meld, meldTiles } from "../tiles/meld.ts";
import type { Tile, Wind } from "../tiles/tile.ts";
import { rankOf } from "../tiles/tile.ts";

/** `green-book` follows the WMO in the three cases that docs/rules.md lists. */
export const SCORINGS = ["standard", "green-book"] as const;
export type Scoring = (typeof SCORINGS)[number];

/** All that the score of a hand depends on. */
export interface WinningHand {
  /** Unmelded tiles, without the winning tile. */
  readonly concealed: readonly Tile[];
  /** Declared sets, including concealed kongs. */
  readonly melds: readonly Meld[];
  readonly win: Tile;
  readonly selfDrawn: boolean;
  readonly seat: Wind;
  readonly prevalent: Wind;
  readonly flowers: number;
  /** The other three copies of the winning tile are visible to all. */
  readonly lastOfKind: boolean;
  /** The last draw, or the discard after it. */
  readonly lastOfWall: boolean;
  /** A kong's replacement tile if self-drawn, otherwise a robbed kong. */
  readonly kongWin: boolean;
  /** Standard if absent. */
  readonly scoring?: Scoring;
}

export type Wait = "edge" | "closed" | "single";

/** One way to read a winning hand, in the terms that the fan are defined in. */
export interface Reading {
  readonly hand: WinningHand;
  readonly form: Form;
  /** Every tile: melded, concealed and winning, with all four of a kong. */
  readonly tiles: readonly Tile[];
  /** The lowest tile of each chow, ascending. */
  readonly chows: readonly Tile[];
  /** The tile of each pung or kong, ascending. */
  readonly pungs: readonly Tile[];
  readonly pair: Tile | undefined;
  readonly concealedPungs: number;
  readonly meldedKongs: number;
  readonly concealedKongs: number;
  /** Sets that were claimed from other players. */
  readonly claimedSets: number;
  readonly wait: Wait | undefined;
}

/** `waitsOnOneKind` is costly, so it is asked only when the winning tile sits where a wait could score. */
export function readHand(hand: WinningHand, shape: Shape, waitsOnOneKind: () => boolean): Reading {
  const sets = [...hand.melds, ...shape.sets].sort((a, b) => a.tile - b.tile);
  const declared = (kind: Meld["kind"]): number => hand.melds.filter((meld) => meld.kind === kind).length;
  const concealedKongs = declared("concealed-kong");
  const wait = waitPosition(shape, hand.win);
  return {
    hand,
    form: shape.form,
    tiles: [...hand.concealed, hand.win, ...hand.melds.flatMap(meldTiles)],
    chows: sets.filter((set) => set.kind === "chow").map((set) => set.tile),
    pungs: sets.filter((set) => set.kind !== "chow").map((set) => set.tile),
    pair: shape.pair,
    concealedPungs: concealedKongs + countConcealedPungs(hand, shape),
    meldedKongs: declared("kong"),
    concealedKongs,
    claimedSets: hand.melds.length - concealedKongs,
    wait: wait && waitsOnOneKind() ? wait : undefined,
  };
}

/** A pung that a discard completes is not concealed, unless the discard can be placed elsewhere. */
function countConcealedPungs({ win, selfDrawn }: WinningHand, { sets, knitted }: Shape): number {
  const pungs = sets.filter((set) => set.kind === "pung");
  const fitsElsewhere =
    knitted?.includes(win) || sets.some((set) => set.kind === "chow" && meldTiles(set).includes(win));
  const exposesOne = !selfDrawn && !fitsElsewhere && pungs.some((pung) => pung.tile === win);
  return pungs.length - Number(exposesOne);
}

function waitPosition({ sets, pair }: Shape, win: Tile): Wait | undefined {
  const hasChow = (lowest: Tile): boolean => sets.some((set) => set.kind === "chow" && set.tile === lowest);
  if ((rankOf(win) === 3 && hasChow(win - 2)) || (rankOf(win) === 7 && hasChow(win))) return "edge";
  if (hasChow(win - 1)) return "closed";
  return pair === win ? "single" : undefined;
}
