// `xipai audit URL` against servers on loopback that lie, stall or ramble.
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { serverAt } from "../../../server/cli/ask-server.ts";
import { pileEnergies } from "../../../shared/audit/energy.ts";
import { receiptOf } from "../../../shared/checker/receipt.ts";
import { signerOf } from "../../../shared/proof/signature.ts";
import { leafOf } from "../../../shared/proof/wall-log.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import { runCommand } from "../../support/command.ts";
import { mockLog, someLeaves } from "../../support/mock-log.ts";
import { hexOf, playedGame, SIGNER, signed } from "../../support/record.ts";
import { keyOf } from "../../support/seeded.ts";
import { freePort, scratchFolder } from "../../support/server.ts";

const FEW = someLeaves(12);
const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

async function listen(handle) {
  // On a slow machine, an idle connection would be closed while the command judges a page of walls.
  const server = createServer({ keepAliveTimeout: 0 }, handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function audit(answer, ...args) {
  const url = await listen((request, response) => response.end(JSON.stringify(answer(request.url))));
  return runCommand(["audit", `${url}/game/any`, ...args]);
}

function fileOf(name, json) {
  writeFileSync(join(folder, name), JSON.stringify(json));
  return join(folder, name);
}

test("a log of more than a page is listed in its order, with a verdict for each shuffle", async () => {
  const leaves = someLeaves(1010).toSpliced(500, 0, ...someLeaves(8, "hand-cut 1 11 30"));
  const { status, stdout } = await audit(mockLog(leaves), "--json", "--key", SIGNER.publicKey);
  const { ok, walls, series, shuffles } = JSON.parse(stdout);
  expect([status, ok, series.walls]).toEqual([0, true, 1018]);
  expect(walls.map(({ piles }) => piles)).toEqual(leaves.map(({ tiles }) => pileEnergies(parseTiles(tiles))));
  expect(shuffles).toMatchObject([
    { key: "rng 1", series: { walls: 1010, verdict: "consistent", untested: ["memory"] } },
    { shuffle: { mode: "hand-cut", cut: 11 }, series: { walls: 8, verdict: "suspect" } },
  ]);
});

test("it says what it could not test, and how many values were left out", async () => {
  const { status, stdout } = await audit(mockLog(FEW.with(3, { ...FEW[3], used: 0, leftOut: 2 })));
  expect(status).toBe(0);
  for (const words of [
    "left out 2 of the 24 values",
    "could have chosen: 1.",
    "Memory between hands, and luck",
    "rewritten",
  ])
    expect(stdout).toContain(words);
});

test("an empty log has no verdict", async () => {
  const { status, stdout } = await audit(mockLog([]), "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { ok: true, walls: [], shuffles: [] }]);
});

const answering = (route, change) => (url) =>
  (url.includes(route) ? change : (json) => json)(mockLog(FEW)(url));

test.each([
  [
    "swaps a leaf",
    answering("leaves", () => ({ leaves: FEW.with(3, someLeaves(13)[12]) })),
    "not those that",
  ],
  ["skips a leaf", answering("leaves", () => ({ leaves: FEW.slice(1) })), "gave 11 in their place"],
  ["has no proofs", answering("inclusion", () => ({ inclusion: null })), "no good proof of inclusion"],
  ["repeats a leaf", mockLog([...FEW, FEW[0]]), "twice"],
  ["miscounts the values", mockLog(FEW, { claims: { used: 99 } }), "counts 99 values used"],
  ["does not sign", () => ({ checkpoint: { ...mockLog(FEW)("/").checkpoint, size: 11 } }), "good signature"],
])("a server that %s fails with exit 1, and gets no verdict", async (_, answer, words) => {
  const { status, stdout } = await audit(answer);
  expect([status, stdout]).toEqual([1, expect.stringContaining(words)]);
  expect(stdout).not.toContain("Series");
});

test("a kept checkpoint follows a log that grows, and catches one that is pruned, rewritten or under a new key", async () => {
  const path = join(folder, "checkpoint.json");
  const run = (leaves, options) => audit(mockLog(leaves, options), "--checkpoint", path, "--json");
  expect((await run(FEW.slice(0, 7))).status).toBe(0);
  expect(JSON.parse((await run(FEW.slice(0, 10))).stdout)).toMatchObject({ ok: true, extends: [7] });
  for (const [leaves, options, words] of [
    [FEW.slice(0, 9), {}, "had 10 walls, and now has 9"],
    [FEW.toSpliced(2, 1), {}, "does not begin with the 10"],
    [FEW, { signer: signerOf(keyOf("new key")) }, "and not by"],
  ]) {
    const { status, stdout } = await run(leaves, options);
    expect([status, JSON.parse(stdout).findings[0].detail]).toEqual([1, expect.stringContaining(words)]);
  }
  expect(JSON.parse(readFileSync(path, "utf8")).size).toBe(10);
});

test("a receipt's walls must be in the log, unless that is still catching up", async () => {
  const record = signed(playedGame());
  const receipt = fileOf("receipt.json", receiptOf({ game: record.id, hands: [], record }));
  const leaf = leafOf(record.hands[0].wall);
  for (const [log, status, words] of [
    [mockLog([...FEW, leaf]), 0, "holds every wall of the receipt"],
    [mockLog(FEW, { catchingUp: true }), 0, "not in the log yet"],
    [mockLog(FEW), 1, "hand 1 of the receipt"],
    [mockLog([...FEW, { ...leaf, tiles: FEW[0].tiles }]), 1, "does not show this wall"],
  ])
    expect(await audit(log, "--receipt", receipt)).toMatchObject({
      status,
      stdout: expect.stringContaining(words),
    });
});

test("a receipt under another key is not held against the log", async () => {
  const record = signed(playedGame(), signerOf(keyOf("a player's key")));
  expect(await audit(mockLog(FEW), "--receipt", fileOf("forged.json", record))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("or the receipt did not come from it"),
  });
});

test.each([
  ["other JSON", () => ({ hello: "\u001b[2J" }), "no part of a log of walls (checkpoint"],
  [
    "leaves that are no walls",
    mockLog([{ ...FEW[0], tiles: "1m".repeat(144) }]),
    "no part of a log of walls",
  ],
  ["a log without end", mockLog(FEW, { claims: { size: 1e15, root: hexOf("root") } }), "10000000 at most"],
])("a server that answers with %s is refused with exit 2", async (_, answer, words) => {
  expect(await audit(answer)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});

const pour = (response) => () => {
  while (response.write(" ".repeat(65_536)));
};

test.each([
  ["never answers", () => {}, 0.2, "within 0.2 seconds"],
  ["never finishes", (_, response) => response.write("{"), 0.2, "within 0.2 seconds"],
  ["never stops", (_, response) => response.on("drain", pour(response)).emit("drain"), 60, "more than 2 MB"],
  ["gives a page", (_, response) => response.end("<!doctype html>"), 60, "did not answer with JSON"],
  ["has no log", (_, response) => response.writeHead(404).end(), 60, "before the public log"],
  ["fails", (_, response) => response.writeHead(503).end(), 60, "status 503"],
  ["hangs up", (request) => request.destroy(), 60, "cannot be read"],
  [
    "sends it elsewhere",
    ({ headers }, response) => response.writeHead(302, { location: `https://${headers.host}/x` }).end(),
    60,
    "redirects to https://127.0.0.1",
  ],
])("a server that %s gets a refusal that says so", async (_, handle, seconds, words) => {
  await expect(serverAt(await listen(handle), seconds)("/log")).rejects.toThrow(words);
});

test("so does an address where nothing listens, and a flag that needs a server", async () => {
  await expect(serverAt(`http://127.0.0.1:${await freePort()}`)("/log")).rejects.toThrow("ECONNREFUSED");
  expect(await runCommand(["audit", "package.json", "--key", SIGNER.publicKey])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("need the URL of a server"),
  });
});
