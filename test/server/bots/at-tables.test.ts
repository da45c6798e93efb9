import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { expect, onTestFinished, test, vi } from "vitest";
import { botsAtTables } from "../../../server/bots/at-tables.ts";
import { legalMoves } from "../../../shared/game/legal.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { rig } from "../../support/rig.ts";

const DEADLINE = 3000;

test.skipIf(process.platform === "win32")(
  "a worker that is frozen is killed, what waited for it is dropped, and another takes its place",
  async () => {
    const workers = [];
    const started = ({ process }) => workers.push(process);
    subscribe("child_process", started);
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
    const { bots, close } = botsAtTables(DEADLINE);
    onTestFinished(() => {
      unsubscribe("child_process", started);
      vi.useRealTimers();
      return close();
    });
    const state = rig({});
    const think = () => bots("lookahead")(viewOf(state, 0), legalMoves(state, 0));
    const move = await think();

    workers[0].kill("SIGSTOP");
    const [unanswered, queued] = [think(), think()];
    vi.advanceTimersByTime(3 * DEADLINE);
    await Promise.all([
      expect(unanswered).rejects.toThrow("worker process stopped"),
      expect(queued).rejects.toThrow("no worker was free in time"),
    ]);
    expect(await think()).toEqual(move);
    expect(workers.map(({ signalCode }) => signalCode)).toEqual(["SIGKILL", null]);
  },
);
