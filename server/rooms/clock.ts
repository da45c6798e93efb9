export type Cancel = () => void;

/** All the time that a table knows. Tests drive it by hand. */
export interface Clock {
  /** Milliseconds since 1970, never going backwards. */
  now(): number;
  after(milliseconds: number, run: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => performance.timeOrigin + performance.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, Math.max(0, milliseconds));
    return () => clearTimeout(timer);
  },
};

/** One table's timers: they stop together, and one that throws cannot take the process down. */
export class TableClock implements Clock {
  readonly #clock: Clock;
  readonly #onError: (error: unknown) => void;
  readonly #pending = new Set<Cancel>();
  #stopped = false;

  constructor(clock: Clock, onError: (error: unknown) => void) {
    this.#clock = clock;
    this.#onError = onError;
  }

  now(): number {
    return this.#clock.now();
  }

  after(milliseconds: number, run: () => void): Cancel {
    if (this.#stopped) return () => {};
    const cancel = this.#clock.after(milliseconds, () => {
      this.#pending.delete(cancel);
      try {
        run();
      } catch (error) {
        this.#onError(error);
      }
    });
    this.#pending.add(cancel);
    return () => {
      this.#pending.delete(cancel);
      cancel();
    };
  }

  stop(): void {
    this.#stopped = true;
    for (const cancel of this.#pending) cancel();
    this.#pending.clear();
  }
}
