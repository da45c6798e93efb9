import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const parent = fileURLToPath(new URL("../..", import.meta.url));

/** This file runs from server/base in a checkout, and from dist/server/base once built. */
export const PACKAGE_ROOT = existsSync(join(parent, "package.json")) ? parent : join(parent, "..");

export const VERSION: string = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")).version;
