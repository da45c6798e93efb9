import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { restoreRelease } from "../../release/support.ts";
import { bundled } from "../../support/bundled.ts";
import { apiOf, freePort } from "../../support/server.ts";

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
