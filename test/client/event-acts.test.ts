import { afterEach, expect, test, vi } from "vitest";
import { request } from "../../client/net/api.ts";
import { sendAct } from "../../client/net/event-acts.ts";
import { saveEvent } from "../../client/storage/saved.ts";

afterEach(() => vi.useRealTimers().unstubAllGlobals());

/** A guest who hosts and plays. Gives what is sent; `answers` says of each request whether it gets one. */
function browser(...answers) {
  const [stored, sent] = [new Map(), []];
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
  vi.stubGlobal("fetch", async (_url, { body = "{}", headers }) => {
    sent.push({ ...JSON.parse(body), headers });
    if (answers.shift() === false) throw new TypeError("Failed to fetch");
    return { ok: true, json: async () => ({}) };
  });
  saveEvent({ id: "night", title: "Night", hostToken: "host", entered: { number: 0, token: "entrant" } });
  return sent;
}

test("an act keeps its id only until it is answered, or for two minutes", async () => {
  const sent = browser(false, true, true, false, true);
  const addTime = () => sendAct("night", { type: "add-time", round: 1, minutes: 5 }).catch(() => {});
  for (const _ of [1, 2, 3, 4]) await addTime();
  vi.advanceTimersByTime(121_000);
  await addTime();
  const ids = sent.map(({ id }) => id);
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3, 4]);
});

test("someone with two tokens calls as an entrant, and does all else as the host", async () => {
  const sent = browser();
  await sendAct("night", { type: "call" });
  await sendAct("night", { type: "finish" });
  for (const path of ["/events/night/desk", "/events/other", "/games/played"]) await request(path);
  expect(sent.map(({ token, headers }) => token ?? headers["xipai-event-token"])).toEqual([
    "entrant",
    "host",
    "host",
    undefined,
    undefined,
  ]);
});
