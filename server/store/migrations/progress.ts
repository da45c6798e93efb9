const LONGEST_SILENCE_MS = 5000;

/** Says which step of an upgrade has begun, and says so again while it lasts: one statement can take minutes. */
export class UpgradeProgress {
  readonly #steps: number;
  readonly #say: (news: string) => void;
  readonly #started = Date.now();
  #begun = 0;
  #reminder: NodeJS.Timeout | undefined;

  constructor(steps: number, say: (news: string) => void) {
    this.#steps = steps;
    this.#say = say;
  }

  begin(name: string): void {
    const step = `step ${++this.#begun} of ${this.#steps} (${name})`;
    this.#say(`Upgrading: ${step}.`);
    this.stop();
    this.#reminder = setInterval(
      () => this.#say(`Upgrading: still at ${step}, ${this.#seconds()} s after the start.`),
      LONGEST_SILENCE_MS,
    );
  }

  finish(): void {
    this.#say(`Upgraded the database in ${this.#seconds()} s.`);
  }

  stop(): void {
    clearInterval(this.#reminder);
  }

  #seconds(): number {
    return Math.round((Date.now() - this.#started) / 1000);
  }
}
