import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { seatTable } from "../support/guest.ts";
import { scratchFolder } from "../support/server.ts";
import { ServerProcess } from "../support/server-process.ts";
import { outcomeOf } from "./outages.ts";

const SOON = { timeout: 60_000, interval: 100 };
const DISK_BYTES = 8 * 2 ** 20;

/** Each gives a way to refuse a server's writes, and to allow them again. */
const DISKS = {
  "a small disk that is full"(folder, skip) {
    const { status } = spawnSync("mount", ["-t", "tmpfs", "-o", `size=${DISK_BYTES}`, "none", folder]);
    skip(status !== 0, "this user may not mount a tmpfs");
    onTestFinished(() => void execFileSync("umount", ["--lazy", folder]));
    const ballast = join(folder, "ballast");
    return {
      fill: () => expect(() => writeFileSync(ballast, Buffer.alloc(DISK_BYTES))).toThrow("ENOSPC"),
      free: () => rmSync(ballast),
    };
  },
  // As with a quota, the disk seems to have room. Any user may do this.
  "a limit on the size of files"() {
    const limit = (bytes) => (pid) => execFileSync("prlimit", ["--pid", pid, `--fsize=${bytes}:`]);
    return { fill: limit(0), free: limit("unlimited") };
  },
};

function databaseFiles(pid) {
  return readdirSync(`/proc/${pid}/fd`).filter((name) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${name}`).includes("xipai.db");
    } catch {
      return false;
    }
  }).length;
}

test.for(Object.keys(DISKS))(
  "on %s a server says so, leaks no file, and goes on afterwards",
  async (kind, { skip }) => {
    const dataFolder = scratchFolder();
    onTestFinished(() => rmSync(dataFolder, { recursive: true }));
    const disk = DISKS[kind](dataFolder, skip);
    const server = await ServerProcess.start({ dataFolder });
    onTestFinished(() => server.stop("SIGKILL"));
    const { pid } = server.child;
    const [east, south] = (await seatTable(server, { people: 2, settings: { clock: "relaxed" } })).guests;
    const ask = (path) => outcomeOf(fetch(`${server.url}${path}`));
    expect(await ask("/readyz")).toBe("200");
    const files = databaseFiles(pid);

    disk.fill(pid);
    expect(await ask("/readyz")).toBe("503 store-failing");
    // SQLite's log may still have room for a few.
    const post = (path, body) => outcomeOf(server.post(path, body));
    await expect.poll(() => post("/api/people", { name: "Ann" }), SOON).toBe("503 store-failing");
    expect([await post("/api/rooms", { name: "Ann" }), await ask("/api/rooms")]).toEqual([
      "503 store-failing",
      "200",
    ]);
    east.room.send("move", { prompt: east.prompt.id, move: east.prompt.options.at(-1) });
    await south.until(() => south.table.paused === "storage");
    expect(databaseFiles(pid)).toBe(files);

    disk.free(pid);
    await south.until(() => !south.table.paused && south.view.seats[0].tileCount === 13);
    expect([await ask("/readyz"), await post("/api/events", { title: "A" })]).toEqual(["200", "201"]);
  },
);
