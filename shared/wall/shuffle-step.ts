// One step of a shuffle, for watching it. Four tiles look alike, so here a tile is named by the place where it started.
import { WALL_SIZE } from "./piles.ts";

/** Where each tile lies on the table of a wash. */
export interface Spots {
  readonly xs: Uint8Array;
  readonly ys: Uint8Array;
}

/** Where a palm came down, and the farthest that it could push a tile. */
export interface Palm {
  readonly x: number;
  readonly y: number;
  readonly toX: number;
  readonly toY: number;
}

export type ShuffleStep = {
  /** The tile in each place after the step. Tiles that lie on the table are in the order they would be picked up in. */
  readonly order: Uint8Array;
} & (
  | { readonly kind: "start" | "pick-up" }
  | { readonly kind: "swap"; readonly taken: Uint8Array }
  /** `taken` are lifted and mixed, and no pass ever moves the `fixed` ones. */
  | { readonly kind: "pass"; readonly taken: Uint8Array; readonly fixed: Uint8Array }
  | { readonly kind: "spread"; readonly spots: Spots }
  | { readonly kind: "stroke"; readonly spots: Spots; readonly taken: Uint8Array; readonly palm: Palm }
);

const START_ORDER = new Uint8Array(WALL_SIZE).map((_, place) => place);

export const startOrder = (): Uint8Array => START_ORDER.slice();
