import Phaser from "phaser";
import { Faces } from "./faces.ts";
import { type SceneState, TableScene } from "./scene.ts";

export interface MountedScene {
  show(state: SceneState): void;
  destroy(): void;
}

/** The only way into Phaser, so that it loads with the table and not before. */
export async function mountScene(parent: HTMLElement): Promise<MountedScene> {
  const scene = new TableScene(await Faces.load());
  const game = new Phaser.Game({
    // Many players have no graphics card, and for them WebGL is several times slower.
    type: Phaser.CANVAS,
    parent,
    scene,
    clearBeforeRender: false,
    backgroundColor: "#0d3b2e",
    banner: false,
    scale: { mode: Phaser.Scale.NONE },
    // The page reads the pointer, since Phaser's input stops while the scene sleeps.
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    autoFocus: false,
  });
  return {
    show: (state) => scene.show(state),
    destroy() {
      game.destroy(true);
      // Destruction happens on the next frame.
      if (game.isRunning) game.loop.wake();
    },
  };
}
