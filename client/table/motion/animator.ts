// Motion is only the way to the current state: each new state takes over from wherever the tiles then are.
import type { HandEvent } from "../../../shared/game/hand-events.ts";
import type { WallProgress } from "../../../shared/game/live-wall.ts";
import type { Geometry } from "../layout/geometry.ts";
import type { Placed } from "../layout/layout.ts";
import { type Piece, samePose } from "../layout/piece.ts";
import { beatsOf } from "./beats.ts";
import { type Flight, planMotion } from "./plan.ts";
import { lastFrame, move, pieceAt, piecesAt, standingStill, type Track } from "./track.ts";

/** The table as it should come to stand. */
export interface Staging {
  readonly geometry: Geometry;
  readonly tiles: readonly Placed[];
  readonly wall: WallProgress;
  /** The latest. Those that the last staging lacked are acted. */
  readonly events: readonly HandEvent[];
  /** Stretches all motion. At 0 there is none. */
  readonly tempo: number;
}

/** For a tile that is lifted, or moves over to make room. */
const SLIDE_MS = 110;
/** How long new motion may wait for that before it to begin. */
const LONGEST_WAIT_MS = 400;

export class Animator {
  #tracks = new Map<string, Track>();
  #staged: Staging | undefined;
  #lastStart = 0;
  #end = 0;

  /** Returns whether the tiles move there. If not, they are there at once. */
  stage(next: Staging, now: number): boolean {
    const before = this.#staged;
    this.#staged = next;
    const news = next.events.filter((event) => !before?.events.includes(event));
    const beats = next.tempo > 0 && before?.geometry === next.geometry && beatsOf(news, next.tempo);
    if (!beats || (news.length === 0 && !sameTiles(before.tiles, next.tiles))) {
      this.#tracks = new Map(next.tiles.map((tile) => [tile.key, standingStill(tile)]));
      [this.#lastStart, this.#end] = [0, 0];
      return false;
    }
    const begins = Math.min(Math.max(now, this.#lastStart), now + LONGEST_WAIT_MS);
    const flights = planMotion(before.tiles, next.tiles, beats, before.wall);
    const tracks = next.tiles.map((tile) => this.#trackTo(tile, flights.get(tile.key), now, begins));
    this.#tracks = new Map(tracks.map((track) => [track.key, track]));
    this.#lastStart = begins + (beats.at(-1)?.start ?? 0);
    this.#end = Math.max(0, ...tracks.map((track) => lastFrame(track).time));
    return true;
  }

  /** Whether these are tiles that have changed places, with no event yet to say how. */
  lacksEvents({ tiles, events }: Staging): boolean {
    const before = this.#staged;
    return before !== undefined && before.events.at(-1) === events.at(-1) && !sameTiles(before.tiles, tiles);
  }

  piecesAt(now: number): Piece[] {
    return piecesAt(this.#tracks.values(), now);
  }

  isMoving(now: number): boolean {
    return now < this.#end;
  }

  #trackTo(tile: Placed, flight: Flight | undefined, now: number, begins: number): Track {
    const { key, shape, face, pose, tone, layer } = tile;
    const old = this.#tracks.get(flight?.from ?? key);
    if (!old) return standingStill(tile);
    if (samePose(lastFrame(old).pose, pose)) {
      const landed = lastFrame(old).time <= now;
      return landed
        ? standingStill(tile)
        : { key, shape, face, frames: old.frames.with(-1, { ...lastFrame(old), tone }) };
    }
    const from = pieceAt(old, now);
    const track = standingStill({ ...from, key, face, tone: flight ? from.tone : tone }, now);
    if (flight) move(track, begins + flight.start, flight.duration, { pose, tone, layer, arc: flight.arc });
    else move(track, now, SLIDE_MS, { pose, tone, layer });
    return track;
  }
}

function sameTiles(a: readonly Placed[], b: readonly Placed[]): boolean {
  return a.length === b.length && a.every(({ key }, index) => key === b[index]?.key);
}
