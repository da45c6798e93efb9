import { expect, onTestFinished, test, vi } from "vitest";
import { Alarm, systemClock } from "../../../server/base/clock.ts";
import { FakeClock } from "../../support/fake-clock.ts";

test("when the wall clock jumps, dates follow it and waits do not", () => {
  vi.useFakeTimers({ now: Date.UTC(2026, 0, 1) });
  onTestFinished(vi.useRealTimers);
  const before = systemClock.now();
  vi.setSystemTime(Date.UTC(2026, 0, 1, 8));
  vi.advanceTimersByTime(5);
  expect([systemClock.date(), systemClock.now() - before]).toEqual([Date.UTC(2026, 0, 1, 8) + 5, 5]);
});

test.each([
  ["left alone", [100], [100]],
  ["put off", [100, 250], [250]],
  ["brought forward", [100, 40], [40]],
  ["switched off", [100, Infinity], []],
  ["switched off and set again", [100, Infinity, 100], [100]],
  ["put off, then brought half way back", [100, 300, 200], [200]],
])("an alarm that is %s rings only at its last time", (_, times, expected) => {
  const [clock, rang] = [new FakeClock(), []];
  const alarm = new Alarm(clock, () => rang.push(clock.now()));
  for (const time of times) alarm.set(time);
  expect(clock.timers.size).toBe(1);
  clock.advance(1000);
  expect([rang, clock.timers.size]).toEqual([expected, 0]);
});

test("waits that end close together end on one beat, and none ends early", () => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const [start, ended] = [systemClock.now(), new Map()];
  for (let wait = 100; wait < 164; wait++)
    systemClock.after(wait, () => ended.set(wait, systemClock.now() - start));
  vi.advanceTimersByTime(200);
  expect([ended.size, [...ended].filter(([wait, took]) => took < wait || took > wait + 16)]).toEqual([
    64,
    [],
  ]);
  expect(new Set(ended.values()).size).toBeLessThanOrEqual(5);
});
