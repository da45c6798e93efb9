import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { dealHand } from "../../../shared/game/draw.ts";
import { advance, breakWall, nextPlace, tilesLeft } from "../../../shared/game/live-wall.ts";
import { formatTiles } from "../../../shared/tiles/notation.ts";
import { play, rig } from "../../support/rig.ts";
import { randomOf } from "../../support/seeded.ts";

test.each([
  [144, [5, 6, 6, 6], 118],
  [144, [2, 3, 1, 1], 14],
  [144, [1, 1, 1, 1], 116],
  [144, [4, 6, 6, 6], 8],
  [136, [5, 6, 6, 6], 114],
])("a wall of %d with dice %j breaks at %d", (size, dice, start) => {
  expect(breakWall({ tiles: range(size), dice }).start).toBe(start);
});

test("three rounds of four, then East takes the first and fifth tile", () => {
  const tiles = range(136).map((place) => (place + 136 - 14) % 34);
  const { seats, progress, phase } = dealHand({ wall: { tiles, dice: [2, 3, 1, 1] }, prevalent: 0 });
  const taken = (...places) => places.map((place) => place % 34).sort((a, b) => a - b);
  expect(seats[0].concealed).toEqual(taken(...range(4), ...range(4, 16), ...range(4, 32), 48, 52));
  expect(seats[3].concealed).toEqual(taken(...range(4, 12), ...range(4, 28), ...range(4, 44), 51));
  expect([tilesLeft(progress), phase.drawn]).toEqual([83, 52 % 34]);
});

test("the back gives the upper tile of each stack first", () => {
  const fresh = { size: 144, start: 0, takenFromFront: 53 };
  expect(range(4).map((takenFromBack) => nextPlace({ ...fresh, takenFromBack }, "back"))).toEqual([
    142, 143, 140, 141,
  ]);
});

test("wherever the two ends meet, every tile is taken once", () => {
  const random = randomOf("ends");
  for (let trial = 0; trial < 200; trial++) {
    const taken = new Set();
    let progress = { size: 144, start: 2 * random.below(72), takenFromFront: 0, takenFromBack: 0 };
    while (tilesLeft(progress) > 0) {
      const end = random.below(2) ? "front" : "back";
      taken.add(nextPlace(progress, end));
      progress = advance(progress, 0, end);
    }
    expect(taken.size).toBe(144);
  }
});

test("East replaces all its flowers, new ones too, before South", () => {
  const { seats, phase } = rig({ east: "1f", south: "2f", back: "3f1z2z" });
  expect(seats.map(({ flowers }) => formatTiles(flowers))).toEqual(["13f", "2f", "", ""]);
  expect(formatTiles([phase.drawn])).toBe("1z");
  expect(seats.map(({ concealed }) => concealed.length)).toEqual([14, 13, 13, 13]);
});

test("a drawn flower is replaced from the back at once", () => {
  const { seats, phase } = play(rig({ east: "7z", front: "1f", back: "2f5s" }), "E discard 7z", "pass");
  expect([formatTiles(seats[1].flowers), formatTiles([phase.drawn])]).toEqual(["12f", "5s"]);
});
