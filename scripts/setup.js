// Installs dependencies, and with --build builds, unless that was already done for these very files.
// Plain JavaScript with no packages beyond Node's, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import "./check-node.js";

const BUILD_INPUTS = ["shared", "server", "client", "scripts", "package-lock.json", "vite.config.ts"];

/** @type {(path: string) => string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** @type {(step: { doing: string, inputs: string[], stamp: string, command: string }) => void} */
function runIfStale({ doing, inputs, stamp, command }) {
  // npm chooses among native packages by all three.
  const hash = createHash("sha256").update(`${process.platform} ${process.arch} ${process.versions.node}`);
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;

  console.error(`${doing}…`);
  rmSync(stamp, { force: true });
  // Standard output is kept for the command that follows.
  if (spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status !== 0) {
    console.error(`${doing} failed. "${command}" printed the cause above.`);
    process.exit(1);
  }
  writeFileSync(stamp, fingerprint);
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
runIfStale({
  doing: "Installing dependencies",
  inputs: ["package-lock.json"],
  stamp: "node_modules/.xipai-installed",
  command: "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error",
});
if (process.argv.includes("--build")) {
  runIfStale({ doing: "Building", inputs: BUILD_INPUTS, stamp: "dist/.built", command: "npm run -s build" });
}
