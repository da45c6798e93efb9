import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const FONTS = ["@fontsource-variable/inter", "@fontsource/lxgw-wenkai"];

/** Vite lists the licences of bundled code only, and the fonts' must ship with them too. */
export function fontLicences(): Plugin {
  return {
    name: "font-licences",
    generateBundle() {
      const licences = FONTS.map((font) => {
        const text = readFileSync(new URL(`../node_modules/${font}/LICENSE`, import.meta.url), "utf8");
        return `## ${font}\n\n${text}`;
      });
      this.emitFile({ type: "asset", fileName: "assets/font-licences.md", source: licences.join("\n") });
    },
  };
}
