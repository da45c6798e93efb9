import { matchMaker } from "@colyseus/core";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Append } from "../store/rooms.ts";

/** What this process reports to Prometheus. */
export class Metrics {
  readonly registry = new Registry();
  readonly #registers = [this.registry];
  readonly #actions = new Counter({
    name: "xipai_actions_total",
    help: "Actions stored",
    registers: this.#registers,
  });
  readonly #hands = new Counter({
    name: "xipai_hands_total",
    help: "Hands finished",
    registers: this.#registers,
  });
  readonly #commits = new Histogram({
    name: "xipai_commit_seconds",
    help: "Time to commit a group of journal entries",
    buckets: [0.001, 0.005, 0.02, 0.1, 0.5, 2, 10],
    registers: this.#registers,
  });
  readonly takeovers = new Counter({
    name: "xipai_rooms_resumed_total",
    help: "Rooms taken up from the journal",
    registers: this.#registers,
  });

  constructor(storeIsFailing: () => boolean) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 50 });
    this.#gauge("xipai_rooms", "Rooms that this process runs", () => matchMaker.stats.local.roomCount);
    this.#gauge("xipai_connections", "Clients in those rooms", () => matchMaker.stats.local.ccu);
    this.#gauge("xipai_store_failing", "1 while the journal cannot be written", () =>
      Number(storeIsFailing()),
    );
  }

  committed(appends: readonly Append[], seconds: number): void {
    const entries = appends.flatMap((append) => append.entries);
    this.#commits.observe(seconds);
    this.#actions.inc(entries.filter(({ type }) => type === "action").length);
    this.#hands.inc(entries.filter((entry) => entry.type === "game" && entry.hand).length);
  }

  #gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: this.#registers,
      collect: () => gauge.set(read()),
    });
  }
}
