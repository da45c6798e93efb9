import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { restoreRelease } from "../../release/support.ts";
import { bundled } from "../../support/bundled.ts";
import { withDatabase } from "../../support/operator.ts";
import { apiOf, freePort, scratchDatabase } from "../../support/server.ts";

test.skipIf(!existsSync("/dev/full"))(
  "a server whose output cannot be written serves, and stops cleanly",
  async () => {
    // Its upgrade gives the server something to log.
    const [release, port, full] = [await restoreRelease(), await freePort(), openSync("/dev/full", "w")];
    const server = spawn(process.execPath, [bundled("xipai"), "serve", "--port", port], {
      env: { ...process.env, ...release.env },
      stdio: ["ignore", full, full],
    });
    const exited = once(server, "exit");
    onTestFinished(async () => {
      server.kill("SIGKILL");
      await exited;
      closeSync(full);
      await release.remove();
    });
    const api = apiOf(`http://127.0.0.1:${port}`);
    await expect.poll(() => api.get("/readyz"), { timeout: 60_000 }).toEqual({ status: "ready" });
    server.kill("SIGTERM");
    expect(await exited).toEqual([0, null]);
  },
);

test.skipIf(process.platform !== "linux")(
  "a terminal that is paused does not hold up the server",
  async () => {
    const [{ dataFolder, remove }, port] = [await scratchDatabase(), await freePort()];
    const command = `exec "$NODE" "$XIPAI" serve --port ${port} --data "$DATA"`;
    // util-linux's `script` gives it a terminal, whose keyboard is our pipe.
    const terminal = spawn("script", ["--quiet", "--return", "--command", command, "/dev/null"], {
      env: {
        ...process.env,
        SHELL: "/bin/sh",
        NODE: process.execPath,
        XIPAI: bundled("xipai"),
        DATA: dataFolder,
      },
    });
    const [pause, resume, interrupt] = ["\x13", "\x11", "\x03"];
    const exited = once(terminal, "exit");
    onTestFinished(async () => {
      terminal.stdin.write(resume + interrupt);
      await exited;
      remove();
    });
    let screen = "";
    terminal.stdout.on("data", (chunk) => {
      screen += chunk;
    });
    await expect.poll(() => screen, { timeout: 60_000 }).toContain("fingerprint");
    terminal.stdin.write(pause);

    // A request that finds the database locked is logged.
    const api = apiOf(`http://127.0.0.1:${port}`);
    const refused = await withDatabase({ dataFolder }, (db) =>
      db.transaction().execute(() => api.createRoom()),
    );
    expect([refused.reason, await api.get("/healthz")]).toEqual(["store-failing", { status: "ok" }]);
    expect(screen).not.toContain("refused");
    terminal.stdin.write(resume);
    await expect.poll(() => screen, { timeout: 60_000 }).toContain("refused");
  },
);
