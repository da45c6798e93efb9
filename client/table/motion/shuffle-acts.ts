// Each shuffle, acted with decoy randomness. An act knows the shuffle's public settings, and nothing of the wall.
import { at, range } from "../../../shared/base/lists.ts";
import { handCutPass, windowStart } from "../../../shared/wall/hand-cut.ts";
import { PILE_COUNT, PILE_SIZE, WALL_SIZE } from "../../../shared/wall/piles.ts";
import type { Shuffler } from "../../../shared/wall/random.ts";
import type { Shuffle } from "../../../shared/wall/shuffles.ts";
import type { Board } from "../layout/board.ts";
import { LAYERS, onSide, type Pose, QUARTER_TURN, resting, TILT, type Tone } from "../layout/piece.ts";
import { chance, Heap } from "./heap.ts";
import { lastFrame, move, standingStill, type Track } from "./track.ts";

export interface ActSetting {
  readonly board: Board;
  readonly random: Shuffler;
  /** With the flowers, if there are any. */
  readonly size: number;
  readonly wallPose: (place: number, size: number) => Pose;
}

export interface Act {
  /** By the place in the wall at which each ends. */
  readonly tiles: readonly Track[];
  readonly props: readonly Track[];
  /** When each pass that is shown begins, for a shuffle that has passes. */
  readonly passes: readonly { readonly time: number; readonly pass: number }[];
}

/** The tiles are mixed until the first of these, and stand as walls by the second. */
export const MIXED_MS = 2000;
export const BUILT_MS = 2650;
const STEP_MS = 50;
const PALM_RADIUS = 1.8;

export function actShuffle(shuffle: Shuffle, setting: ActSetting): Act {
  if (shuffle.mode === "hand-cut") return cutByHand(shuffle, setting);
  return shuffle.mode === "wash" ? washed(setting) : whirled(setting);
}

const faceDown = (key: string, pose: Pose, tone: Tone = "plain"): Track =>
  standingStill({ key, shape: "tile", pose, tone, layer: LAYERS.table });

/** Rings that turn against each other, with no hand in it. */
function whirled(setting: ActSetting): Act {
  const tiles = stirred(setting, (heap, time) => {
    const speed = 0.16 * Math.sin((Math.PI * time) / MIXED_MS);
    heap.swirl((out) => speed * Math.cos(2.4 * Math.PI * out) + 0.25 * speed);
  });
  return { tiles, props: [], passes: [] };
}

/** Four palms go round, and drag along what lies under them. */
function washed(setting: ActSetting): Act {
  const { board, random } = setting;
  const phases = range(4).map(() => 2 * Math.PI * chance(random));
  const palmAt = (side: number, time: number): Pose => {
    const angle = at(phases, side) + ((side % 2 ? 1 : -1) * time) / 165;
    const reach = at(board.lanes, side).wall;
    const place = onSide(side, 2.6 * Math.sin(angle), reach * (0.58 + 0.24 * Math.cos(angle)));
    return {
      ...place,
      y: 1,
      yaw: side * QUARTER_TURN - 0.3 * Math.sin(angle),
      tilt: 0,
      scale: 2.3,
    };
  };
  const tiles = stirred(setting, (heap, time) => {
    for (const side of range(4)) {
      const [from, to] = [palmAt(side, time - STEP_MS), palmAt(side, time)];
      for (const tile of heap.tiles) {
        if (Math.hypot(tile.x - from.x, tile.z - from.z) > PALM_RADIUS) continue;
        [tile.x, tile.z] = [tile.x + to.x - from.x, tile.z + to.z - from.z];
        tile.yaw += 0.15 * (tile.x - to.x);
      }
    }
  });
  const props = range(4).map(
    (side): Track => ({
      key: `palm:${side}`,
      shape: "palm",
      shown: [0, MIXED_MS],
      frames: range(MIXED_MS / STEP_MS + 1).map((step) => ({
        time: step * STEP_MS,
        pose: palmAt(side, step * STEP_MS),
        tone: "plain",
        layer: LAYERS.air,
        even: true,
      })),
    }),
  );
  return { tiles, props, passes: [] };
}

