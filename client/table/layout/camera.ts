// One fixed pinhole camera, which looks down at the middle of the table. On the screen, lengths are CSS pixels.
import {
  axesOf,
  moved,
  type Piece,
  type Place,
  type Pose,
  QUARTER_TURN,
  SIZES,
  TILE_THICKNESS,
} from "./piece.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Camera {
  /** How steeply it looks down, in radians. */
  readonly pitch: number;
  readonly distance: number;
  /** Pixels to a unit, at the middle of the table. */
  readonly zoom: number;
  /** Where that middle is on the screen. */
  readonly centre: Point;
}

/** A piece as the screen shows it: its centre, and its three edges. So small a thing needs no perspective of its own. */
export interface Sight {
  readonly centre: Point;
  readonly edges: readonly [across: Point, up: Point, through: Point];
}

export function project({ pitch, distance, zoom, centre }: Camera, { x, y, z }: Place): Point {
  const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
  const size = (zoom * distance) / (distance - y * sin - z * cos);
  return { x: centre.x + x * size, y: centre.y + (z * sin - y * cos) * size };
}

/** `see` may stand in for the camera, as it does for a shadow. */
export function sightOf(
  camera: Camera,
  { pose, shape }: Pick<Piece, "pose" | "shape">,
  see = (place: Place): Point => project(camera, place),
): Sight {
  const [axes, sizes] = [axesOf(pose), SIZES[shape]];
  const edge = (axis: 0 | 1 | 2): Point => {
    const half = (sizes[axis] * pose.scale) / 2;
    const [to, from] = [see(moved(pose, axes[axis], half)), see(moved(pose, axes[axis], -half))];
    return { x: to.x - from.x, y: to.y - from.y };
  };
  return { centre: see(pose), edges: [edge(0), edge(1), edge(2)] };
}

/** The six corners of a piece's silhouette, in order. */
export function outlineOf({ centre, edges }: Sight): Point[] {
  const downward = edges
    .map(({ x, y }) => (y < 0 || (y === 0 && x < 0) ? { x: -x, y: -y } : { x, y }))
    .sort((a, b) => Math.atan2(Math.abs(a.y), a.x) - Math.atan2(Math.abs(b.y), b.x));
  let corner = downward.reduce((at, { x, y }) => ({ x: at.x - x / 2, y: at.y - y / 2 }), centre);
  return [1, -1].flatMap((way) =>
    downward.map(({ x, y }) => {
      corner = { x: corner.x + way * x, y: corner.y + way * y };
      return corner;
    }),
  );
}

export function boundsOf({ centre, edges: [a, b, c] }: Sight): Box {
  const width = Math.abs(a.x) + Math.abs(b.x) + Math.abs(c.x);
  const height = Math.abs(a.y) + Math.abs(b.y) + Math.abs(c.y);
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

/** The face alone, as a piece with no thickness. */
export function faceOf({ centre, edges: [across, up, through] }: Sight): Sight {
  return {
    centre: { x: centre.x + through.x / 2, y: centre.y + through.y / 2 },
    edges: [across, up, { x: 0, y: 0 }],
  };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** How far from the camera toward the table the viewer's own tiles are held. */
const HELD_AT = 0.6;

/** A tile held up to the camera, with a face of that width at that point. It may lean back, and be turned. */
export function heldUp(camera: Camera, point: Point, width: number, lean = 0, sideways = false): Pose {
  const { pitch, distance, zoom, centre } = camera;
  const size = zoom / HELD_AT;
  const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
  const [up, nearer] = [(centre.y - point.y) / size, distance * (1 - HELD_AT)];
  const face = { x: (point.x - centre.x) / size, y: up * cos + nearer * sin, z: nearer * cos - up * sin };
  const pose = {
    ...face,
    yaw: sideways ? QUARTER_TURN : 0,
    tilt: (QUARTER_TURN - pitch) * (1 - lean),
    scale: width / size,
  };
  return { ...pose, ...moved(face, axesOf(pose)[2], (-TILE_THICKNESS * pose.scale) / 2) };
}

/** Pieces are painted in this order: by layer, then from far to near and from the sides inward, then from the felt up. */
export function paintingOrder({ pose, layer }: Piece): number {
  return 1000 * layer + pose.z - Math.abs(pose.x) / 2 + pose.y / 100;
}
