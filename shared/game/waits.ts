import type { WinningHand } from "../scoring/reading.ts";
import { meetsMinimum, pointsWithoutFlowers, type Score, scoreHand } from "../scoring/score.ts";
import { waitingTiles } from "../shape/decompose.ts";
import { type Meld, meldTiles } from "../tiles/meld.ts";
import { COPIES, copiesIn, copiesOf, isFlower, type Tile } from "../tiles/tile.ts";
import { isLastTurn } from "./live-wall.ts";
import { ownMelds, type PlayerView, scoringOf, tilesOnShow, unseenCounts } from "./view.ts";

export interface Holding {
  readonly concealed: readonly Tile[];
  readonly melds: readonly Meld[];
}

export interface WaitValue {
  readonly tile: Tile;
  readonly unseen: number;
  /** Points without flowers, as the 8-point minimum counts them. */
  readonly byDiscard: number;
  readonly bySelfDraw: number;
}

/** Leaves out the kinds of which the holding has all four. */
export function stillToBeHad(kinds: readonly Tile[], { concealed, melds }: Holding): Tile[] {
  const own = [...concealed, ...melds.flatMap(meldTiles)];
  return kinds.filter((tile) => copiesIn(own, tile) < COPIES);
}

export const possibleWaits = (holding: Holding): Tile[] =>
  stillToBeHad(waitingTiles(holding.concealed), holding);

/** What a holding that the viewer could reach this turn would wait on, and what each tile would be worth. */
export function valueWaits(view: PlayerView, { concealed, melds }: Holding): WaitValue[] {
  if (concealed.some(isFlower)) return [];
  const waits = possibleWaits({ concealed, melds });
  if (waits.length === 0) return [];
  const unseenByKind = unseenCounts(view);
  return waits.map((tile) => {
    const unseen = copiesOf(unseenByKind, tile);
    const points = (selfDrawn: boolean): number => {
      const score = scoreWait(view, { concealed, melds }, { tile, unseen }, selfDrawn);
      return score ? pointsWithoutFlowers(score) : 0;
    };
    return { tile, unseen, byDiscard: points(false), bySelfDraw: points(true) };
  });
}

export function scoreWait(
  view: PlayerView,
  { concealed, melds }: Holding,
  { tile, unseen }: Pick<WaitValue, "tile" | "unseen">,
  selfDrawn: boolean,
): Score | undefined {
  const lastOfKind = unseen === 1 && !concealed.includes(tile);
  return scoreFor(view, { concealed, melds, win: tile, selfDrawn, lastOfKind });
}

/** The score of the tile just drawn or on offer, if it completes the viewer's hand and yet cannot win. */
export function shortOfMinimum(view: PlayerView): { tile: Tile; score: Score } | undefined {
  const { own, offer, turn } = view;
  const win = own.drawn ?? (offer?.seat === own.seat ? undefined : offer?.tile);
  // Each of these is worth 8 points by itself.
  if (
    win === undefined ||
    offer?.fromKong ||
    turn?.afterKong ||
    isLastTurn(view.wall, offer?.seat ?? own.seat)
  )
    return undefined;
  const selfDrawn = own.drawn !== undefined;
  const lastOfKind = copiesIn(tilesOnShow(view), win) === COPIES - Number(selfDrawn);
  const score = scoreFor(view, {
    concealed: own.concealed,
    melds: ownMelds(view),
    win,
    selfDrawn,
    lastOfKind,
  });
  return score && !meetsMinimum(score) ? { tile: win, score } : undefined;
}

/** Flowers are left out, as the minimum leaves them out. */
function scoreFor(
  view: PlayerView,
  {
    concealed,
    melds,
    win,
    selfDrawn,
    lastOfKind,
  }: Holding & Pick<WinningHand, "win" | "selfDrawn" | "lastOfKind">,
): Score | undefined {
  return scoreHand({
    concealed,
    melds,
    win,
    selfDrawn,
    seat: view.own.seat,
    prevalent: view.prevalent,
    flowers: 0,
    lastOfKind,
    lastOfWall: false,
    kongWin: false,
    scoring: scoringOf(view),
  });
}
