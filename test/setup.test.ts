import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "xipai-test-"));
afterAll(() => rmSync(folder, { recursive: true }));
cpSync("scripts", join(folder, "scripts"), { recursive: true });
mkdirSync(join(folder, "node_modules"));
writeFileSync(join(folder, "package.json"), '{"type":"module"}');
writeFileSync(join(folder, "package-lock.json"), '{"lockfileVersion":3,"packages":{"":{}}}');

/** In a project with nothing to install. */
function setUpOn(version) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
  return spawnSync(process.execPath, ["--import", pretend, join(folder, "scripts/setup.js")], {
    encoding: "utf8",
  });
}

test.each(["20.18.3", "21.19.0", "22.11.0"])("Node %s is refused in one line", (version) => {
  const { status, stderr } = setUpOn(version);
  expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(`is Node ${version}`)]]);
});

test("the packages are installed again for another Node, and only then", () => {
  const runs = ["22.12.0", "22.12.0", "24.0.0"].map(setUpOn);
  expect(runs.map(({ status, stderr }) => [status, stderr.includes("Installing")])).toEqual([
    [0, true],
    [0, false],
    [0, true],
  ]);
});

test("we ask for the Node that Vite asks for, and no script needs a Unix shell to set a variable", () => {
  const [ours, vite] = [".", "node_modules/vite"].map((path) =>
    JSON.parse(readFileSync(`${path}/package.json`)),
  );
  expect(ours.engines).toEqual(vite.engines);
  expect(Object.values(ours.scripts).filter((script) => /(^|&& )\w+=/.test(script))).toEqual([]);
});
