// The files that have a long run, for `npm run test:long`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, normalizePath } from "vite";
import base from "../vitest.config.ts";

const include = readdirSync("test", { recursive: true })
  .map((name) => normalizePath(join("test", name)))
  .filter((path) => path.endsWith(".test.ts") && readFileSync(path, "utf8").includes("/support/size.ts"));

export default defineConfig({ ...base, test: { ...base.test, include } });
