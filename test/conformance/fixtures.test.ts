import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FAN_IDS } from "../../shared/scoring/fan.ts";
import { scratchFolder } from "../support/server.ts";
import { checkFolder, checkGames, readRows } from "./checks.ts";

const hands = readRows("test/fixtures/scoring/hands.jsonl");

test("the sample answer keys all match", () => {
  expect(checkFolder("test/fixtures").map(({ failures }) => failures)).toEqual([[], [], []]);
});

test("the sample holds every fan", () => {
  expect(new Set(hands.flatMap(({ fan }) => Object.keys(fan)))).toEqual(new Set(FAN_IDS));
});

test("a wrong total is reported", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "scoring"));
  writeFileSync(join(folder, "scoring", "hands.jsonl"), JSON.stringify({ ...hands[0], total: 999 }));
  expect(checkFolder(folder)[0].failures).toEqual([`case 1: ours ${hands[0].total}, key 999`]);
  rmSync(folder, { recursive: true });
});

test("the sample of the official judge's hands all agree", async () => {
  const [{ cases, failures }] = await checkGames("test/fixtures");
  expect(cases).toBeGreaterThan(20);
  expect(failures).toEqual([]);
});
