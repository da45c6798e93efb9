import type Phaser from "phaser";

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas to paint the table on.");
  return context;
}

/** Not Phaser's `addCanvas`, which reads every pixel back. */
export function addTexture(
  textures: Phaser.Textures.TextureManager,
  key: string,
  { canvas }: CanvasRenderingContext2D,
): void {
  textures
    .create(key, canvas, canvas.width, canvas.height)
    ?.add("__BASE", 0, 0, 0, canvas.width, canvas.height);
}
