import { createRequire } from "node:module";
import { type Font, openSync } from "fontkit";
import type { Plugin } from "vite";

const MODULE = "virtual:glyphs";
const FONT = "@fontsource/lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff2";
const CHARACTERS = "一二三四伍六七八九萬東南西北中發梅蘭竹菊春夏秋冬123456789ESWNFGRhd";

/** Outlines of the characters on the tiles, centred in a 1000-unit square, so that no player's font is needed. */
export function glyphs(): Plugin {
  return {
    name: "glyphs",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const font = openSync(createRequire(import.meta.url).resolve(FONT)) as Font;
      const outlines = [...CHARACTERS].map((character) => [character, outline(font, character)]);
      return `export default ${JSON.stringify(Object.fromEntries(outlines))};`;
    },
  };
}

function outline(font: Font, character: string): string {
  const { path } = font.glyphForCodePoint(character.codePointAt(0) ?? 0);
  const { minX, maxX, minY, maxY } = path.bbox;
  const scale = 1000 / font.unitsPerEm;
  return path
    .translate(-(minX + maxX) / 2, -(minY + maxY) / 2)
    .scale(scale, -scale)
    .toSVG()
    .replace(/\.\d+/g, "");
}
