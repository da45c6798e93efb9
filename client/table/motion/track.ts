// The way of a piece through time, in milliseconds.
import { at } from "../../../shared/base/lists.ts";
import { LAYERS, type Piece, type Pose } from "../layout/piece.ts";

export interface Keyframe extends Pick<Piece, "pose" | "tone" | "layer"> {
  readonly time: number;
  /** How high the piece rises on its way here. If at all, it is drawn over the others meanwhile. */
  readonly arc?: number;
  /** It comes at an even speed, and does not slow down to land. */
  readonly even?: boolean;
}

export interface Track extends Pick<Piece, "key" | "shape" | "face"> {
  /** In order of time. The piece waits at the first, and stays at the last. */
  readonly frames: Keyframe[];
  /** When it is on the table at all, if not always. */
  readonly shown?: readonly [from: number, until: number];
}

export const lastFrame = ({ frames }: Track): Keyframe => at(frames, frames.length - 1);

export function standingStill({ key, shape, face, pose, tone, layer }: Piece, time = 0): Track {
  return { key, shape, face, frames: [{ time, pose, tone, layer }] };
}

/** Adds a wait until `start`, and then a move. What `to` leaves out stays as it is. */
export function move(
  track: Track,
  start: number,
  duration: number,
  to: Partial<Omit<Keyframe, "time">>,
): void {
  const { pose, tone, layer, time } = lastFrame(track);
  const begins = Math.max(start, time);
  const goal = to.pose ?? pose;
  // A back looks the same from both ends, so a tile that lies face down never turns more than a quarter.
  const period = pose.tilt === Math.PI ? Math.PI : 2 * Math.PI;
  const yaw = pose.yaw + period * Math.round((goal.yaw - pose.yaw) / period);
  if (begins > time || yaw !== pose.yaw) {
    track.frames.push(
      { time: begins, pose, tone, layer },
      { time: begins, pose: { ...pose, yaw }, tone, layer },
    );
  }
  track.frames.push({ pose, tone, layer, ...to, time: begins + duration });
}

export function piecesAt(tracks: Iterable<Track>, time: number): Piece[] {
  return [...tracks]
    .filter(({ shown }) => !shown || (time >= shown[0] && time < shown[1]))
    .map((track) => pieceAt(track, time));
}

export function pieceAt({ key, shape, face, frames }: Track, time: number): Piece {
  const next = frames.findIndex((frame) => frame.time > time);
  const from = at(frames, next < 0 ? frames.length - 1 : Math.max(0, next - 1));
  const to = next > 0 ? at(frames, next) : from;
  if (to.pose === from.pose) return { key, shape, face, pose: from.pose, tone: from.tone, layer: from.layer };
  const elapsed = (time - from.time) / (to.time - from.time);
  const share = to.even ? elapsed : 1 - (1 - elapsed) ** 2 * (1 + elapsed);
  const pose = between(from.pose, to.pose, share, (to.arc ?? 0) * 4 * share * (1 - share));
  return { key, shape, face, pose, tone: to.tone, layer: to.arc ? LAYERS.air : to.layer };
}

function between(from: Pose, to: Pose, share: number, rise: number): Pose {
  const mix = (name: keyof Pose): number => from[name] + (to[name] - from[name]) * share;
  return {
    x: mix("x"),
    y: mix("y") + rise,
    z: mix("z"),
    yaw: mix("yaw"),
    tilt: mix("tilt"),
    scale: mix("scale"),
  };
}
