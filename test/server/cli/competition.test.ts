import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { playBoard } from "../../../server/arena/play.ts";
import { Program } from "../../../server/arena/program.ts";
import { runTournament, tournamentId } from "../../../server/arena/tournament.ts";
import { openDatabase } from "../../../server/store/database.ts";
import { sum } from "../../../shared/base/lists.ts";
import { seededBoard } from "../../../shared/contest/tournament.ts";
import { readRows } from "../../conformance/checks.ts";
import { ENTRY, xipai } from "../../support/cli.ts";
import { runCommand } from "../../support/command.ts";
import { isRunning } from "../../support/is-running.ts";
import { scratchFolder, testServer } from "../../support/server.ts";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const GREEDY = { name: "greedy", bot: "greedy" };
const BOT_COMMAND = `"${process.execPath}" ${ENTRY} bot greedy`;
const board = seededBoard("competition", 0, 0);
const playWith = async (program) =>
  (
    await playBoard({
      board,
      entrants: [GREEDY, program ? { name: "program", program } : GREEDY],
      seatings: [[0, 1, 0, 0]],
    })
  ).hands[0];

test("a match is seeded, the same on any number of cores, and its logs replay", async () => {
  const logs = join(folder, "match.txt");
  const match = async (run, ...more) =>
    JSON.parse(
      (await run(["match", "lookahead", "greedy", "--walls", "3", "--seed", "7", "--json", ...more])).stdout,
    );
  const result = await match(xipai, "--logs", logs, "--jobs", "2");
  expect(result).toMatchObject({
    hands: 18,
    players: [
      { name: "lookahead", fouls: 0 },
      { name: "greedy", fouls: 0 },
    ],
  });
  expect(result.players[0].meanScore).toBe(-result.players[1].meanScore);
  expect(result.players[0].ci95).toBeGreaterThan(0);
  expect(await match(runCommand, "--jobs", "1")).toEqual(result);

  const replayed = await runCommand(["replay", "--jsonl", logs]);
  const scores = replayed.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).score);
  expect([replayed.status, scores.length, sum(scores.flat())]).toEqual([0, 18, 0]);
  expect(
    (await runCommand(["replay", "-"], readFileSync(logs, "utf8").replace(/Score .*/, "Score 1 1 1 -3")))
      .status,
  ).toBe(1);
  expect((await runCommand(["replay", "-"], readFileSync(logs, "utf8").slice(0, 400))).status).toBe(2);
});

test("a bot answers a whole history in simple and in JSON form", async () => {
  const requests = ["0 1 0", "1 0 0 0 0 W1 W2 W3 B4 B5 B6 T7 T8 J1 J1 J1 F1 F1", "3 0 DRAW", "3 0 PLAY T9"];
  const simple = xipai(["bot", "lookahead"], `4\n${requests.join("\nPASS\n")}\n`);
  const json = await runCommand(
    ["bot", "greedy"],
    JSON.stringify({ requests, responses: ["PASS", "PASS", "PASS"] }),
  );
  expect([simple.stdout, JSON.parse(json.stdout)]).toEqual(["HU\n", { response: "HU" }]);
  expect(await runCommand(["bot", "greedy"], "1\n2 W1\n")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("before the deal"),
  });
});

test.each(["simple", "json"])(
  "a bot that keeps running in %s form plays just as it does built in",
  async (mode) => {
    const program = { command: `${BOT_COMMAND} --keep-running`, mode, keepsRunning: true, seconds: 50 };
    const { actions, result } = await playWith();
    expect(await playWith(program)).toEqual(expect.objectContaining({ actions, result }));
  },
);

test.each([
  ["crash", "RE", 50],
  ["flood", "OLE", 50],
  ["illegal", "WA", 50],
  ["hang", "TLE", 3],
])("a program's %s is a foul, and leaves no process behind", async (how, code, seconds) => {
  const pids = join(folder, how);
  const command = `"${process.execPath}" test/support/misbehaving-bot.js ${how} "${pids}"`;
  const { result } = await playWith({ command, mode: "simple", keepsRunning: true, seconds });
  expect(result).toEqual({ foul: { seat: 1, code, onDraw: false }, payments: [10, -30, 10, 10] });
  await expect
    .poll(() => readFileSync(pids, "utf8").trim().split("\n").map(Number).filter(isRunning), {
      timeout: 30_000,
    })
    .toEqual([]);
});

test("a program that asks to keep running, and exits, is started again with its history", async () => {
  const script = join(folder, "answers-once.cjs");
  writeFileSync(
    script,
    `process.stdin.once("data", (input) => {
      console.log("PLAY W" + parseInt(input) + "\\n>>>BOTZONE_REQUEST_KEEP_RUNNING<<<");
      setTimeout(process.exit, 100);
    });`,
  );
  const program = new Program({
    command: `"${process.execPath}" "${script}"`,
    mode: "simple",
    keepsRunning: true,
    seconds: 50,
  });
  expect([await program.answer("0 0 0"), await program.answer("2 W1"), await program.answer("2 W1")]).toEqual(
    ["PLAY W1", "PLAY W2", "PLAY W3"],
  );
  program.close();
});

