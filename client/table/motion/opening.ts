// What is shown before a hand: the shuffle, the walls, the dice, the break and the deal.
import { QuickRandom } from "../../../shared/audit/quick-random.ts";
import { at, range } from "../../../shared/base/lists.ts";
import { advance, placeTaken, shareWall, type WallEnd } from "../../../shared/game/live-wall.ts";
import { turnsAfter } from "../../../shared/game/state.ts";
import type { HandView } from "../../../shared/game/view.ts";
import { WINDS, type Wind } from "../../../shared/tiles/tile.ts";
import { DEAL_ORDER, readDice } from "../../../shared/wall/deal.ts";
import type { Shuffler } from "../../../shared/wall/random.ts";
import type { Shuffle } from "../../../shared/wall/shuffles.ts";
import type { Geometry } from "../layout/geometry.ts";
import { layOut, type Placed, wallTile } from "../layout/layout.ts";
import { LAYERS, onSide, type Side } from "../layout/piece.ts";
import { chance } from "./heap.ts";
import { actShuffle, BUILT_MS, MIXED_MS } from "./shuffle-acts.ts";
import { lastFrame, move, type Track } from "./track.ts";

export interface Chapter {
  readonly time: number;
  readonly name: "shuffle" | "walls" | "dice" | "break" | "deal";
  readonly pass?: number;
}

export interface Opening {
  readonly tracks: readonly Track[];
  readonly chapters: readonly Chapter[];
  readonly duration: number;
}

const THROW_MS = 400;
const BREAK_MS = 350;
const TAKE_MS = 58;
const CARRY_MS = 300;
const DIE = 0.82;

/**
 * Until the walls stand, it follows from `decoy` and the table's public settings alone. From there it leads to `view`,
 * if that is a hand just dealt.
 */
export function openingOf(
  shuffle: Shuffle,
  decoy: string,
  view: HandView,
  viewer: Wind,
  geometry: Geometry,
): Opening {
  const { board } = geometry;
  const { size, subWalls } = view.wall;
  const random = new QuickRandom(decoy);
  const wallPose = (place: number, size: number) => wallTile({ size, subWalls }, place, viewer, board).pose;
  const act = actShuffle(shuffle, { board, random, size, wallPose });
  const throws = subWalls ? [] : view.dice;
  const broken = BUILT_MS + (throws.length / 2) * THROW_MS;
  const dealing = broken + (throws.length > 0 ? BREAK_MS : 0);

  const tiles = [...act.tiles];
  const takings = view.turn ? takingsOf(view, layOut(view, viewer, geometry)) : [];
  for (const [index, { place, turn, goal }] of takings.entries()) {
    const track = { ...at(tiles, place), face: goal.face };
    tiles[place] = track;
    if (index < 4 && throws.length > 0) {
      const { pose } = lastFrame(track);
      move(track, broken, BREAK_MS / 2, { pose: { ...pose, y: pose.y + 0.7 }, tone: "latest" });
    }
    move(track, dealing + turn * TAKE_MS, CARRY_MS, {
      pose: goal.pose,
      tone: "plain",
      layer: goal.layer,
      arc: 1,
    });
  }
  const duration = Math.max(...tiles.map((track) => lastFrame(track).time));
  const dice = throws.map((value, index) => {
    const thrower = index < 2 ? 0 : readDice(throws).seat;
    return thrownDie(value, index, turnsAfter(viewer, thrower), duration, random);
  });

  const chapters: Chapter[] = [
    ...(act.passes.length > 0 ? act.passes : [{ time: 0 }]).map((pass) => ({
      ...pass,
      name: "shuffle" as const,
    })),
    { time: MIXED_MS + 200, name: "walls" },
    ...(throws.length > 0
      ? ([
          { time: BUILT_MS, name: "dice" },
          { time: broken, name: "break" },
        ] as const)
      : []),
    { time: dealing, name: "deal" },
  ];
  return { tracks: [...tiles, ...act.props, ...dice], chapters, duration };
}

interface Taking {
  readonly place: number;
  /** Tiles that are taken together have the same. */
  readonly turn: number;
  readonly goal: Placed;
}

/** Which tile of the wall goes to which place: in fours, then singly, then from the back for each flower. */
function takingsOf({ wall, seats }: HandView, dealt: readonly Placed[]): Taking[] {
  const goals = WINDS.map((seat) => {
    const of = (role: Placed["role"]): Placed[] =>
      dealt.filter((tile) => tile.seat === seat && tile.role === role);
    const [hand, flowers] = [of("hand"), of("flower")];
    return hand.toSpliced(hand.length - flowers.length, 0, ...flowers);
  });
  const order: [Wind, WallEnd][] = [
    ...DEAL_ORDER.map((seat): [Wind, WallEnd] => [seat, "front"]),
    ...WINDS.flatMap((seat) => at(seats, seat).flowers.map((): [Wind, WallEnd] => [seat, "back"])),
  ];
  let progress = wall.subWalls ? shareWall() : { ...wall, takenFromFront: 0, takenFromBack: 0 };
  return order.map(([seat, end], index) => {
    const place = placeTaken(progress, seat, end);
    progress = advance(progress, seat, end);
    return { place, turn: Math.max(index >> 2, index - 36), goal: at(at(goals, seat).splice(0, 1), 0) };
  });
}

function thrownDie(value: number, index: number, from: Side, until: number, random: Shuffler): Track {
  const start = BUILT_MS + (index >> 1) * THROW_MS;
  const lands = onSide(0, (index % 2) * 1.3 - 0.65 + 0.2 * chance(random), (index >> 1) * 1.7 - 0.7);
  const [hand, yaw] = [onSide(from, (index % 2) - 0.5, 6), 1.2 * chance(random) - 0.6];
  const frames = range(3).map((bounce) => {
    const share = at([0, 0.8, 1], bounce);
    const pose = {
      x: hand.x + (lands.x - hand.x) * share,
      y: bounce === 0 ? 3 : DIE / 2,
      z: hand.z + (lands.z - hand.z) * share,
      yaw: yaw + 5 * (1 - share),
      tilt: 9 * (1 - share),
      scale: DIE,
    };
    const time = start + THROW_MS * at([0, 0.55, 1], bounce);
    return { time, pose, tone: "plain" as const, layer: LAYERS.table, arc: 0.7, even: true };
  });
  return { key: `die:${index}`, shape: "die", face: value, frames, shown: [start, until] };
}
