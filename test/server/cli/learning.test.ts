import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { admit } from "../../../server/arena/entrants.ts";
import { tournamentId } from "../../../server/arena/tournament.ts";
import { loadBot } from "../../../server/bots/built-in.ts";
import { countWhere, sum } from "../../../shared/base/lists.ts";
import { sampleGame } from "../../../shared/contest/study.ts";
import { runCommand } from "../../support/command.ts";
import { scratchFolder } from "../../support/server.ts";
import { sized } from "../../support/size.ts";

const MODEL = "models/learned.onnx";
const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));
const bytesOf = (fields) =>
  sum(
    fields.map(({ type, shape }) =>
      shape.reduce((size, length) => size * length, type === "float32" ? 4 : 1),
    ),
  );
const manifestOf = (name) => JSON.parse(readFileSync(join(folder, name, "manifest.json"), "utf8"));

test("the shipped model is at most 5 MB, and finishes standard hands, flowers and all", async () => {
  expect(statSync(MODEL).size).toBeLessThanOrEqual(5_000_000);
  const learned = await loadBot("learned");
  const hands = sized(2, 10);
  const samples = await sampleGame(
    { shuffle: { mode: "rng", version: 1 }, seed: "learned", first: 0, hands },
    learned,
  );
  expect(countWhere(samples, ({ win }) => win)).toBeGreaterThanOrEqual(hands - 1);
});

test("it plays a match by name or from a file, with no foul, in a checkout that is not built", () => {
  const match = ["match", "learned", `mine=learned:${MODEL}`, "--walls", "1", "--jobs", "1", "--json"];
  const printed = execFileSync(process.execPath, ["--import", "tsx", "server/cli/main.ts", ...match], {
    stdio: "pipe",
  });
  expect(JSON.parse(printed).players).toMatchObject([
    { name: "learned", meanScore: 0, fouls: 0 },
    { name: "mine", meanScore: 0, fouls: 0 },
  ]);
});

test("two runs' models go by their folders, and another model of the same name makes another tournament", async () => {
  const paths = ["one", "two"].map((run) => join(folder, run, "model.onnx"));
  for (const [index, path] of paths.entries()) {
    mkdirSync(dirname(path));
    writeFileSync(path, readFileSync(MODEL, "latin1").replace("pytorch", `pytorc${index}`), "latin1");
  }
  const entrants = await admit(
    paths.map((path) => ({ text: `learned:${path}` })),
    1,
  );
  expect(entrants.map(({ name }) => name)).toEqual(["one", "two"]);
  const [first, second] = entrants.map((entrant) =>
    tournamentId({ entrants: [{ ...entrant, name: "mine" }], seed: "1", walls: 4 }),
  );
  expect(first).not.toBe(second);
});

test("a model that is missing, broken or made for other features is refused by name", async () => {
  const [cut, other] = [join(folder, "cut.onnx"), join(folder, "other.onnx")];
  writeFileSync(cut, readFileSync(MODEL).subarray(0, 5000));
  writeFileSync(other, readFileSync(MODEL, "latin1").replaceAll("planes_v1", "planes_v9"), "latin1");
  const refusals = [
    await runCommand(["match", "learned:none.onnx", "greedy"]),
    await runCommand(["bot", "learned", "--model", cut], ""),
    await runCommand(["bot", "learned", "--model", other], ""),
  ];
  expect(refusals).toMatchObject(
    [/none.onnx.*no such file/, /cut.onnx.*cut short/, /other.onnx.*version 1/].map((reason) => ({
      status: 2,
      stderr: expect.stringMatching(reason),
    })),
  );
});

test("a data set from logs keeps all hands of a wall on one side, and names those that it leaves out", async () => {
  const logs = (await runCommand(["match", "greedy", "greedy", "--walls", "3", "--logs", "-"])).stdout;
  const made = await runCommand(
    ["dataset", join(folder, "logs"), "-", "--held-out", "50", "--no-filter"],
    logs + logs.slice(0, 400),
  );
  expect(made).toMatchObject({ status: 0, stderr: expect.stringContaining("left out") });
  const { shards, skipped, layout } = manifestOf("logs");
  expect([skipped, shards.map(({ hands }) => hands).sort((a, b) => a - b)]).toEqual([1, [6, 12]]);
  for (const { file, decisions } of shards)
    expect(gunzipSync(readFileSync(join(folder, "logs", file))).length).toBe(
      decisions * bytesOf(layout.fields),
    );
});

test("playouts follow the usual fields of a row, and are only for self-play", async () => {
  const path = join(folder, "playouts");
  expect(await runCommand(["dataset", path, "-", "--playouts"], "")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--self-play"),
  });
  expect(
    (await runCommand(["dataset", path, "--self-play", "1", "--playouts", "--seed", "mine"])).status,
  ).toBe(0);
  const { shards, layout, extras, seed } = manifestOf("playouts");
  expect([seed, extras.length > 0]).toEqual(["mine", true]);
  expect(gunzipSync(readFileSync(join(path, shards[0].file))).length).toBe(
    shards[0].decisions * bytesOf([...layout.fields, ...extras]),
  );
});

test("it writes over nothing, and finds a missing log before it starts", async () => {
  writeFileSync(join(folder, "mine.txt"), "");
  expect(await runCommand(["dataset", folder, "--self-play", "1"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not empty\.\n$/),
  });
  const stopped = join(folder, "stopped");
  mkdirSync(stopped);
  writeFileSync(join(stopped, "train-0.gz"), "");
  expect(await runCommand(["dataset", stopped, "--self-play", "1"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unfinished data set"),
  });
  expect(await runCommand(["dataset", join(folder, "failed"), "none.txt"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("none.txt"),
  });
  expect(existsSync(join(folder, "failed"))).toBe(false);
});

test("a rollout repeats with its seeds, differs with other choices, and refuses a bad order", async () => {
  const orders = [
    ["first", "a"],
    ["again", "a"],
    ["other", "b"],
  ].map(([name, choices]) =>
    JSON.stringify({ model: MODEL, folder: join(folder, name), walls: 2, seed: "1", choices }),
  );
  const { status, stdout, stderr } = await runCommand(
    ["rollout", "--temperature", "3", "--jobs", "1"],
    `${orders.join("\n")}\n{}\n`,
  );
  expect([
    status,
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).hands),
  ]).toEqual([2, [2, 2, 2]]);
  expect(stderr).toContain("Line 4 is not an order");
  const [first, again, other] = ["first", "again", "other"].map((name) =>
    readFileSync(join(folder, name, "train-0.gz")),
  );
  expect([first.equals(again), first.equals(other)]).toEqual([true, false]);
});
