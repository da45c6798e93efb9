export class FakeClock {
  time = 0;
  /** The date at time 0. A test moves it as a laptop's sleep does. */
  origin = Date.UTC(2026, 0, 1);
  timers = new Set();

  now() {
    return this.time;
  }

  date() {
    return this.origin + this.time;
  }

  after(milliseconds, run) {
    const timer = { due: this.time + Math.max(0, milliseconds), run };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  advance(milliseconds) {
    const end = this.time + milliseconds;
    for (;;) {
      const [next] = [...this.timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.timers.delete(next);
      this.time = next.due;
      next.run();
    }
    this.time = end;
  }
}