/** All the tiles in one heap, stirred step by step, and then each taken to the wall nearest to it. */
function stirred(
  { board, random, size, wallPose }: ActSetting,
  stir: (heap: Heap, time: number) => void,
): Track[] {
  const heap = new Heap(size, board, random);
  const tracks = heap.poses().map((pose, index) => faceDown(`loose:${index}`, pose));
  for (let time = STEP_MS; time <= MIXED_MS; time += STEP_MS) {
    stir(heap, time);
    for (const _ of range(3)) heap.settle();
    for (const [index, pose] of heap.poses().entries())
      at(tracks, index).frames.push({ time, pose, tone: "plain", layer: LAYERS.table, even: true });
  }
  const bearing = ({ x, z }: Pose): number => Math.atan2(z, x);
  tracks.sort((a, b) => bearing(lastFrame(a).pose) - bearing(lastFrame(b).pose));
  const places = range(size).sort((a, b) => bearing(wallPose(a, size)) - bearing(wallPose(b, size)));
  return range(size).map((place) => {
    const [track, pose] = [at(tracks, places.indexOf(place)), wallPose(place, size)];
    const upper = pose.y > board.wallScale / 2;
    move(track, MIXED_MS + (upper ? 200 : 0) + 110 * chance(random), 330, { pose, arc: upper ? 0.8 : 0 });
    return track;
  });
}

/** The first pass and the last: a window is lifted from each pile, mixed, and put on the fronts. */
function cutByHand({ cut, passes }: { cut: number; passes: number }, setting: ActSetting): Act {
  const { board, random, size, wallPose } = setting;
  const moving = windowStart(cut) + cut;
  const tracks = range(WALL_SIZE).map((place) =>
    faceDown(`loose:${place}`, wallPose(place, WALL_SIZE), place % PILE_SIZE < moving ? "plain" : "frozen"),
  );
  const order = Uint8Array.from(range(WALL_SIZE));
  const shown = [...new Set([1, passes])];
  const length = (MIXED_MS + 300) / shown.length;
  const pass = handCutPass(cut, random);
  for (const index of shown.keys()) {
    const time = (share: number): number => (index + share) * length;
    const heap = new Heap(PILE_COUNT * cut, board, random);
    const stages = range(4).map(() => {
      heap.swirl((out) => 0.75 * Math.cos(1.2 * Math.PI * out));
      heap.settle();
      return heap.poses();
    });
    pass(order);
    for (const [place, id] of order.entries()) {
      const [track, pose, inPile] = [at(tracks, id), wallPose(place, WALL_SIZE), place % PILE_SIZE];
      if (inPile >= moving) continue;
      if (inPile >= cut) {
        move(track, time(0.32), 0.33 * length, { pose });
        continue;
      }
      const spot = Math.floor(place / PILE_SIZE) * cut + inPile;
      for (const [stage, poses] of stages.entries())
        move(track, time(0.06), (stage ? 0.12 : 0.24) * length, {
          pose: at(poses, spot),
          even: stage > 0,
          arc: stage ? 0 : 1,
        });
      move(track, time(0.66 + 0.08 * chance(random)), 0.24 * length, { pose, arc: 1 });
    }
  }

  const tiles = [...order].map((id) => at(tracks, id));
  for (const flower of range(size - WALL_SIZE)) {
    const pose = resting(onSide(0, (flower - 3.5) * board.wallScale, 0), 0, TILT.faceDown, board.wallScale);
    tiles.splice(random.below(tiles.length + 1), 0, {
      ...faceDown(`loose:flower${flower}`, pose),
      shown: [MIXED_MS + 200, Infinity],
    });
  }
  for (const [place, track] of tiles.entries())
    move(track, MIXED_MS + 320, BUILT_MS - MIXED_MS - 320, {
      pose: wallPose(place, size),
      tone: "plain",
      arc: track.shown ? 1.5 : 0,
    });
  return { tiles, props: [], passes: shown.map((pass, index) => ({ time: index * length, pass })) };
}
