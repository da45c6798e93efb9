import { setImmediate as nextTurn } from "node:timers/promises";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { aheadOfSlices, letTablesPlay } from "../../../server/base/turns.ts";
import { range } from "../../../shared/base/lists.ts";

beforeAll(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterAll(() => vi.useRealTimers());

/** Gives a function that says whether the slice has begun, some turns later. */
function slice() {
  let begun = false;
  void letTablesPlay().then(() => {
    begun = true;
  });
  return async () => {
    for (const _ of range(5)) await nextTurn();
    return begun;
  };
}

function urgentWork() {
  const ends = {};
  aheadOfSlices(new Promise((resolve, reject) => Object.assign(ends, { resolve, reject }))).catch(() => {});
  return ends;
}

test("however many followers are at work, each turn of the event loop has one slice of it", async () => {
  const slices = [0];
  const count = () => {
    slices.push(0);
    timer = setImmediate(count);
  };
  let timer = setImmediate(count);
  const work = async () => {
    for (const _ of range(3)) {
      await letTablesPlay();
      slices[slices.length - 1]++;
    }
  };
  await Promise.all(range(3).map(work));
  clearImmediate(timer);
  expect(slices.filter(Boolean)).toEqual(Array(9).fill(1));
});

test.each(["resolve", "reject"])("a slice waits for urgent work to %s", async (end) => {
  const [work, hasBegun] = [urgentWork(), slice()];
  expect(await hasBegun()).toBe(false);
  work[end]();
  expect(await hasBegun()).toBe(true);
});

test("urgent work that never ends leaves slices half of the time", async () => {
  const work = urgentWork();
  const first = slice();
  await first();
  vi.advanceTimersByTime(19);
  expect(await first()).toBe(false);
  vi.advanceTimersByTime(1);
  expect(await first()).toBe(true);
  vi.advanceTimersByTime(19);
  expect(await slice()()).toBe(true);
  vi.advanceTimersByTime(1);
  const later = slice();
  expect(await later()).toBe(false);
  work.resolve();
  expect(await later()).toBe(true);
});
