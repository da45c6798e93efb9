import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";

/** The built command, which starts several times sooner than its source. */
export const ENTRY = "dist/server/cli/main.js";

export function xipai(args, input, env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [ENTRY, ...args], {
    input,
    encoding: "utf8",
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** For a command that talks to a server in this process. */
export function xipaiAsync(args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [ENTRY, ...args], { maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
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
