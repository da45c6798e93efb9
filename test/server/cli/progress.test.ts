import { expect, onTestFinished, test, vi } from "vitest";
import { Progress } from "../../../server/cli/progress.ts";
import { withPool } from "../../../server/cli/with-pool.ts";
import { PAIR_SEATINGS, seededBoard } from "../../../shared/contest/tournament.ts";

test("short work says nothing, and a long step is reported while it lasts", () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => {
    write.mockRestore();
    vi.useRealTimers();
  });
  let done = 0;
  const progress = new Progress(() => `${done} done`);
  progress.report();
  vi.advanceTimersByTime(6000);
  done++;
  progress.report();
  progress.report();
  vi.advanceTimersByTime(5000);
  progress.end();
  vi.advanceTimersByTime(60_000);
  expect(write.mock.calls.flat()).toEqual(["0 done, after 5 s\n", "1 done\n", "1 done, after 11 s\n"]);
});

test("a worker tells of each hand before its board is done", async () => {
  const entrants = ["one", "two"].map((name) => ({ name, bot: "greedy" }));
  const job = { board: seededBoard("progress", 0, 0), entrants, seatings: PAIR_SEATINGS.slice(0, 2) };
  const handDone = vi.fn();
  await withPool(1, (pool) => pool.map("playBoard", [job], handDone).next());
  expect(handDone).toHaveBeenCalledTimes(2);
});
