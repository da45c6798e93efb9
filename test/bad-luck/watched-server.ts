import { readFileSync } from "node:fs";
import { isRunning } from "../support/is-running.ts";
import { ServerProcess } from "../support/server-process.ts";
import { PATIENCE_MS, within } from "./waiting.ts";

/** `xipai serve` gives up on a shutdown after this long. */
const SHUTDOWN_MS = 8000;

/** A server whose every end is either asked for or reported. */
export class WatchedServer extends ServerProcess {
  /** Set by whoever must hear of an end that nobody asked for. */
  died = () => {};
  slowStops = 0;
  #asked = false;

  async restart() {
    this.#asked = false;
    const started = super.restart().then(() => true);
    if (!(await within(PATIENCE_MS, started))) throw new Error("A server never finished starting");
    void this.exited.then(([code, signal]) => {
      if (!this.#asked)
        this.died(`A server ended unasked, with ${signal ?? code}:\n${this.log.slice(-2000)}`);
    });
  }

  async stop(signal) {
    this.#asked = true;
    const start = performance.now();
    const code = await within(PATIENCE_MS, super.stop(signal));
    if (signal === "SIGKILL") return;
    if (code !== 0) throw new Error(`A server did not stop cleanly:\n${this.log.slice(-2000)}`);
    if (performance.now() - start > SHUTDOWN_MS) this.slowStops++;
  }

  /** The ids of its bots' processes. */
  workers() {
    const { pid, exitCode, signalCode } = this.child;
    if (exitCode !== null || signalCode !== null) return [];
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8");
    return children.split(" ").filter(Boolean).map(Number).filter(isRunning);
  }
}
