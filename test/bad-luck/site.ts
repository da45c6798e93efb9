// The servers as a browser meets them behind a proxy: each try may reach another, and none is waited for long.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { PATIENCE_MS, within } from "./waiting.ts";

const RETRY_MS = 200;
/** It grows, or a busy machine would never answer in time. */
const limitOf = (tries) => Math.min(8000, 1000 + 250 * tries);

/** Keeps the room that it makes, which the SDK hands over only once it is joined. */
class AbortableClient extends Client {
  createRoom(...args) {
    this.room = super.createRoom(...args);
    return this.room;
  }
}

export class Site {
  #turn = 0;

  constructor(urls) {
    this.urls = urls;
  }

  /** The JSON of a path under `/api`, with its `http` status. With a `body` it is a POST. Refusals are given. */
  attempt(path, { body, key } = {}) {
    const headers = { "idempotency-key": randomUUID() };
    return this.#keepTrying(path, (url, limit) => send(`${url}/api${path}`, { body, key, headers, limit }));
  }

  /** The same, but a refusal is thrown. */
  async ask(path, request) {
    const { http, ...answer } = await this.attempt(path, request);
    if (http >= 400) throw new Error(`${path} was refused: ${answer.message}`);
    return answer;
  }

  /** Gives `{room}`, or `{refusal}` if trying again cannot help. */
  join(roomId, { token, key }) {
    const body = { token, ignoreRepeats: true, jsonRefusals: true };
    return this.#keepTrying(`room ${roomId}`, async (url, limit) => {
      const reservation = await send(`${url}/matchmake/joinById/${roomId}`, { body, key, limit });
      if (reservation.http >= 400) return { refusal: reservation };
      const client = new AbortableClient(url);
      const joining = client.consumeSeatReservation(reservation).then(
        (room) => ({ room }),
        (error) => (error.message?.startsWith("{") ? { refusal: JSON.parse(error.message) } : undefined),
      );
      const joined = await within(limit, joining);
      if (joined) return joined;
      // Left open, it could yet join, and take the seat from the next try.
      hangUp(client.room);
      throw new Error("the socket did not open");
    });
  }

  async #keepTrying(what, attempt) {
    const end = performance.now() + 2 * PATIENCE_MS;
    for (let tries = 0, turn = this.#turn++; ; tries++, turn++) {
      try {
        return await attempt(this.urls[turn % this.urls.length], limitOf(tries));
      } catch (error) {
        if (performance.now() > end) throw new Error(`No server answers for ${what}: ${error.message}`);
      }
      await sleep(RETRY_MS);
    }
  }
}

export function hangUp(room) {
  room.reconnection.enabled = false;
  room.removeAllListeners();
  // What is already on its way would reach a room that has no handlers.
  room.connection.transport.ws.onmessage = null;
  room.connection.close();
}

async function send(url, { body, key, headers, limit }) {
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    headers: {
      "content-type": "application/json",
      ...(key && { authorization: `Bearer ${key}` }),
      ...headers,
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(limit),
  });
  const answer = await response.json();
  if (response.status >= 500) throw new Error(answer.message);
  return { ...answer, http: response.status };
}
