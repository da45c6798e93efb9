import { describe, expect, test } from "vitest";
import { geometryFor } from "../../client/table/geometry.ts";
import { boxOf, layOut, tileAt } from "../../client/table/layout.ts";
import { range } from "../../shared/base/lists.ts";
import { seatAfter } from "../../shared/game/state.ts";
import { viewOf } from "../../shared/game/view.ts";
import { WINDS } from "../../shared/tiles/tile.ts";
import { rig } from "../support/rig.ts";

/** More than any real hand holds: a whole wall, and every seat at its fullest at once. */
function crowded(discards, kongs) {
  const view = viewOf(rig({}), 0);
  const seats = WINDS.map((seat) => ({
    tileCount: 13 - 3 * kongs + Number(seat === 0),
    shown: [],
    melds: range(kongs).map((tile) => ({
      kind: "kong",
      tile,
      claimed: tile,
      from: seatAfter(seat, 1 + (tile % 3)),
      added: true,
    })),
    discards: range(discards).map((index) => index % 34),
    flowers: range(8, 34),
  }));
  return {
    ...view,
    seats,
    wall: { ...view.wall, takenFromFront: 0 },
    own: { ...view.own, concealed: range(13 - 3 * kongs) },
  };
}

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.5 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.5;

describe.each([
  [1280, 720],
  [1920, 1080],
  [844, 390],
  [667, 375],
  [390, 844],
  [360, 640],
  [820, 1180],
  [1024, 768],
])("at %d × %d", (width, height) => {
  const geometry = geometryFor(width, height);

  test.each([
    [24, 4],
    [26, 0],
    [35, 2],
  ])("nothing overlaps or leaves the screen with %d discards and %d kongs", (discards, kongs) => {
    const boxes = [
      ...layOut(crowded(discards, kongs), 0, geometry)
        .filter(({ upper }) => !upper)
        .map((tile) => ({ ...boxOf(tile), key: tile.key })),
      ...[...geometry.plates, geometry.centreBox].map((box, index) => ({ ...box, key: `label ${index}` })),
    ];
    const clashes = boxes.flatMap((a, index) =>
      boxes
        .slice(0, index)
        .filter((b) => overlap(a, b))
        .map((b) => `${a.key} ${b.key}`),
    );
    const outside = boxes.filter(
      (box) => box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height,
    );
    expect([clashes, outside]).toEqual([[], []]);
  });

  test("each tile of the hand is found under its own centre", () => {
    const placed = layOut(viewOf(rig({}), 0), 0, geometry);
    const hand = placed.filter(({ role, seat }) => role === "hand" && seat === 0);
    expect(hand).toHaveLength(14);
    for (const tile of hand) expect(tileAt(placed, tile)).toBe(tile);
  });
});
