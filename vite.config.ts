import { defineConfig } from "vite";
import { compress } from "./scripts/compress.ts";
import { fontLicences } from "./scripts/font-licences.ts";
import { glyphs } from "./scripts/glyphs.ts";
import { themeScript } from "./scripts/theme-script.ts";

export default defineConfig({
  root: "client",
  plugins: [glyphs(), fontLicences(), themeScript(), compress()],
  oxc: { jsx: { importSource: "preact" } },
  // Phaser is one large chunk, and only the table loads it.
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    rolldownOptions: { checks: { bundlerTimings: false } },
    chunkSizeWarningLimit: 1800,
    license: { fileName: "assets/licences.md" },
  },
});
