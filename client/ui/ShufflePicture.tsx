import type { JSX } from "preact";
import { range } from "../../shared/base/lists.ts";
import type { Shuffle } from "../../shared/wall/shuffles.ts";

/** A tile lying face down. A still one is never moved by its shuffle. */
type Back = readonly [x: number, y: number, degrees?: number, still?: boolean];

const row = (count: number, x: number, y: number, still?: boolean): Back[] =>
  range(count).map((index) => [x + 11 * index, y, 0, still]);

const PICTURES: Record<Shuffle["mode"], { readonly tiles: readonly Back[]; readonly path: string }> = {
  rng: {
    tiles: [...row(6, 16.5, 9), ...row(6, 16.5, 40)],
    path: "M17 20L50 31M28 20L17 31M39 20L72 31M61 20L28 31M72 20L61 31",
  },
  "hand-cut": {
    tiles: [[34, 12, -8], [45, 10], [56, 12, 8], ...row(2, 9, 39), ...row(2, 67, 39, true)],
    path: "M25 11Q11 12 10 27M6 23l4 4l4-4M45 40V23M41 27l4-4l4 4",
  },
  wash: {
    tiles: [
      [35, 11, 50],
      [54, 12, -25],
      [25, 25, -20],
      [44, 26, 75],
      [63, 27, 30],
      [34, 39, 25],
      [53, 40, -55],
    ],
    path: "M14 39Q3 24 17 9M11 9h6v6M74 11Q85 26 71 41M77 41h-6v-6",
  },
};

export function ShufflePicture({ mode }: { mode: Shuffle["mode"] }): JSX.Element {
  const { tiles, path } = PICTURES[mode];
  return (
    <svg class="shuffle-picture" viewBox="0 0 88 52" aria-hidden="true">
      <path d={path} />
      {tiles.map(([x, y, degrees = 0, still]) =>
        // The ivory shows under the back, however the tile is turned.
        [3, 0].map((drop) => (
          <rect
            key={`${x} ${y} ${drop}`}
            class={drop ? "side" : still ? "still" : ""}
            x="-5"
            y="-6.5"
            width="10"
            height="13"
            rx="2"
            transform={`translate(${x} ${y + drop}) rotate(${degrees})`}
          />
        )),
      )}
    </svg>
  );
}
