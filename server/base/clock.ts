export type Cancel = () => void;

/** All the time that a table knows. Tests drive it by hand. */
export interface Clock {
  /** Milliseconds on a steady clock, for waits. It is no date: it may stand still while the machine sleeps. */
  now(): number;
  /** Milliseconds since 1970, for whatever is shown or stored as a date. */
  date(): number;
  after(milliseconds: number, run: () => void): Cancel;
}

const BEAT_MS = 16;

/**
 * Lengthens a wait so that it ends on a beat that the whole process shares. Work that is done in one burst costs far
 * less than the same work spread out, where each piece finds the processor's caches cold.
 */
export function onTheBeat(milliseconds: number): number {
  const now = performance.now();
  return Math.ceil((now + milliseconds) / BEAT_MS) * BEAT_MS - Math.floor(now);
}

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(milliseconds, run) {
    const wait = milliseconds < BEAT_MS ? Math.max(0, Math.ceil(milliseconds)) : onTheBeat(milliseconds);
    // Node's own metrics count the timers that it waits for, which would show who has been asked to claim.
    const timer = setTimeout(run, wait).unref();
    return () => clearTimeout(timer);
  },
};

interface Timer {
  readonly due: number;
  readonly run: () => void;
  cancel?: Cancel;
}

/** One table's time. It can stand still, timers and all, and a timer that throws cannot take the process down. */
export class TableClock implements Clock {
  readonly #clock: Clock;
  readonly #onError: (error: unknown) => void;
  readonly #timers = new Set<Timer>();
  /** How far this clock has fallen behind by standing still. */
  #lag = 0;
  #heldAt: number | undefined;

  constructor(clock: Clock, onError: (error: unknown) => void) {
    this.#clock = clock;
    this.#onError = onError;
  }

  now(): number {
    return this.#heldAt ?? this.#clock.now() - this.#lag;
  }

  date(): number {
    return this.#clock.date();
  }

  after(milliseconds: number, run: () => void): Cancel {
    const timer: Timer = { due: this.now() + milliseconds, run };
    this.#timers.add(timer);
    if (this.#heldAt === undefined) this.#arm(timer, milliseconds);
    return () => {
      this.#timers.delete(timer);
      timer.cancel?.();
    };
  }

  setHeld(held: boolean): void {
    if (held === (this.#heldAt !== undefined)) return;
    const now = this.now();
    this.#heldAt = held ? now : undefined;
    if (!held) this.#lag = this.#clock.now() - now;
    for (const timer of this.#timers) {
      if (held) timer.cancel?.();
      else this.#arm(timer, timer.due - now);
    }
  }

  #arm(timer: Timer, milliseconds: number): void {
    timer.cancel = this.#clock.after(milliseconds, () => {
      this.#timers.delete(timer);
      try {
        timer.run();
      } catch (error) {
        this.#onError(error);
      }
    });
  }
}

/** Runs once a condition has held, without a break, for some time. */
export class Countdown {
  readonly #clock: Clock;
  readonly #run: () => void;
  #cancel: Cancel | undefined;

  constructor(clock: Clock, run: () => void) {
    this.#clock = clock;
    this.#run = run;
  }

  keepRunning(condition: boolean, milliseconds: number): void {
    if (condition) {
      this.#cancel ??= this.#clock.after(milliseconds, () => {
        this.#cancel = undefined;
        this.#run();
      });
      return;
    }
    this.#cancel?.();
    this.#cancel = undefined;
  }
}

/** For a deadline that is nearly always put off before it comes: its timer is set anew only when it would be late. */
export class Alarm {
  readonly #clock: Clock;
  readonly #run: () => void;
  #due = Infinity;
  #timerDue = Infinity;
  #cancel: Cancel | undefined;

  constructor(clock: Clock, run: () => void) {
    this.#clock = clock;
    this.#run = run;
  }

  /** At a time of the clock's. Infinity is never. */
  set(due: number): void {
    this.#due = due;
    if (due >= this.#timerDue) return;
    this.#cancel?.();
    this.#timerDue = due;
    this.#cancel = this.#clock.after(due - this.#clock.now(), () => {
      this.#timerDue = Infinity;
      if (this.#due > due) this.set(this.#due);
      else this.#run();
    });
  }
}
