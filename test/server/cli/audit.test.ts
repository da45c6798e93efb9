import { expect, test } from "vitest";
import { readRows } from "../../conformance/checks.ts";
import { xipai } from "../../support/cli.ts";
import { runCommand } from "../../support/command.ts";
import { playedGame } from "../../support/record.ts";

test("verify passes a true record, and names the hand and the check of a false one", async () => {
  const game = playedGame();
  expect(await runCommand(["verify", "-"], JSON.stringify(game, null, 2))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("hand 1: ok"),
  });
  game.hands[0].result.payments[0]++;
  expect(await runCommand(["verify", "-"], JSON.stringify(game))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("hand 1: FAILED score"),
  });
});

test("audit --json gives each wall's energies, and exits 0 for a suspect series", () => {
  const path = "test/fixtures/walls/walls.jsonl";
  const { status, stdout } = xipai(["audit", path, "--json"]);
  const { walls, series } = JSON.parse(stdout);
  expect([status, series.verdict, walls.map(({ piles }) => piles)]).toEqual([
    0,
    "suspect",
    readRows(path).map(({ piles }) => piles),
  ]);
});

test("audit gives each player's luck, and names the lines that it skips", async () => {
  const game = JSON.stringify(playedGame({ names: ["Ann", "Bo\u001b[2J", "Cy", "Di"] }));
  const { luck } = JSON.parse((await runCommand(["audit", "-", "--json"], game)).stdout);
  expect(luck).toMatchObject({
    verdict: "consistent",
    players: [{ name: "Ann", verdict: "consistent" }, {}, {}, { name: "Di" }],
  });
  const { stdout } = await runCommand(["audit", "-"], `# Friday\n${game}`);
  expect(stdout).toMatch(
    /Skipped 1 line with no wall:\n {2}line 1: # Friday\n.*Could have been missed.*\nBo \[2J +1 /s,
  );
});

test("a suspect series is told in a sentence and a picture", async () => {
  const walls = (
    await runCommand(["simulate", "--mode", "wash", "--strokes", "10", "--trials", "20", "--csv", "-"])
  ).stdout;
  expect((await runCommand(["audit", "-"], walls)).stdout).toMatch(
    /do not look fairly shuffled.\n.* than chance explains.*\n {2}=+-+X\n/,
  );
});

test("effort finds a lazy wash at once, and never a cut of every tile", async () => {
  const { curves } = JSON.parse(
    (await runCommand(["effort", "--runs", "1", "--walls", "6", "--json"])).stdout,
  );
  const points = curves.flatMap(({ points }) => points);
  expect(points.find(({ shuffle }) => shuffle.strokes === 10).walls).toBeLessThanOrEqual(6);
  expect(points.filter(({ shuffle }) => shuffle.cut === 34).map(({ walls }) => walls)).toEqual([null, null]);
});

test("a wrong wall late in the file still leaves valid JSON", async () => {
  const { status, stdout, stderr } = await runCommand(
    ["audit", "-", "--json"],
    `${playedGame().hands[0].wall.tiles}\n123m`,
  );
  expect([status, JSON.parse(stdout).error.code, stderr]).toEqual([
    2,
    "bad-input",
    expect.stringContaining("line 2"),
  ]);
});

test("what simulate exports, audit reads", async () => {
  const options = ["simulate", "--mode", "rng", "--trials", "300", "--seed", "7"];
  const { meanEnergy, orderedPileMeans } = JSON.parse((await runCommand([...options, "--json"])).stdout);
  const { stdout } = await runCommand(["audit", "-"], (await runCommand([...options, "--csv", "-"])).stdout);
  expect(orderedPileMeans).toHaveLength(4);
  expect(stdout).toContain("Series: consistent");
  expect(stdout).toContain(`Mean pile energy: ${meanEnergy.toFixed(2)}`);
  expect(stdout).toMatch(/Suspect walls: \d of 300, where chance predicts 0\.3/);
});

test.each([
  [["audit", "127.0.0.1:9"], "put http:// or https:// first"],
  [["verify", "package.json"], "not a Xipai game record"],
  [["verify", "no-such-file"], "there is no such file"],
  [["audit", "docs"], "it is a folder"],
  [["simulate", "--mode", "rng", "--cut", "3"], "go with --mode hand-cut"],
  [["simulate", "--mode", "hand-cut", "--strokes", "3"], "goes with --mode wash"],
  [["simulate", "--mode", "wash", "--strokes", "0"], "strokes: must be a whole number from 1 to 3000"],
  [["simulate", "--mode", "hand-cut", "--cut", "35"], "cut: must be a whole number from 1 to 34"],
  [["simulate", "--mode", "rng", "--trials", "many"], "trials: must be a whole number"],
])("%j is refused with its cause", async (args, cause) => {
  expect(await runCommand(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
