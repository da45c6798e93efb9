import { describe, expect, test } from "vitest";
import { faceOf, outlineOf, paintingOrder, sightOf } from "../../client/table/layout/camera.ts";
import { geometryFor, platesAt } from "../../client/table/layout/geometry.ts";
import { boxOf, layOut, tileAt } from "../../client/table/layout/layout.ts";
import { LAYERS, TILT } from "../../client/table/layout/piece.ts";
import { showsFace } from "../../client/table/scene/tile-painter.ts";
import { placeTaken } from "../../shared/game/live-wall.ts";
import { viewOf } from "../../shared/game/view.ts";
import { crowded } from "../support/crowded.ts";
import { play, rig } from "../support/rig.ts";

const boxes = new WeakMap();

function boxAround(corners) {
  if (!boxes.has(corners)) {
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    boxes.set(corners, {
      left: Math.min(...xs),
      right: Math.max(...xs),
      top: Math.min(...ys),
      bottom: Math.max(...ys),
    });
  }
  return boxes.get(corners);
}

const areApart = (a, b) => a.right < b.left || b.right < a.left || a.bottom < b.top || b.bottom < a.top;

/** How far two convex polygons reach into each other, or 0. */
function depthOfOverlap(a, b) {
  if (areApart(boxAround(a), boxAround(b))) return 0;
  let least = Infinity;
  for (const corners of [a, b]) {
    for (const [index, from] of corners.entries()) {
      const to = corners[(index + 1) % corners.length];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      if (length < 1e-9) continue;
      const [one, other] = [a, b].map((points) =>
        points.map(({ x, y }) => (x * (to.y - from.y) - y * (to.x - from.x)) / length),
      );
      least = Math.min(least, Math.max(...one) - Math.min(...other), Math.max(...other) - Math.min(...one));
      if (least <= 0) return 0;
    }
  }
  return least;
}

const cornersOf = ({ x, y, width, height }) => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

function pairs(items) {
  const all = [];
  for (let later = 0; later < items.length; later++)
    for (let earlier = 0; earlier < later; earlier++) all.push([items[earlier], items[later]]);
  return all;
}

const named = (found) => found.map((pair) => pair.map(({ key }) => key).join(" × "));

function clashesOf(view, geometry) {
  const { camera, width, height } = geometry;
  const tiles = layOut(view, 0, geometry)
    .sort((a, b) => paintingOrder(a) - paintingOrder(b))
    .map((tile) => ({
      ...tile,
      outline: outlineOf(sightOf(camera, tile)),
      picture: outlineOf(faceOf(sightOf(camera, tile))),
      footprint: outlineOf(sightOf(camera, tile, ({ x, z }) => ({ x, y: z }))),
    }));
  const onFelt = tiles.filter(({ layer, pose }) => layer === LAYERS.table && pose.y < pose.scale);
  const { corners, strip, switches, panelBox } = geometry;
  const ended = view.result !== undefined;
  const controls = ended ? {} : { strip, switches };
  const panels = Object.entries({
    ...platesAt(geometry, ended),
    left: corners[0],
    right: corners[1],
    ...controls,
    panelBox,
  })
    .filter(([, box]) => box?.width > 0 && box.height > 0)
    .map(([key, box]) => ({ key, outline: cornersOf(box) }));
  // The margin of a face is blank.
  const margin = 0.05 * camera.zoom;
  return {
    inOnePlace: named(pairs(onFelt).filter(([a, b]) => depthOfOverlap(a.footprint, b.footprint) > 0.001)),
    hiddenFaces: named(
      pairs(tiles).filter(
        ([under, over]) => under.face !== undefined && depthOfOverlap(under.picture, over.outline) > margin,
      ),
    ),
    covered: named(
      [...pairs(panels), ...panels.flatMap((panel) => tiles.map((tile) => [panel, tile]))].filter(
        ([a, b]) => depthOfOverlap(a.outline, b.outline) > 0.5,
      ),
    ),
    outside: [...tiles, ...panels]
      .filter(({ outline }) =>
        outline.some(({ x, y }) => x < -0.5 || y < -0.5 || x > width + 0.5 || y > height + 0.5),
      )
      .map(({ key }) => key),
  };
}

const NONE = { inOnePlace: [], hiddenFaces: [], covered: [], outside: [] };

