import { expect, onTestFinished, test, vi } from "vitest";
import { RoomRunner } from "../../../server/rooms/room-runner.ts";
import { Journal } from "../../../server/store/journal.ts";
import { testServer } from "../../support/server.ts";

test("a room that is half opened when the server stops is refused as worth trying again", async () => {
  const server = await testServer();
  const { run } = RoomRunner.prototype;
  vi.spyOn(RoomRunner.prototype, "run").mockImplementationOnce(async function (...args) {
    await new Promise((resolve) => {
      // By then its rooms are gone, and its port is still open.
      vi.spyOn(Journal.prototype, "close").mockImplementationOnce(async () => {
        resolve();
        await answer;
      });
      void server.close();
    });
    return run.apply(this, args);
  });
  const answer = server.createRoom();
  onTestFinished(() => server.close());
  expect(await answer).toMatchObject({ code: "unavailable", reason: "server-stopping" });
});
