import type { Logger } from "pino";
import { OutageLog } from "./outage-log.ts";

const POLL_MS = 1000;

/** Acts on what another server or a command may have stored: every second, and never two passes at once. */
export abstract class Poller {
  readonly #outage: OutageLog;
  #timer: NodeJS.Timeout | undefined;
  #latestPass: Promise<void> = Promise.resolve();
  #passes = 0;

  constructor(logger: Logger, warning: string) {
    this.#outage = new OutageLog(logger, warning);
  }

  protected abstract pass(): Promise<void>;

  /** Resolves after the first pass. */
  async start(): Promise<void> {
    const poll = async (): Promise<void> => {
      if (this.#passes === 0) await this.#outage.watch(this.apply());
    };
    this.#timer = setInterval(poll, POLL_MS);
    await poll();
  }

  /** Resolves once no pass is under way. */
  stop(): Promise<void> {
    clearInterval(this.#timer);
    return this.#latestPass;
  }

  /** Resolves once all that was stored before the call has been acted on. */
  apply(): Promise<void> {
    this.#passes++;
    const pass = this.#latestPass.then(() => this.pass()).finally(() => this.#passes--);
    this.#latestPass = pass.catch(() => {});
    return pass;
  }
}
