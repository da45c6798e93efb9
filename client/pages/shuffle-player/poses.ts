// How each tile lies after a step of a shuffle, and on its way from one step to a later one.
import { at } from "../../../shared/base/lists.ts";
import { PILE_SIZE, WALL_SIZE } from "../../../shared/wall/piles.ts";
import type { Palm, ShuffleStep } from "../../../shared/wall/shuffle-step.ts";
import type { Layout, Point } from "./layout.ts";

export interface Pose extends Point {
  /** In degrees. */
  readonly turn: number;
  readonly scale: number;
  /** Higher tiles cover lower ones. */
  readonly layer: number;
  readonly mark?: "taken" | "fixed";
}

export interface Picture {
  /** By the place where each tile started. */
  readonly tiles: readonly Pose[];
  /** Where the palm came down, and where it is now. */
  readonly palm?: { readonly down: Point; readonly now: Point };
}

/** The picture at a fraction of the way. */
export type Movement = (fraction: number) => Picture;
type StepOf<Kind> = Extract<ShuffleStep, { kind: Kind }>;

/** A pass or a stroke needs this long for its parts to be seen. In less, tiles go straight to their places. */
const PARTS_MS = 450;

const mix = (from: number, to: number, fraction: number): number => from + (to - from) * fraction;
/** Eases from 0 to 1 while `fraction` goes from `start` to `end`. */
function during(fraction: number, start: number, end: number): number {
  const part = Math.max(0, Math.min(1, (fraction - start) / (end - start)));
  return part * part * (3 - 2 * part);
}
const between = (from: Point, to: Point, fraction: number): Point => ({
  x: mix(from.x, to.x, fraction),
  y: mix(from.y, to.y, fraction),
});
/** From -1 to 1, and always the same for a number. Only for looks. */
const wobble = (seed: number): number => (Math.sin(seed * 78.233) * 43_758) % 1;

/** `rise` is how much larger the tile looks at the top of its arc. */
function glide(from: Pose, to: Pose, fraction: number, rise = 0): Pose {
  return {
    ...between(from, to, fraction),
    turn: mix(from.turn, to.turn, fraction),
    scale: mix(from.scale, to.scale, fraction) + rise * 4 * fraction * (1 - fraction),
    layer: to.layer,
    mark: to.mark,
  };
}
const raised = (pose: Pose): Pose => ({ ...pose, layer: pose.layer + 1 });

/** The tiles at rest. Those that the step took are marked, and `fixed` are those that no step moves. */
export function pictureOf(layout: Layout, step: ShuffleStep, fixed: ArrayLike<number>): Picture {
  const marks = new Map<number, Pose["mark"]>(Array.from(fixed, (tile) => [tile, "fixed"]));
  if ("taken" in step) for (const tile of step.taken) marks.set(tile, "taken");
  const tiles: Pose[] = [];
  step.order.forEach((tile, place) => {
    const mark = marks.get(tile);
    if (!("spots" in step)) {
      tiles[tile] = { ...layout.inPile(place), turn: 0, scale: 1, layer: 0, mark };
      return;
    }
    const [x, y] = [at(step.spots.xs, tile), at(step.spots.ys, tile)];
    const turn = 16 * wobble(tile + x + 3 * y);
    tiles[tile] = { ...layout.onTable(x, y), turn, scale: layout.tableScale, layer: y, mark };
  });
  return { tiles, palm: step.kind === "stroke" ? palmAfter(layout, step.palm) : undefined };
}

/** With no tile singled out as just moved. */
export const settled = ({ tiles }: Picture): Picture => ({
  tiles: tiles.map((pose) => (pose.mark === "taken" ? { ...pose, mark: undefined } : pose)),
});

