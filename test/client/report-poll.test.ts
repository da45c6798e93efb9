import { expect, test } from "vitest";
import { reportPollMs } from "../../client/net/report-poll.ts";
import { range } from "../../shared/base/lists.ts";

const reportOf = (playing, you) => ({
  you,
  played: [
    { tables: range(32).map((table) => ({ lineup: range(4, 4 * table), finished: table >= playing })) },
  ],
});

test("a large event's players ask less often, until its round nears its end; hosts and reserves never do", () => {
  expect([32, 16, 15, 0].map((playing) => reportPollMs(reportOf(playing, { number: 5 })))).toEqual([
    12_000, 6000, 3000, 3000,
  ]);
  const others = [{ host: true, number: 5 }, { number: 200 }, undefined];
  expect(others.map((you) => reportPollMs(reportOf(32, you)))).toEqual([3000, 3000, 3000]);
});