test("an entrant that is neither a bot nor a command is refused at once", async () => {
  expect(await runCommand(["match", "greedy", "no-such-bot"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("greedy, lookahead, learned"),
  });
});

test("a tournament is padded to four, stored, and shown with its boards", async () => {
  const data = join(folder, "tournament");
  writeFileSync(join(folder, "entrants.txt"), "# the field\nours=greedy\nsimple:exit 1\n");
  const { stdout } = await runCommand([
    "tournament",
    "--entrants",
    join(folder, "entrants.txt"),
    "--rounds",
    "2",
    "--walls",
    "2",
    "--data",
    data,
    "--json",
  ]);
  const { id, hands, standings } = JSON.parse(stdout);
  expect([hands, ...standings.map(({ name, points, fouls }) => `${name} ${points} ${fouls}`).sort()]).toEqual(
    [96, "exit 4 96", "ours 12 0", "padding 12 0", "padding 2 12 0"],
  );
  const server = await testServer({ dataFolder: data });
  expect(await server.get(`/api/tournaments/${id}`)).toMatchObject({
    finished: true,
    round: 2,
    boards: [{ wall: 1 }, { wall: 2 }],
  });
  expect(JSON.stringify(await server.get("/api/tournaments"))).not.toContain("exit 1");
  expect((await server.get(`/api/tournaments/${id}/1/1/2`)).hands).toHaveLength(24);
  expect((await server.post("/api/tournaments", {})).status).toBe(404);
  await server.close();
});

test("an interrupted tournament plays only what is missing, and ends as an unbroken one does", async () => {
  const plan = {
    title: "Test",
    entrants: [..."abcdefgh"].map((name) => ({ ...GREEDY, name })),
    seed: "1",
    rounds: 3,
    walls: 2,
  };
  const run = async (name, stopAfter = Infinity) => {
    let played = 0;
    // Results that differ by entrant, without the cost of playing.
    const pool = {
      async *map(_task, jobs) {
        for (const { board, entrants, seatings } of jobs) {
          if (played++ === stopAfter) throw new Error("interrupted");
          const paymentsFor = (seating) =>
            seating.map((entrant) => board.wall.tiles[entrants[entrant].name.charCodeAt(0)]);
          yield {
            hands: seatings.map((seating) => ({ actions: [], result: { payments: paymentsFor(seating) } })),
          };
        }
      },
    };
    const db = await openDatabase({ dataFolder: join(folder, name) });
    const boards = await runTournament(db, pool, plan, () => {}).finally(() => db.destroy());
    return { played, boards: boards.map(({ tiles: _, ...board }) => board) };
  };
  await expect(run("broken", 7)).rejects.toThrow("interrupted");
  const [resumed, unbroken] = [await run("broken"), await run("unbroken")];
  expect([resumed.played, unbroken.played]).toEqual([5, 12]);
  expect(resumed.boards).toEqual(unbroken.boards);
  expect(tournamentId({ ...plan, seed: "2" })).not.toBe(tournamentId(plan));
});

test("analyse gives the key's shanten and useful tiles, explains a typed hand, and says why one is impossible", async () => {
  const path = "test/fixtures/scoring/shanten.jsonl";
  const answers = (await runCommand(["analyse", "--jsonl"], readFileSync(path, "utf8"))).stdout
    .trim()
    .split("\n");
  expect(answers.map((line) => JSON.parse(line))).toEqual(
    readRows(path).map(({ shanten, useful }) => ({ shanten, useful })),
  );
  expect((await runCommand(["analyse", "[123m] 456p 78s 777z 11z"])).stdout).toMatch(
    /waiting\. Useful tiles: 69s[\s\S]*1 +Mixed Straight +8 +\[123m\] 456p 789s 777z 11z +9s/,
  );
  expect(await runCommand(["analyse", "[123m] 456p 78s 777z 11z", "--seen", "77z"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("5 copies of 7z"),
  });
});

test("the study takes any cuts and passes, and finds that one pass leaves hands nearly made", async () => {
  const { shuffles } = JSON.parse(
    (
      await runCommand([
        "study",
        "--cuts",
        "3",
        "--passes",
        "1",
        "--hands",
        "12",
        "--bot",
        "greedy",
        "--json",
      ])
    ).stdout,
  );
  expect(shuffles.map(({ shuffle }) => shuffle.cut)).toEqual([undefined, 3]);
  const [fair, cut] = shuffles.map(({ shanten }) => shanten);
  expect(cut.mean + cut.ci95).toBeLessThan(fair.mean - fair.ci95);
  expect(sum(shuffles[0].winsBySeat.map(({ mean }) => mean)) + shuffles[0].drawRate.mean).toBeCloseTo(1, 3);
});

test("the study plays hand after hand, and finds the old sets in a poor shuffle's walls", async () => {
  const flags = "--cuts 34 --last-hand-cuts 11 --strokes 5 --hands 20 --bot greedy --json";
  const { shuffles } = JSON.parse((await runCommand(["study", ...flags.split(" ")])).stdout);
  const [fair, ...others] = shuffles.map(({ oldSetsInWall }) => oldSetsInWall);
  expect(others.map(({ mean, ci95 }) => mean - ci95 > fair.mean + fair.ci95)).toEqual([false, true, true]);
});
