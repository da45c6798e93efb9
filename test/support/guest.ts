import { Client } from "@colyseus/sdk";
import { DEFAULT_TIMEOUTS } from "../../server/table/timeouts.ts";
import { greedy } from "../../shared/bots/greedy.ts";
import { standIn } from "../../shared/bots/policy.ts";
import { seatOf } from "../../shared/game/match.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { keyOf } from "./seeded.ts";
import { journalsIdle } from "./server.ts";

/** A real SDK client that keeps all that it is sent. */
export class Guest {
  errors = [];
  frames = [];
  tables = [];
  /** Each batch of hand events, with the table as it stood when the batch came. */
  told = [];
  prompt = null;
  chatChanges = 0;
  waiting = new Set();

  static async join(url, roomId, token, { key, ...options } = {}) {
    const headers = key && { authorization: `Bearer ${key}` };
    const room = await new Client(url, { headers }).joinById(roomId, { token, handEvents: true, ...options });
    const guest = new Guest(room, token);
    await guest.until(() => (guest.greeted && guest.table) || guest.closedWith);
    if (!guest.greeted || !guest.table) throw new Error("The socket closed while joining");
    return guest;
  }

  constructor(room, token) {
    this.room = room;
    this.token = token;
    room.reconnection.enabled = false;
    const on = (handle) => (message) => {
      handle(message);
      for (const check of this.waiting) check();
    };
    room.connection.transport.ws.addEventListener("message", ({ data }) =>
      this.frames.push(Buffer.from(data)),
    );
    room.onStateChange(on(() => this.tables.push(room.state.toJSON())));
    room.onMessage(
      "seat",
      on(({ player, token = this.token, removed }) =>
        Object.assign(this, { player, token, removed, greeted: true }),
      ),
    );
    room.onMessage("played-for-you", (played) => Object.assign(this, { played }));
    room.onMessage(
      "chat-changed",
      on(() => this.chatChanges++),
    );
    room.onMessage("hand-events", (events) => this.told.push({ events, table: this.table }));
    room.onMessage(
      "error",
      on((error) => this.errors.push(error)),
    );
    room.onMessage(
      "prompt",
      on((prompt) => {
        this.prompt = prompt;
        if (prompt?.type === "commit" || prompt?.type === "reveal") this.contribute(prompt);
        else if (prompt) this.onPrompt?.(prompt);
      }),
    );
    room.onLeave(on((code) => Object.assign(this, { closedWith: code })));
  }

  get table() {
    return this.tables.at(-1);
  }

  get view() {
    return { ...this.table.game.hand, own: this.table.players[this.player]?.own };
  }

  contribute({ id, type }) {
    const { id: game, handNumber: hand } = this.table.game;
    const value = keyOf(`${this.token} ${hand}`).toString("hex");
    const commitment = playerCommitment({ game, hand }, seatOf(this.player, hand), value);
    this.room.send(type, type === "commit" ? { prompt: id, commitment } : { prompt: id, value });
  }

  until(condition) {
    return new Promise((resolve) => {
      const check = () => {
        const value = condition();
        if (!value) return;
        this.waiting.delete(check);
        resolve(value);
      };
      this.waiting.add(check);
      check();
    });
  }

  /** Resolves once the server has dealt with all that was sent, and its replies have arrived. */
  async settled() {
    const ping = () => new Promise((resolve) => this.room.ping(resolve));
    await ping();
    // Replies wait for the journal, which a server in this process lets us watch.
    await journalsIdle();
    await ping();
  }

  async send(type, payload) {
    this.room.send(type, payload);
    await this.settled();
  }

  /** The code of the error that the message earns, if any. */
  async refusal(type, payload) {
    const before = this.errors.length;
    await this.send(type, payload);
    return this.errors[before]?.code;
  }

  autoplay(policy = greedy) {
    this.onPrompt = ({ id, type, options }) =>
      this.room.send(type, { prompt: id, move: options && policy(this.view, options) });
    if (["move", "continue"].includes(this.prompt?.type)) this.onPrompt(this.prompt);
    return this.until(() => this.table.phase === "finished");
  }

  /** Closes the socket without a word, as a reload does. */
  async drop() {
    this.room.connection.close();
    await this.until(() => this.closedWith);
  }
}

/** Seats `people` clients and fills up with bots. The host is first. */
export async function seatTable(server, { people = 4, settings = {}, start = true } = {}) {
  const { roomId, token } = await server.createRoom({ settings });
  const guests = [await Guest.join(server.url, roomId, token)];
  for (let player = 1; player < 4; player++) {
    if (player < people) {
      guests.push(await Guest.join(server.url, roomId));
      await guests[player].send("sit", { name: `Guest ${player}` });
      await guests[player].send("ready");
      await guests[0].until(() => guests[0].table.players[player].ready);
    } else await guests[0].send("add-bot", { player });
  }
  if (start) {
    await guests[0].send("start");
    await Promise.all(guests.map((guest) => guest.until(() => guest.table.game?.hand)));
    await guests[0].until(() => guests[0].prompt?.type === "move");
  }
  return { roomId, guests };
}

export const settle = (guests) => Promise.all(guests.map((guest) => guest.settled()));
export const canClaim = (guest) => guest.prompt?.options?.some(({ type }) => type === "pass");

/** On a fake clock, everyone plays like the stand-in until `done`. */
export async function playUntil(clock, guests, done) {
  for (await settle(guests); !done(); await settle(guests)) {
    const asked = guests.find(({ prompt }) => prompt?.options || prompt?.type === "continue");
    if (asked)
      asked.room.send(asked.prompt.type, {
        prompt: asked.prompt.id,
        move: asked.prompt.options && standIn(asked.view, asked.prompt.options),
      });
    else if (guests[0].table.game.hand) clock.advance(DEFAULT_TIMEOUTS.claimPause);
    await asked?.settled();
  }
  return done();
}
