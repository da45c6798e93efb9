import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limits only catch a hang: no test depends on how fast the machine is.
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/cluster/**"],
    globalSetup: "test/support/build.ts",
    testTimeout: 300_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    silent: "passed-only",
  },
});
