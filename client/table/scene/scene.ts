import Phaser from "phaser";
import type { Box } from "../layout/camera.ts";
import { Animator, type Staging } from "../motion/animator.ts";
import { piecesAt, type Track } from "../motion/track.ts";
import type { Faces } from "./faces.ts";
import { PieceRenderer } from "./piece-renderer.ts";

export interface SceneState extends Staging {
  /** Device pixels to a CSS pixel. */
  readonly density: number;
  readonly labelled: boolean;
  /** Shown in place of the tiles. `startedAt` is on the clock of `performance.now`; without it, the film waits. */
  readonly film?: { readonly tracks: readonly Track[]; readonly startedAt?: number; readonly tempo: number };
}

/** A state's events follow it in a message of their own, so a changed table waits this long for them. */
const EVENTS_DUE_MS = 50;

/** Draws the latest state, and sleeps once nothing moves. */
export class TableScene extends Phaser.Scene {
  readonly #faces: Faces;
  readonly #animator = new Animator();
  #renderer: PieceRenderer | undefined;
  #wanted: SceneState | undefined;
  #wantedSince = 0;
  #shown: SceneState | undefined;
  #changed: Box | undefined;
  #created = false;

  constructor(faces: Faces) {
    super({ key: "table", plugins: [] });
    this.#faces = faces;
  }

  create(): void {
    this.#created = true;
    const { canvas, renderer, context } = this.game;
    // Phaser draws the whole canvas in every frame, unless it is fenced in.
    renderer.on("prerender", () => {
      const { x = 0, y = 0, width = 0, height = 0 } = this.#changed ?? {};
      const fence = new Path2D();
      fence.rect(x, y, width, height);
      (context as CanvasRenderingContext2D).clip(fence);
    });
    // A browser short of memory wipes canvases, the sprites' too.
    canvas.addEventListener("contextrestored", () => {
      this.#faces.forgetBitmaps();
      this.#shown = undefined;
      this.#wake();
    });
  }

  show(state: SceneState): void {
    if (this.#wanted === this.#shown) this.#wantedSince = performance.now();
    this.#wanted = state;
    this.#wake();
  }

  override update(): void {
    const now = performance.now();
    const wanted = this.#wanted;
    const waits =
      wanted &&
      wanted.tempo > 0 &&
      now < this.#wantedSince + EVENTS_DUE_MS &&
      this.#animator.lacksEvents(wanted);
    const cut = wanted !== undefined && wanted !== this.#shown && !waits && this.#takeUp(wanted, now);
    const { tracks, startedAt, tempo = 1 } = this.#shown?.film ?? {};
    const pieces = tracks
      ? piecesAt(tracks, (now - (startedAt ?? now)) / tempo)
      : this.#animator.piecesAt(now);
    this.#changed = this.#renderer?.update(pieces, cut);
    const busy = wanted !== this.#shown || startedAt !== undefined || this.#animator.isMoving(now);
    // This frame is still drawn. After it, a table at rest costs nothing.
    if (!busy && this.#renderer?.isSettled !== false) this.game.loop.sleep();
  }

  /** Returns whether it is a cut, in which nothing moves to its place. */
  #takeUp(state: SceneState, now: number): boolean {
    const { geometry, density, labelled, film } = state;
    const before = this.#shown;
    this.#shown = state;
    const anew = before?.geometry !== geometry || before.density !== density || before.labelled !== labelled;
    if (anew) {
      this.#renderer?.destroy();
      this.#renderer = new PieceRenderer(this, this.#faces, geometry, density, labelled);
    }
    const moves = this.#animator.stage(state, now);
    return !film && (anew || !moves || before.film !== undefined);
  }

  #wake(): void {
    if (this.#created && !this.game.loop.running) this.game.loop.wake();
  }
}
