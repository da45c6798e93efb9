import type { WallVerdict } from "../../shared/audit/wall-verdict.ts";
import { XipaiError } from "../../shared/base/errors.ts";
import { write } from "./output.ts";

/** Prints `{"walls":[…], …}` as the walls are read, so that no number of them piles up in memory. */
export class WallListPrinter {
  #opened = false;

  add(judged: WallVerdict): Promise<void> {
    const before = this.#opened ? ",\n" : '{"walls":[\n';
    this.#opened = true;
    return write(before + JSON.stringify(judged));
  }

  close(rest: object): Promise<void> {
    return write(`${this.#opened ? "\n" : '{"walls":['}],${JSON.stringify(rest).slice(1)}\n`);
  }

  /** A late error must still close the JSON. */
  async closeAfter(error: unknown): Promise<void> {
    if (this.#opened && error instanceof XipaiError)
      await this.close({ error: { code: error.code, message: error.message } });
  }
}
