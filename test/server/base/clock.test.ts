import { expect, onTestFinished, test, vi } from "vitest";
import { systemClock } from "../../../server/base/clock.ts";

test("when the wall clock jumps, dates follow it and waits do not", () => {
  vi.useFakeTimers({ now: Date.UTC(2026, 0, 1) });
  onTestFinished(vi.useRealTimers);
  const before = systemClock.now();
  vi.setSystemTime(Date.UTC(2026, 0, 1, 8));
  vi.advanceTimersByTime(5);
  expect([systemClock.date(), systemClock.now() - before]).toEqual([Date.UTC(2026, 0, 1, 8) + 5, 5]);
});
