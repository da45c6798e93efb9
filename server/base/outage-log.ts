import type { Logger } from "pino";

/** For work that is tried every second: one line when it begins to fail, and one when it works again. */
export class OutageLog {
  readonly #logger: Logger;
  readonly #warning: string;
  #failing = false;

  constructor(logger: Logger, warning: string) {
    this.#logger = logger;
    this.#warning = warning;
  }

  /** Never rejects. */
  async watch(attempt: Promise<unknown>): Promise<void> {
    try {
      await attempt;
      if (this.#failing) this.#logger.info({ was: this.#warning }, "a failure has passed");
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.#logger.warn({ reason: Object(error).message }, this.#warning);
      this.#failing = true;
    }
  }
}
