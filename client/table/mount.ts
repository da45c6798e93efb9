import Phaser from "phaser";
import { type Picture, TableScene } from "./scene.ts";
import { loadFaces } from "./tile-painter.ts";

export interface MountedScene {
  show(picture: Picture): void;
  destroy(): void;
}

/** The only way into Phaser, so that it loads with the table and not before. */
export async function mountScene(parent: HTMLElement): Promise<MountedScene> {
  const scene = new TableScene(await loadFaces());
  const game = new Phaser.Game({
    type: Phaser.AUTO,
    parent,
    scene,
    transparent: true,
    banner: false,
    scale: { mode: Phaser.Scale.NONE },
    audio: { noAudio: true },
    // The page reads the pointer, since Phaser's input stops while the scene sleeps.
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    autoFocus: false,
  });
  return {
    show: (picture) => scene.show(picture),
    destroy() {
      game.destroy(true);
      // Destruction happens on the next frame.
      if (game.isRunning) game.loop.wake();
    },
  };
}
