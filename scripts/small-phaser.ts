import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { normalizePath, type Plugin } from "vite";

const SOURCE = normalizePath(
  join(dirname(createRequire(import.meta.url).resolve("phaser/package.json")), "src"),
);
const MODULE = "\0small-phaser";

/** The switches that Phaser's own build sets. */
const FEATURES: Record<string, boolean> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: false,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

/** Every scene needs these. Each registers itself on being loaded. */
const SCENE_PLUGINS = [
  "events/EventEmitter",
  "cameras/2d/CameraManager",
  "gameobjects/GameObjectCreator",
  "gameobjects/GameObjectFactory",
  "gameobjects/DisplayList",
  "gameobjects/UpdateList",
  "scene/ScenePlugin",
];

const ENTRY = `
${SCENE_PLUGINS.map((path) => `import "${SOURCE}/${path}.js";`).join("\n")}
import constants from "${SOURCE}/const.js";
import Game from "${SOURCE}/core/Game.js";
import Image from "${SOURCE}/gameobjects/image/Image.js";
import Scale from "${SOURCE}/scale/const/SCALE_MODE_CONST.js";
import Scene from "${SOURCE}/scene/Scene.js";
export default { ...constants, Game, Scene, Scale, GameObjects: { Image } };`;

/** Builds Phaser from its source with only what the table uses: the canvas renderer, one scene and images. */
export function smallPhaser(): Plugin {
  return {
    name: "small-phaser",
    enforce: "pre",
    resolveId: (id) => (id === "phaser" ? MODULE : undefined),
    load: (id) => (id === MODULE ? ENTRY : undefined),
    transform: (code, id) =>
      id.startsWith(SOURCE)
        ? code.replace(/typeof ([A-Z_3]+)\b/g, (test, name: string) => String(FEATURES[name] ?? test))
        : undefined,
  };
}
