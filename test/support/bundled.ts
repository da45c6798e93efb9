// Tests start hundreds of processes, each of which would spend most of its life finding and reading modules.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";

const CACHE = "node_modules/.cache/xipai-tests";
let folder;

/** The path of `xipai`, `server-main` or `killed-midway`: the present build of it, joined into a few files. */
export function bundled(program) {
  folder ??= bundleIfStale();
  return `${folder}/${program}.mjs`;
}

function bundleIfStale() {
  const hash = createHash("sha256").update(process.cwd()).update(readFileSync("dist/.built"));
  for (const name of readdirSync("test/support").filter((name) => name.endsWith(".js")))
    hash.update(readFileSync(`test/support/${name}`));
  const stamp = hash.digest("hex").slice(0, 16);
  if (!existsSync(`${CACHE}/${stamp}`)) {
    for (const old of existsSync(CACHE) ? readdirSync(CACHE) : [])
      if (!old.startsWith(stamp)) rmSync(`${CACHE}/${old}`, { recursive: true, force: true });
    execFileSync(process.execPath, ["test/support/bundle.js", `${CACHE}/${stamp}`], { stdio: "inherit" });
  }
  return `${CACHE}/${stamp}`;
}
