import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

/** What this process reports to Prometheus. Nothing here may move with who can claim a discard. */
export class Metrics {
  readonly registry = new Registry();
  readonly actions = this.#counter("xipai_actions_total", "Actions of finished hands");
  readonly hands = this.#counter("xipai_hands_total", "Hands finished");
  readonly takeovers = this.#counter("xipai_rooms_resumed_total", "Rooms taken up from the journal");
  readonly commits = new Histogram({
    name: "xipai_commit_seconds",
    help: "Time to commit a group of journal entries",
    buckets: [0.001, 0.005, 0.02, 0.1, 0.5, 2, 10],
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 50 });
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }

  #counter(name: string, help: string): Counter {
    return new Counter({ name, help, registers: [this.registry] });
  }
}
