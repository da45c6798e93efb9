import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { bundled } from "./bundled.ts";

/** The command as it is shipped. */
export const ENTRY = "dist/server/cli/main.js";

export function xipai(args, input, env = {}, entry = bundled("xipai")) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [entry, ...args], {
    input,
    encoding: "utf8",
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** For a command that talks to a server in this process, or shares a database with it: blocked, it could not end a transaction. */
export function xipaiAsync(args, env = {}) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [bundled("xipai"), ...args],
      { env: { ...process.env, ...env }, maxBuffer: 2 ** 28 },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** `xipai serve` as a process of its own, on a free loopback port. */
export async function serve(dataFolder, args = [], env = {}) {
  const child = spawn(process.execPath, [ENTRY, "serve", "--port", "0", "--data", dataFolder, ...args], {
    env: { ...process.env, ...env },
  });
  const exited = once(child, "exit");
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const failed = exited.then(() => Promise.reject(new Error(`The server stopped: ${log}`)));
  const greeting = String(await Promise.race([once(child.stdout, "data"), failed]));
  return {
    greeting,
    url: /https?:\S+/.exec(greeting)[0],
    log: () => log,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
