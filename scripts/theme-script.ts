import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const NAME = "saved-theme.js";

/** Ships it as a script that holds up the first paint. A module would not, and the page's policy allows nothing inline. */
export function themeScript(): Plugin {
  return {
    name: "theme-script",
    apply: "build",
    buildStart() {
      const source = readFileSync(new URL(`../client/${NAME}`, import.meta.url));
      this.emitFile({ type: "asset", name: NAME, source });
    },
    transformIndexHtml: (_html, { bundle = {} }) =>
      Object.values(bundle)
        .filter((file) => file.type === "asset" && file.names.includes(NAME))
        .map(({ fileName }) => ({ tag: "script", attrs: { src: `/${fileName}` }, injectTo: "head" })),
  };
}
