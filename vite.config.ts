import { defineConfig } from "vite";
import { compress } from "./scripts/compress.ts";
import { fontLicences } from "./scripts/font-licences.ts";
import { glyphs } from "./scripts/glyphs.ts";
import { smallPhaser } from "./scripts/small-phaser.ts";
import { themeScript } from "./scripts/theme-script.ts";

export default defineConfig({
  root: "client",
  plugins: [glyphs(), smallPhaser(), fontLicences(), themeScript(), compress()],
  oxc: { jsx: { importSource: "preact" } },
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    rolldownOptions: { checks: { bundlerTimings: false } },
    license: { fileName: "assets/licences.md" },
  },
});
