import { deepStrictEqual, strictEqual } from "node:assert";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { EVENT_TOKEN_HEADER } from "../../shared/protocol/constants.ts";
import { Guest } from "./guest.ts";

const senderTo =
  (urlOf) =>
  async (path, { body, token, key, headers } = {}) => {
    const response = await fetch(`${urlOf()}/api${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        "content-type": "application/json",
        ...(key && { authorization: `Bearer ${key}` }),
        ...(token && !body && { [EVENT_TOKEN_HEADER]: token }),
        ...headers,
      },
      body: body && JSON.stringify({ token, ...body }),
    });
    return { ...(await response.json()), http: response.status };
  };

/** An event of guests, on whichever server `urlOf()` names just then. Refusals are given, and not thrown. */
export async function openNight(urlOf, settings = {}, names = []) {
  const { eventId, token } = await senderTo(urlOf)("/events", { body: { title: "Club night", ...settings } });
  const night = nightAt(urlOf, eventId, { token });
  for (const name of names) await night.enter(name);
  return night;
}

/** The same for an event that is open already. `host` has a token or a key. */
export function nightAt(urlOf, eventId, host) {
  const send = senderTo(urlOf);
  const path = `/events/${eventId}`;
  const night = {
    eventId,
    host,
    send,
    people: [],
    get: (part = "", who = host) => send(path + part, who),
    post: (part, body, who = host) => send(path + part, { ...who, body }),
    attempt: (act, who = host, id = randomUUID()) => night.post("/acts", { id, act }, who),
    async act(act, who, id) {
      const report = await night.attempt(act, who, id);
      strictEqual(report.message, undefined);
      return report;
    },
    async enter(name, body = {}, who = {}) {
      const entered = await night.post("/enter", { name, ...body }, who);
      if (entered.token) night.people[entered.number] = { token: entered.token };
      return entered;
    },
    start: (round) => night.post("/rounds", { round }),
    /** With no runner's `expect`, since browser tests use it too. */
    async until(pick, wanted) {
      const limit = Date.now() + 60_000;
      while (Date.now() < limit) {
        if (isDeepStrictEqual(pick(await night.get()), wanted)) return;
        await sleep(50);
      }
      deepStrictEqual(pick(await night.get()), wanted);
    },
    /** Of the latest round. */
    async seatOf(number) {
      const { tables } = (await night.get()).played.at(-1);
      const index = tables.findIndex(({ lineup }) => lineup.includes(number));
      return { ...tables[index], table: index + 1, player: tables[index].lineup.indexOf(number) };
    },
    sit: async (number) =>
      Guest.join(urlOf(), (await night.seatOf(number)).roomId, night.people[number].token),
    row: async (number) => (await night.get()).standings.find((row) => row.number === number),
  };
  return night;
}

/** Plays like `autoplay`, but stays at each result until the test goes on. */
export function playOneHand(guest) {
  const played = guest.table.game?.hand?.result ? guest.table.game.handNumber : undefined;
  void guest.autoplay();
  const answer = guest.onPrompt;
  guest.onPrompt = (prompt) => prompt.type === "move" && answer(prompt);
  return guest.until(() => guest.table.game?.hand?.result && guest.table.game.handNumber !== played);
}
