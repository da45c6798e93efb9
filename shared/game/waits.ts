import { at } from "../base/lists.ts";
import { pointsWithoutFlowers, scoreHand } from "../scoring/score.ts";
import { waitingTiles } from "../shape/decompose.ts";
import { type Meld, meldTiles } from "../tiles/meld.ts";
import { COPIES, copiesIn, copiesOf, countTiles, isFlower, type Tile } from "../tiles/tile.ts";
import { type PlayerView, unseenCounts } from "./view.ts";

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

/** What a holding that the viewer could reach this turn would wait on, and what each tile would be worth. */
export function valueWaits(view: PlayerView, { concealed, melds }: Holding): WaitValue[] {
  if (concealed.some(isFlower)) return [];
  const own = [...concealed, ...melds.flatMap(meldTiles)];
  const waits = waitingTiles(countTiles(concealed)).filter((tile) => copiesIn(own, tile) < COPIES);
  if (waits.length === 0) return [];
  const unseenByKind = unseenCounts(view);
  const { seat } = view.own;
  return waits.map((win) => {
    const unseen = copiesOf(unseenByKind, win);
    const points = (selfDrawn: boolean): number => {
      const score = scoreHand({
        concealed,
        melds,
        win,
        selfDrawn,
        seat,
        prevalent: view.prevalent,
        scoring: view.scoring,
        flowers: at(view.seats, seat).flowers.length,
        lastOfKind: unseen === 1 && !concealed.includes(win),
        lastOfWall: false,
        kongWin: false,
      });
      return score ? pointsWithoutFlowers(score) : 0;
    };
    return { tile: win, unseen, byDiscard: points(false), bySelfDraw: points(true) };
  });
}
