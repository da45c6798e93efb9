import { fork } from "node:child_process";
import { once } from "node:events";
import { bundled } from "./bundled.ts";
import { apiOf, freePort, NO_PAUSES, NO_RATE_LIMITS, PATIENT_STORE } from "./server.ts";

/** A server that can be killed, frozen and started again on the same port and data. */
export class ServerProcess {
  lives = 0;
  log = "";

  static async start(options) {
    const server = new this();
    server.options = {
      seed: "process",
      timeouts: NO_PAUSES,
      limits: NO_RATE_LIMITS,
      ...PATIENT_STORE,
      port: await freePort(),
      ...options,
    };
    await server.restart();
    return server;
  }

  async restart() {
    // Each life draws other secrets, as a real one would.
    const options = { ...this.options, seed: `${this.options.seed} ${this.lives++}` };
    this.child = fork(bundled("server-main"), [JSON.stringify(options)], {
      execArgv: [],
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    for (const output of [this.child.stdout, this.child.stderr])
      output.on("data", (chunk) => {
        this.log += chunk;
      });
    this.exited = once(this.child, "exit");
    const failed = this.exited.then(() => Promise.reject(new Error(`The server stopped: ${this.log}`)));
    const [url] = await Promise.race([once(this.child, "message"), failed]);
    Object.assign(this, apiOf(url));
  }

  async stop(signal = "SIGTERM") {
    this.child.kill(signal);
    if (process.platform !== "win32") this.child.kill("SIGCONT");
    return (await this.exited)[0];
  }
}