describe.each([
  [1280, 720],
  [1920, 1080],
  [844, 390],
  [390, 844],
  [667, 375],
  [360, 640],
  [820, 1180],
  [1024, 768],
])("at %d × %d", (width, height) => {
  test.each([
    { discards: 24, kongs: 4 },
    { discards: 24, kongs: 0 },
    { discards: 35, kongs: 2, flowers: 1 },
    { discards: 24, kongs: 1, flowers: 0, open: true },
    { discards: 24, kongs: 4, open: true, result: { payments: [0, 0, 0, 0] } },
    { discards: 24, kongs: 4, panel: "advice" },
    { discards: 24, kongs: 4, open: true, hasRack: false },
    { discards: 24, kongs: 0, flowers: 2, open: true, hasRack: false, panel: "result" },
  ])("nothing overlaps, is covered or leaves the screen with %j", ({ hasRack = true, panel, ...tiles }) => {
    expect(clashesOf(crowded(tiles), geometryFor({ width, height, hasRack, panel }))).toEqual(NONE);
  });

  test("each tile of the hand is found under its own centre", () => {
    const geometry = geometryFor({ width, height, hasRack: true });
    const placed = layOut(viewOf(rig({}), 0), 0, geometry);
    const hand = placed.filter(({ role, seat }) => role === "hand" && seat === 0);
    expect(hand).toHaveLength(14);
    for (const tile of hand) {
      const box = boxOf(geometry, tile);
      expect(tileAt(geometry, placed, { x: box.x + box.width / 2, y: box.y + box.height / 2 })).toBe(tile);
    }
  });
});

test("the check finds a name that stands over the discards, and walls that are too large", () => {
  const geometry = geometryFor({ width: 1280, height: 720, hasRack: true });
  const plates = [{ x: 600, y: 360, width: 100, height: 40 }];
  const found = clashesOf(crowded({ discards: 24, kongs: 4 }), {
    ...geometry,
    plates,
    board: { ...geometry.board, wallScale: 1.5 },
  });
  for (const kind of ["inOnePlace", "hiddenFaces", "covered"]) expect(found[kind]).not.toEqual([]);
});

test.each([
  [1280, 720, 36.8],
  [1920, 1080, 55.2],
  [844, 390, 19.2],
  [390, 844, 21.8],
])("at %d × %d, even the farthest discard is %d pixels wide", (width, height, least) => {
  const geometry = geometryFor({ width, height, hasRack: true });
  const widths = layOut(crowded({ discards: 24, kongs: 0 }), 0, geometry)
    .filter(({ role, seat }) => role === "discard" && seat === 2)
    .map((tile) => faceOf(sightOf(geometry.camera, tile)).edges[0].x * -1);
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(least);
});

test("the last discard stays marked while the next seat thinks, and shows whether it was the tile just drawn", () => {
  const geometry = geometryFor({ width: 1280, height: 720, hasRack: true });
  const tones = (state) =>
    layOut(viewOf(state, 0), 0, geometry)
      .filter(({ role }) => role === "discard")
      .map(({ tone }) => tone);
  const first = play(rig({ east: "1z", front: "2z3z" }), "E discard 1z");
  const second = play(first, "pass", "S discard 2z", "pass");
  expect([first, play(first, "pass"), second].map(tones)).toEqual([
    ["latest"],
    ["latest"],
    ["plain", "latest-dim"],
  ]);
});

test("a tile that the viewer may not see shows its back, in a spectator's near hand and in a concealed kong", () => {
  const state = play(rig({ east: "1111m" }), "E concealed-kong 1m");
  for (const seat of [0, undefined]) {
    const geometry = geometryFor({ width: 1280, height: 720, hasRack: seat === 0 });
    const hidden = layOut(viewOf(state, seat), 0, geometry).filter(
      (tile) => tile.seat === 0 && tile.role !== "wall" && tile.face === undefined,
    );
    const faceShows = (tile) => showsFace(sightOf(geometry.camera, tile));
    expect(hidden.map(faceShows)).toEqual(Array(seat === 0 ? 2 : 15).fill(false));
  }
});

test("hands stand, and the wall lies in two layers, of which the upper tile goes first at either end", () => {
  const view = viewOf(rig({}), 0);
  const wall = { size: 144, start: 20, takenFromFront: 54, takenFromBack: 2 };
  const tiles = layOut({ ...view, wall }, 0, geometryFor({ width: 1280, height: 720, hasRack: true }));
  const tilts = (role) =>
    new Set(tiles.filter((tile) => tile.role === role && tile.seat !== 0).map(({ pose }) => pose.tilt));
  expect([tilts("hand"), tilts("wall")]).toEqual([new Set([TILT.standing]), new Set([TILT.faceDown])]);
  const poses = new Map(tiles.map(({ key, pose }) => [key, pose]));
  for (const end of ["front", "back"]) {
    const place = placeTaken(wall, 0, end);
    const [next, under] = [poses.get(`wall:${place}`), poses.get(`wall:${place ^ 1}`)];
    expect([next.x, next.z, next.y > under.y]).toEqual([under.x, under.z, true]);
  }
});
