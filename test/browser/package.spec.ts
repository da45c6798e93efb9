import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { scratchFolder } from "../support/server.ts";
import { button, playHand, test } from "./fixtures.ts";

const PROGRAM = `
import { handFromText, type Score, scoreHand } from "xipai";
const score: Score | undefined = scoreHand(handFromText("[123m] 456p 78s 777z 11z +9s"));
// @ts-expect-error The types are real, and not any.
const wrong: string | undefined = score?.total;
console.log(score?.total);
`;

test("the packed package, installed in an empty folder, serves a playable game and exports a typed core", async ({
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

  writeFileSync(join(folder, "program.ts"), PROGRAM);
  run(resolve("node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "program.ts"]);
  expect(run("node", ["program.js"])).toMatch(/16/);

  const requests = "3\n0 0 0\nPASS\n1 0 0 0 0 W1 W2 W3 B4 B5 B6 T7 T8 J1 J1 J1 F1 F1\nPASS\n2 B9\n";
  expect(
    execFileSync("npx", ["--no", "xipai", "bot", "learned"], {
      cwd: folder,
      input: requests,
      encoding: "utf8",
    }),
  ).toBe("PLAY B9\n");

  // In a group of its own, since npx would not pass a signal on.
  const server = spawn("npx", ["--no", "xipai", "serve", "--port", "0"], {
    cwd: folder,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    await page.goto(/http\S+/.exec(String(await once(server.stdout, "data")))[0]);
    await button(page, "Play against bots").click();
    expect(await playHand(page, undefined, (_, made) => made.length === 3)).not.toEqual([]);
    await page.goto("about:blank");
  } finally {
    process.kill(-server.pid);
    await once(server.stdout, "close");
    rmSync(folder, { recursive: true, force: true });
  }
});