/** From one picture to that of `step`, in `ms`. It is `single` if no other step comes between them. */
export function movementTo(
  layout: Layout,
  [from, to]: readonly [Picture, Picture],
  { step, ms, single }: { step: ShuffleStep; ms: number; single: boolean },
): Movement {
  const inParts = single && ms >= PARTS_MS;
  if (step.kind === "pass" && inParts) return throughPool(layout, from, to, step);
  if (step.kind === "stroke") return underPalm(layout, from, to, step, inParts);
  if (step.kind === "spread" || step.kind === "pick-up") return oneAfterAnother(from, to, step);
  if (step.kind === "swap") return changingPlaces(from, to);
  // Quick passes mark nothing: a third of the tiles would flash, and be painted anew, several times a second.
  const { tiles } = settled(to);
  return (fraction) => ({
    tiles: tiles.map((end, tile) => glide(at(from.tiles, tile), end, during(fraction, 0, 1))),
  });
}

function changingPlaces(from: Picture, to: Picture): Movement {
  return (fraction) => ({
    tiles: to.tiles.map((end, tile) => {
      const start = at(from.tiles, tile);
      if (start.x === end.x && start.y === end.y) return end;
      return raised({ ...glide(start, end, during(fraction, 0, 1), 0.45), mark: "taken" });
    }),
  });
}

/** The window is lifted into the middle and stirred while the piles close up, and is then put on the fronts. */
function throughPool(layout: Layout, from: Picture, to: Picture, { taken, order }: StepOf<"pass">): Movement {
  const dealt = order.filter((_, place) => place % PILE_SIZE < taken.length / 4);
  return (fraction) => {
    const [lift, stir, put] = [
      during(fraction, 0.1, 0.36),
      during(fraction, 0.34, 0.7),
      during(fraction, 0.68, 0.96),
    ];
    const inPool = (index: number): Point => layout.inPool(index, taken.length, Math.PI * stir);
    return {
      tiles: to.tiles.map((end, tile) => {
        const [start, index] = [at(from.tiles, tile), taken.indexOf(tile)];
        if (index < 0) return glide(start, end, during(fraction, 0.3, 0.52));
        const spot = between(inPool(index), inPool(dealt.indexOf(tile)), stir / 4);
        const pooled = { ...end, ...spot, turn: 30 * wobble(tile) + 40 * (stir - 0.5) * wobble(index) };
        return raised(glide(glide(start, pooled, lift, 0.15), end, put, 0.15));
      }),
    };
  };
}

/** The palm gathers what is under it, and leaves each tile behind somewhere along its line. */
function underPalm(
  layout: Layout,
  from: Picture,
  to: Picture,
  step: StepOf<"stroke">,
  inParts: boolean,
): Movement {
  const { down, now: up } = palmAfter(layout, step.palm);
  const distance = ({ x, y }: Point): number => Math.hypot(x - down.x, y - down.y);
  return (fraction) => {
    if (!inParts) {
      const along = during(fraction, 0, 1);
      const tiles = to.tiles.map((end, tile) => glide(at(from.tiles, tile), end, along));
      return { tiles, palm: { down, now: between(down, up, along) } };
    }
    const [gather, slide] = [during(fraction, 0.2, 0.48), during(fraction, 0.48, 0.95)];
    const tiles = to.tiles.map((end, tile) => {
      const start = at(from.tiles, tile);
      if (end.mark !== "taken") return glide(start, end, slide);
      const gathered = { ...end, ...between(down, start, 0.3) };
      const carried = Math.min(1, (slide * (distance(up) + 1)) / (distance(end) + 1));
      return glide(glide(start, gathered, gather), end, carried);
    });
    const reaching = between(from.palm?.now ?? down, down, during(fraction, 0, 0.2));
    return { tiles, palm: { down, now: between(reaching, up, slide) } };
  };
}

function palmAfter(layout: Layout, { x, y, toX, toY }: Palm): NonNullable<Picture["palm"]> {
  return { down: layout.onTable(x, y), now: layout.onTable(toX, toY) };
}

function oneAfterAnother(from: Picture, to: Picture, { order }: ShuffleStep): Movement {
  return (fraction) => ({
    tiles: to.tiles.map((end, tile) => {
      const delay = (0.6 * order.indexOf(tile)) / WALL_SIZE;
      const start = at(from.tiles, tile);
      const pose = glide(start, end, during(fraction, delay, delay + 0.4));
      return { ...pose, layer: Math.max(start.layer, end.layer) };
    }),
  });
}
