import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { scratchFolder } from "../support/server.ts";
import { button, choose, playHand, test } from "./fixtures.ts";

const MOST_MEGABYTES = 110;

const PROGRAM = `
import { handFromText, type Score, scoreHand } from "xipai";
const score: Score | undefined = scoreHand(handFromText("[123m] 456p 78s 777z 11z +9s"));
// @ts-expect-error The types are real, and not any.
const wrong: string | undefined = score?.total;
console.log(score?.total);
`;

test("the packed package, installed in an empty folder, is small, plays the learned bot at a table, and exports a typed core", async ({
  page,
}) => {
  test.setTimeout(420_000);
  const folder = scratchFolder();
  const run = (command, args, cwd = folder) =>
    execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
  run("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], ".");
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  run("npm", ["install", "--no-audit", "--prefer-offline", `./${tarball}`]);
  const megabytes = Number.parseInt(run("du", ["-sm", "node_modules"]), 10);
  console.log(`The package installs ${megabytes} MB.`);
  expect(megabytes).toBeLessThanOrEqual(MOST_MEGABYTES);

  writeFileSync(join(folder, "program.ts"), PROGRAM);
  run(resolve("node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "program.ts"]);
  expect(run("node", ["program.js"])).toMatch(/16/);

  // The second stands for a model of the user's own.
  copyFileSync("models/learned.onnx", join(folder, "mine.onnx"));
  const match = ["match", "learned", "learned:mine.onnx", "--walls", "1", "--json"];
  expect(JSON.parse(run("npx", ["--no", "xipai", ...match])).players).toMatchObject([
    { name: "learned", fouls: 0 },
    { name: "mine", fouls: 0 },
  ]);

  // In a group of its own, since npx would not pass a signal on.
  const server = spawn("npx", ["--no", "xipai", "serve", "--port", "0"], {
    cwd: folder,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  let log = "";
  server.stderr.on("data", (chunk) => {
    log += chunk;
  });
  try {
    await page.goto(/http\S+/.exec(String(await once(server.stdout, "data")))[0]);
    await choose(page, "Learned");
    await button(page, "Play against bots").click();
    expect(await playHand(page, undefined, (_, made) => made.length === 3)).not.toEqual([]);
    await page.goto("about:blank");
    // Greedy would have moved in its place, with only the log to show for it.
    expect(log).not.toMatch(/Cannot (load|find)/);
  } finally {
    process.kill(-server.pid);
    await once(server.stdout, "close");
    rmSync(folder, { recursive: true, force: true });
  }
});
