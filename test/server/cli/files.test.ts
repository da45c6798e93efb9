import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { xipai } from "../../support/cli.ts";
import { runCommand } from "../../support/command.ts";
import { playedGame } from "../../support/record.ts";
import { scratchFolder } from "../../support/server.ts";
import { seededHand, stepOf } from "../../support/tziakcha.ts";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, value) {
  writeFileSync(join(folder, name), JSON.stringify(value));
  return join(folder, name);
}

const [GAME, STEP] = [playedGame(), stepOf(seededHand("cli"))];
const TENHOU = "test/fixtures/walls/one-hand.mjlog";
const FILES = [saved("ours.json", GAME), TENHOU, saved("theirs.json", STEP)];
const linesOf = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("replay goes on past a file that it cannot use, which keeps its place", () => {
  const { status, stdout, stderr } = xipai(["replay", "--jsonl", ...FILES]);
  expect([status, linesOf(stdout)]).toEqual([
    2,
    [
      { score: GAME.hands[0].result.payments },
      { error: { code: "bad-input", message: expect.any(String) } },
      { score: STEP.s },
    ],
  ]);
  expect(stderr).toMatch(
    /ours.json: Xipai record, 1 hand.\n.*mjlog: This is a Tenhou log.*\n.*theirs.json: tziakcha record, 1 hand/,
  );
});

test("audit judges all the files as one series, and says what each held", async () => {
  const { status, stdout } = await runCommand(["audit", "--json", "no-such-file", ...FILES]);
  const { walls, series, luck, files, error } = JSON.parse(stdout);
  expect([status, walls[1].piles, series.walls, luck.hands, error.code]).toEqual([
    2,
    [52, 46, 64, 25],
    3,
    2,
    "bad-input",
  ]);
  expect(files.map(({ found, problems }) => found[0]?.format ?? problems[0])).toEqual([
    expect.stringContaining("no such file"),
    "xipai",
    "tenhou",
    "tziakcha",
  ]);
});

test("verify takes several records, and names what is none", async () => {
  const { status, stdout } = await runCommand(["verify", "--json", ...FILES]);
  expect([status, linesOf(stdout).map(({ file, ok, error }) => [file, ok ?? error.message])]).toEqual([
    2,
    [
      [FILES[0], true],
      [FILES[1], expect.stringContaining("Tenhou log")],
      [FILES[2], expect.stringContaining("It is a tziakcha record")],
    ],
  ]);
});

test("dataset learns from a hand with flowers and one wall, once however often it is given", () => {
  const { status, stdout, stderr } = xipai([
    "dataset",
    join(folder, "set"),
    "--jobs",
    "1",
    "--no-filter",
    FILES[2],
    FILES[2],
  ]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/\d\d+ decisions from 1 hands.*Left out: 1 hands/),
  ]);
  expect(stderr).toContain("hand 1: it was given before");
});
