// Whatever fails around a command, it says so in one line, and exits with 2.
import { spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import Sqlite from "libsql";
import { afterAll, describe, expect, test } from "vitest";
import { writeWhole } from "../../../server/base/write-whole.ts";
import { bundled } from "../../support/bundled.ts";
import { xipai } from "../../support/cli.ts";
import { isRunning } from "../../support/is-running.ts";

const folder = mkdtempSync(join(tmpdir(), "xipai-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

const RECORD = resolve("test/fixtures/version-1/record.json");
const DATABASE = readFileSync("test/fixtures/version-1/xipai.db");
const DEEP = `${"[".repeat(9000)}${"]".repeat(9000)}`;

/** Progress is left out, since a slow machine shows some. */
function expectOneLine({ status, stderr }, cause) {
  const lines = stderr.split("\n").filter((line) => line && !/^(trying|(round .*)?\d+ (of|MB) )/.test(line));
  expect([status, lines]).toEqual([2, [expect.stringMatching(cause)]]);
}

function withBrokenRow() {
  const path = join(folder, "broken-row.db");
  const database = new Sqlite(path);
  database.exec("create table notes (note any null); insert into notes values (null)");
  database.close();
  return Buffer.from(readFileSync(path, "latin1").replace("any null", "not null"), "latin1");
}

function dataWith(bytes) {
  const data = mkdtempSync(join(folder, "data-"));
  writeFileSync(join(data, "xipai.db"), bytes);
  return data;
}

test.each(
  [
    [["verify", "-"], `${readFileSync(RECORD, "utf8").trim().slice(0, -1)},"x":${DEEP}}`, "nested more than"],
    [["bot", "greedy", "--keep-running"], `{"requests":["0 0 0"]}\n{"requests":[${DEEP}]}`, "must be text"],
    [["tournament", "--entrants", "-"], "greedy\nmy\0bot\n", "has a NUL"],
  ].map(([args, input, cause]) => ({ args, input, cause })),
)("$args refuses its input: $cause", ({ args, input, cause }) => {
  expectOneLine(xipai(args, input), cause);
});

test.each([
  ["damaged", Buffer.from(DATABASE).fill(7, DATABASE.length / 2), "malformed"],
  ["damaged where copying does not look", withBrokenRow(), "integrity"],
  ["emptied", "", "empty"],
])("a backup of a database that was %s blames it, and leaves nothing", (name, bytes, cause) => {
  const copies = join(folder, name);
  mkdirSync(copies);
  const result = xipai(["backup", join(copies, "copy.db"), "--data", dataWith(bytes)]);
  expectOneLine(result, `Cannot read the database .*xipai.db.*${cause}`);
  expect(readdirSync(copies)).toEqual([]);
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  /** The limit on a file's size, in blocks, fails a write just as a full disk does. */
  function inShell(command, blocks = "unlimited") {
    const cwd = mkdtempSync(join(folder, "shell-"));
    const line = `ulimit -f ${blocks}; "${process.execPath}" "${resolve(bundled("xipai"))}" ${command}`;
    return { ...spawnSync(line, { shell: true, cwd, encoding: "utf8" }), cwd };
  }

  test.each([
    ["standard output", `verify "${RECORD}" >/dev/full`],
    ["standard output, in its one and last write", "analyse 123m456p789s1357z >answer", 1],
    ['"/dev/full"', "simulate --mode rng --trials 3 --csv /dev/full"],
  ])("the disk is full under %s", (what, command, blocks) => {
    expectOneLine(inShell(command, blocks), `Cannot write ${what.split(",")[0]}`);
  });

  test("a backup that fills the disk blames the copy, and leaves none of it", () => {
    const result = inShell(`backup copy.db --data "${dataWith(DATABASE)}"`, 80);
    expectOneLine(result, 'Cannot write "copy.db"');
    expect(readdirSync(result.cwd)).toEqual([]);
  });

  test("a checkpoint or a manifest that does not fit leaves the earlier one", () => {
    const path = join(folder, "checkpoint.json");
    writeWhole(path, "earlier");
    symlinkSync("/dev/full", `${path}.${process.pid}.partial`);
    expect(() => writeWhole(path, "later")).toThrow("ENOSPC");
    expect(readFileSync(path, "utf8")).toBe("earlier");
  });

  test("a worker that is killed ends the command, and the programs that it had started", async () => {
    // It passes its trial in the command's own process, and then kills the worker that seats it.
    const program =
      "if test -e tried; then echo $$ >pid; kill -9 $PPID; exec sleep 600; fi; touch tried; echo PASS";
    const result = inShell(`match greedy 'simple:${program}' --walls 1 --time-limit 100`);
    expectOneLine(result, /^xipai: A worker process stopped \(SIGKILL\)/);
    const pid = Number(readFileSync(join(result.cwd, "pid"), "utf8"));
    await expect.poll(() => isRunning(pid), { timeout: 30_000 }).toBe(false);
  });
});
