import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import * as library from "xipai";
import { games, oldJson } from "./fixture.ts";
import released from "./frozen/exports.json" with { type: "json" };

const USER = "test/release/frozen/library-user.js";

function run(program, args) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8" });
  return { status, output: stdout + stderr };
}

test("the package has every value that the release exported", () => {
  expect(Object.keys(library)).toEqual(expect.arrayContaining(released.values));
});

test("the release's library user runs on the built package", () => {
  const folder = mkdtempSync(join(tmpdir(), "xipai-library-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const record = join(folder, "record.json");
  writeFileSync(record, JSON.stringify(oldJson(`/api/games/${games.random}`)));
  expect(run(process.execPath, [USER, record])).toEqual({ status: 0, output: "ok\n" });
});

test("it compiles, with every type that the release exported", () => {
  expect(readFileSync(USER, "utf8").match(/(?<=@import .*)\w+/g)).toEqual(
    expect.arrayContaining(released.types),
  );
  const flags = "--ignoreConfig --noEmit --strict --checkJs --skipLibCheck --module nodenext --types node";
  expect(run("node_modules/.bin/tsc", [...flags.split(" "), USER])).toEqual({ status: 0, output: "" });
});
