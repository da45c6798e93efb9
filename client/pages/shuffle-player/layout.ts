// Where things lie on the felt. Lengths are in tile widths, and a tile is placed by its middle.
import { PILE_COUNT, PILE_SIZE } from "../../../shared/wall/piles.ts";
import type { ShuffleStep } from "../../../shared/wall/shuffle-step.ts";
import { WASH_SIZES } from "../../../shared/wall/wash.ts";

export const TILE_HEIGHT = 1.34;
const ROW_HEIGHT = 1.54;
const MARGIN = 0.5;
const PILE_GAP = 0.55;
/** Between the second pile and the third, for the tiles that a pass lifts. */
const POOL_GAP = 6.4;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  inPile(place: number): Point;
  /** In a round heap of `count` tiles, turned by an angle. */
  inPool(index: number, count: number, angle: number): Point;
  /** A spot of the wash's square table, which is stretched to fit. */
  onTable(x: number, y: number): Point;
  /** The size of a tile there, such that the spread rows hardly overlap. */
  readonly tableScale: number;
}

/** On a narrow screen each pile takes two rows. */
export function layoutOf(steps: readonly ShuffleStep[], narrow: boolean): Layout {
  const has = (kind: ShuffleStep["kind"]): boolean => steps.some((step) => step.kind === kind);
  const across = narrow ? PILE_SIZE / 2 : PILE_SIZE;
  const pileHeight = (PILE_SIZE / across) * ROW_HEIGHT;
  const poolGap = has("pass") ? POOL_GAP : PILE_GAP;
  const pilesHeight = PILE_COUNT * pileHeight + 2 * PILE_GAP + poolGap;
  const width = across + 2 * MARGIN;
  const height = Math.max(pilesHeight + 2 * MARGIN, has("spread") ? (narrow ? 21 : 15) : 0);
  const table = { width: Math.min(width - 1.8, 1.85 * height), height: height - 2 };
  return {
    width,
    height,
    inPile(place) {
      const [pile, index] = [Math.floor(place / PILE_SIZE), place % PILE_SIZE];
      const top = (height - pilesHeight) / 2 + pile * (pileHeight + PILE_GAP);
      return {
        x: MARGIN + 0.5 + (index % across),
        y: top + (pile >= 2 ? poolGap - PILE_GAP : 0) + Math.floor(index / across) * ROW_HEIGHT + 0.7,
      };
    },
    inPool(index, count, angle) {
      // As the seeds of a sunflower, which fill a circle evenly.
      const [out, round] = [Math.sqrt((index + 0.5) / count), index * GOLDEN_ANGLE + angle];
      const radiusX = Math.min(width / 2 - 1.2, 1.4 * Math.sqrt(count));
      const radiusY = Math.max(Math.min(2.3, radiusX / 2), (0.42 * count) / radiusX);
      return {
        x: width / 2 + out * radiusX * Math.cos(round),
        y: height / 2 + out * radiusY * Math.sin(round),
      };
    },
    onTable: (x, y) => ({
      x: width / 2 + (x / WASH_SIZES.table - 0.5) * table.width,
      y: height / 2 + (y / WASH_SIZES.table - 0.5) * table.height,
    }),
    tableScale: narrow ? 0.96 : 0.82,
  };
}
