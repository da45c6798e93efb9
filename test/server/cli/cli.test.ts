import { readFileSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { serve, xipai } from "../../support/cli.ts";
import { runCommand } from "../../support/command.ts";
import { scratchFolder } from "../../support/server.ts";

test("score explains a hand fan by fan", async () => {
  const { status, stdout } = await runCommand(["score", "[123m] 456p 78s 777z 11z +9s", "--flowers", "2"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /8 {2}Mixed Straight.*\n.*6 {2}All Types.*\n.*2 {2}Dragon Pung.*\n.*Flower Tiles 花牌 ×2.*\n +18 {2}in total, enough/,
  );
});

test.each([
  [["score", "[123m] 456p 78s 777z 11z +1s"], 1, "It waits on 69s"],
  [["score", "11111m234p567p999s"], 2, "5 copies of 1m"],
  [["score", "123m456p789s777z11z", "--seat", "up"], 2, "seat"],
  [["score"], 2, "Give a hand"],
  [["serve", "--port", "http"], 2, "port: must be a whole number"],
  [["serve", "--public-url", "example"], 2, "must be an address"],
  [["serve", "--data", "package.json/inside"], 2, "Cannot keep data in"],
  [["backup", "copy.db", "--data", "docs"], 2, "There is no database"],
  [["dance"], 2, "unknown command"],
  [["score", "--help"], 0, "square brackets"],
])("%j exits with %d and says why", async (args, code, text) => {
  // `serve` takes over its process.
  const { status, stdout, stderr } = await (args[0] === "serve" ? xipai : runCommand)(args);
  expect([status, stdout + stderr]).toEqual([code, expect.stringContaining(text)]);
});

test("score --jsonl answers line for line, and names a bad line", async () => {
  const lines = readFileSync("test/fixtures/scoring/hands.jsonl", "utf8").trim().split("\n");
  const { status, stdout, stderr } = await runCommand(["score", "--jsonl"], ["{", ...lines].join("\r\n"));
  const [refusal, ...answers] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(answers.map(({ total }) => total)).toEqual(lines.map((line) => JSON.parse(line).total));
  expect([status, refusal.error.code, stderr]).toEqual([2, "bad-input", expect.stringContaining("line 1")]);
});

const answersOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("score --jsonl takes hands as text too, and its flags stand for what a line does not say", async () => {
  const gates = { concealed: "1112345678999p", win: "2p" };
  const lines = [
    gates,
    { ...gates, scoring: "standard", flowers: 0 },
    { hand: "一一一二三四五六七八九九九饼 二饼" },
    "1112345678999p2p|EE0000|0",
    { hand: "1112345678999p2p|EE0000|0", flowers: 1 },
    { hand: "[9999p][333m]11123s55m1s" },
  ];
  const input = lines.map((line) => JSON.stringify(line)).join("\n");
  const answers = answersOf(
    await runCommand(["score", "--jsonl", "--scoring", "green-book", "--flowers", "2"], input),
  );
  expect(answers.map(({ total, error }) => total ?? error.code)).toEqual([93, 92, 93, 91, "bad-input", 8]);
  expect(answers.map(({ notes }) => notes?.[0].reason)).toEqual([...Array(5), "read-as-melded-kong"]);
});

test("score says which reading it took, names a flag that the hand contradicts, and asks for no fifth tile", async () => {
  const lines = ["[9999p][333m]11123s55m1s", "[123s]456m789pSSSFF|WS1000", "[5555m,1] 46m 123p 456s 11z +9p"];
  const { status, stdout, stderr } = await runCommand(["score", "-", "--seat", "north"], lines.join("\n"));
  expect(stdout).toMatch(
    /6 {2}in total.*\nNote: \[9999p\] was read as a melded kong.*\(9999p\).*\n.*has all four/,
  );
  expect([status, stderr]).toEqual([2, expect.stringMatching(/line 2: .*disagree on the seat wind/)]);
});

test("analyse reads the same notations, in the hand and in --seen", async () => {
  const lines = [
    "[234m]345p46s99s157z",
    "[234m,1]345p46s99sEPC",
    "[5555m,1]46m123p456sEE",
    "[555m]46m123p456sEE",
  ];
  const [ours, theirs, dead, last] = answersOf(
    await runCommand(["analyse", "-", "--json", "--seen", "五条 白白"], lines.join("\n")),
  );
  expect(ours).toEqual({ ...theirs, notes: [expect.objectContaining({ reason: "read-as-white-first" })] });
  expect([theirs.notes, theirs.useful, dead.useful]).toEqual([undefined, "59s157z", ""]);
  expect(last.useful).toBe("5m");
});

test("serve prints one loopback URL and how to let others in, and refuses a busy port", async () => {
  const [folder, another] = [scratchFolder(), scratchFolder()];
  const server = await serve(folder);
  onTestFinished(async () => {
    await server.stop();
    for (const data of [folder, another]) rmSync(data, { recursive: true });
  });
  expect(server.greeting.match(/http:\S+/g)).toEqual([expect.stringContaining("127.0.0.1")]);
  expect(server.greeting).toContain("xipai serve --host 0.0.0.0");
  const { port } = new URL(server.url);
  expect(xipai(["serve", "--port", port, "--data", another])).toMatchObject({
    status: 2,
    stderr: `xipai: Port ${port} is in use. Choose another with --port.\n`,
  });
});

test.each([
  [{ REDIS_URL: "redis://127.0.0.1:1" }, "REDIS_URL needs DATABASE_URL"],
  [{ DATABASE_URL: "mysql://localhost" }, "DATABASE_URL: must start with postgres://"],
  [{ TRUST_PROXY: "yes" }, "TRUST_PROXY: must list addresses"],
  [{ XIPAI_MAX_ROOMS: "many" }, "XIPAI_MAX_ROOMS must be a whole number"],
])("serve refuses %j in one line", (env, cause) => {
  const { status, stderr } = xipai(["serve"], "", env);
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
});
