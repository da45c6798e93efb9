import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { watchSeats } from "../../client/net/seat-news.ts";
import { saveSeatGames, saveSeatPlayer, saveToken } from "../../client/storage/saved.ts";

const FINISHED = { roomId: "room", phase: "finished", gameId: "first", names: ["Ann", "Me", "Cy", "Aster"] };

let rooms;
let asked;
beforeEach(() => {
  const stored = new Map();
  asked = 0;
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal("fetch", async () => {
    asked++;
    return { ok: true, json: async () => ({ rooms }) };
  });
  saveToken("room", "token");
  saveSeatGames("room", { game: "first" });
  saveSeatPlayer("room", 1);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ["nobody wants a rematch", { rematch: [] }, []],
  ["others want one", { rematch: [0, 2] }, [["Ann", "Cy"]]],
  ["this player has said yes", { rematch: [0, 1] }, []],
  ["the game that was seen goes on", { phase: "playing" }, []],
  ["another has begun", { phase: "playing", gameId: "second" }, [[]]],
])("the news when %s", async (_, change, expected) => {
  rooms = [{ ...FINISHED, ...change }];
  const news = await new Promise((resolve) => void watchSeats(resolve));
  expect(news.map(({ names }) => names)).toEqual(expected);
});

test("nothing is asked while the page is hidden, or once the room has closed", async () => {
  rooms = [FINISHED];
  void watchSeats(() => {});
  await vi.advanceTimersByTimeAsync(9000);
  document.hidden = true;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(asked).toBe(2);
  rooms = [];
  document.hidden = false;
  document.dispatchEvent(new Event("visibilitychange"));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(asked).toBe(3);
});
