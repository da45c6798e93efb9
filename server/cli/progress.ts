const INTERVAL_MS = 1000;

/** Says how far long work has come, on standard error, once a second. Short work says nothing. */
export class Progress {
  #due = performance.now() + INTERVAL_MS;
  #shown = false;

  report(describe: () => string): void {
    if (performance.now() < this.#due) return;
    this.#due = performance.now() + INTERVAL_MS;
    this.#shown = true;
    process.stderr.write(process.stderr.isTTY ? `\r${describe()}` : `${describe()}\n`);
  }

  end(): void {
    if (this.#shown && process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
}
