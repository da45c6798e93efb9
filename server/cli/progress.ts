const INTERVAL_MS = 1000;
const LONGEST_SILENCE_MS = 5000;

let onTerminal = false;
const unended = new Set<Progress>();

/** Takes the last report off the terminal. */
export function clearProgress(): void {
  if (onTerminal) process.stderr.write("\r\x1b[K");
  onTerminal = false;
}

/** For work that failed before its end. */
export function endAllProgress(): void {
  for (const progress of unended) progress.end();
}

/**
 * Says how far long work has come, on standard error, once a second. Short work says nothing.
 * While one step takes long, the last report is repeated with the time taken so far.
 */
export class Progress {
  readonly #started = performance.now();
  #due = this.#started + INTERVAL_MS;
  #describe: (() => string) | undefined;
  readonly #reminder = setInterval(() => this.#remind(), LONGEST_SILENCE_MS).unref();

  /** `describe` is for work whose first step may be long. */
  constructor(describe?: () => string) {
    this.#describe = describe;
    unended.add(this);
  }

  report(describe = this.#describe): void {
    this.#describe = describe;
    if (describe && performance.now() >= this.#due) this.#show(describe());
  }

  end(): void {
    unended.delete(this);
    clearInterval(this.#reminder);
    clearProgress();
  }

  #remind(): void {
    const seconds = Math.round((performance.now() - this.#started) / 1000);
    if (this.#describe) this.#show(`${this.#describe()}, after ${seconds} s`);
  }

  #show(text: string): void {
    this.#due = performance.now() + INTERVAL_MS;
    this.#reminder.refresh();
    onTerminal = process.stderr.isTTY;
    process.stderr.write(onTerminal ? `\r${text}\x1b[K` : `${text}\n`);
  }
}
