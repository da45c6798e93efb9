import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { LongestFirst } from "./test/support/longest-first.ts";

const ROOT = normalizePath(fileURLToPath(new URL(".", import.meta.url)));
const COMPILED = /^(shared|server)\//;

/** Test files share the build, where `vi.resetModules` and `vi.mock` cannot reach. These need modules of their own. */
const ON_SOURCE = [
  "test/shared/analysis/quick-points.test.ts",
  "test/shared/bots/learned/feature-tuning.test.ts",
  "test/server/base/turns.test.ts",
];

/**
 * Gives tests the build of shared/ and server/, which Node runs by itself. Vite would make a getter of every import,
 * which slows the core severalfold, and each bot's process would compile its source again.
 */
function fromBuild(): Plugin {
  const inRoot = (path: string) => (path.startsWith(ROOT) ? path.slice(ROOT.length) : "");
  let watching = false;
  return {
    name: "from-build",
    enforce: "pre",
    // The global setup is loaded before it has built, and nothing builds again in watch mode.
    applyToEnvironment: ({ name }) => name === "ssr",
    configureVitest({ vitest }) {
      watching = vitest.config.watch;
    },
    async resolveId(source, importer = "") {
      if (watching || COMPILED.test(inRoot(importer)) || ON_SOURCE.includes(inRoot(importer))) return;
      const path = inRoot((await this.resolve(source, importer))?.id ?? "");
      return COMPILED.test(path) ? `${ROOT}dist/${path.replace(/\.ts$/, ".js")}` : undefined;
    },
  };
}

export default defineConfig({
  plugins: [fromBuild()],
  // The limits only catch a hang: no test depends on how fast the machine is.
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/cluster/**"],
    globalSetup: "test/support/build.ts",
    // A new process for each file would spend longer loading and compiling than most spend on their tests.
    isolate: false,
    setupFiles: "test/support/each-file.ts",
    sequence: { sequencer: LongestFirst },
    server: { deps: { external: [/\/dist\/(shared|server)\//] } },
    // Node would read them at the start of each of hundreds of processes, none of which uses TLS.
    env: { NODE_EXTRA_CA_CERTS: "" },
    testTimeout: 300_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    silent: "passed-only",
  },
});
