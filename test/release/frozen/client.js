// A client of release 851445f, from its docs/api.md and the pages that it links to. Never edit this file.
import { createHash } from "node:crypto";
import { Client } from "@colyseus/sdk";

const hash = (...items) =>
  createHash("sha256")
    .update(items.map((item) => `${item}\n`).join(""))
    .digest("hex");

/** For games of up to four hands, in which nobody changes chairs. */
const seatOf = (player, hand) => (player + 4 - (hand - 1)) % 4;

/** Takes a win, claims nothing, and throws away what it drew. */
function plainMove({ own }, options) {
  const find = (wanted) => options.find(({ type }) => type === wanted);
  const drawn = options.find(({ type, tile }) => type === "discard" && tile === own.drawn);
  return find("win") ?? find("pass") ?? drawn ?? find("discard");
}

/** A refusal rejects, with its `code` and `status`. */
export function httpClient(url) {
  const ask = async (path, request) => {
    const response = await fetch(`${url}${path}`, request);
    if (response.ok) return response;
    const { code, message } = await response.json();
    throw Object.assign(new Error(`${path}: ${code}: ${message}`), { code, status: response.status });
  };
  return {
    get: async (path) => (await ask(path)).json(),
    text: async (path) => (await ask(path)).text(),
    async post(path, body) {
      const headers = { "content-type": "application/json" };
      return (await ask(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
    },
  };
}

/** One socket to one room. It passes over messages and fields that it does not know. */
export class Connection {
  errors = [];
  emotes = [];
  prompt = null;
  #room;
  #answered;
  #waiting = new Set();

  static async join(url, roomId, token) {
    const connection = new Connection(await new Client(url).joinById(roomId, { token }), token);
    await connection.until(() => connection.greeted && connection.table);
    return connection;
  }

  constructor(room, token) {
    this.#room = room;
    this.token = token;
    room.reconnection.enabled = false;
    const on = (handle) => (message) => {
      handle(message);
      for (const check of this.#waiting) check();
    };
    const handlers = {
      seat: ({ player, token = this.token }) => Object.assign(this, { player, token, greeted: true }),
      prompt: (prompt) => Object.assign(this, { prompt }),
      emote: (emote) => this.emotes.push(emote),
      error: (error) => this.errors.push(error),
      "*": () => {},
    };
    for (const [type, handle] of Object.entries(handlers)) room.onMessage(type, on(handle));
    room.onStateChange(on(() => Object.assign(this, { table: room.state.toJSON() })));
    room.onLeave(on((closedWith) => Object.assign(this, { closedWith })));
  }

  /** The hand as this player sees it. */
  get view() {
    return { ...this.table.game.hand, own: this.table.players[this.player].own };
  }

  /** What this player adds to a hand's wall. A real client draws it at random; a test must repeat. */
  valueFor(hand) {
    return hash(this.token, hand);
  }

  send(type, payload) {
    this.#room.send(type, payload);
  }

  /** Resolves with the condition's first true value, and rejects if the socket closes before that. */
  until(condition) {
    return new Promise((resolve, reject) => {
      const check = () => {
        const value = condition();
        if (value) resolve(value);
        else if (this.closedWith) reject(new Error(`Closed with ${this.closedWith} before ${condition}`));
        else return;
        this.#waiting.delete(check);
      };
      this.#waiting.add(check);
      check();
    });
  }

  /** Sends a message that must be refused, and gives the error. */
  async refusal(type, payload) {
    const before = this.errors.length;
    this.send(type, payload);
    await this.until(() => this.errors.length > before);
    return this.errors.pop();
  }

  /** Answers every prompt until the game ends, or until `stop` holds. */
  async play({ choose = plainMove, stop = () => false } = {}) {
    const done = () => this.table.phase === "finished" || stop(this);
    // A claim can be outranked while it is on its way. Any other refusal would leave the game waiting.
    const refused = () => this.errors.find(({ code }) => code !== "stale-prompt");
    for (;;) {
      await this.until(() => done() || refused() || (this.prompt && this.prompt.id !== this.#answered));
      if (refused()) throw new Error(`An answer was refused: ${JSON.stringify(refused())}`);
      if (done()) return;
      if (!this.prompt) continue;
      this.#answered = this.prompt.id;
      this.#answer(this.prompt, choose);
    }
  }

  /** Closes the socket and keeps the seat. */
  async close() {
    if (!this.closedWith) this.#room.connection.close();
    await this.until(() => this.closedWith);
  }

  #answer({ id: prompt, type, options }, choose) {
    const { id: game, handNumber: hand, commitments } = this.table.game;
    const [seat, value] = [seatOf(this.player, hand), this.valueFor(hand)];
    const commitment = hash("xipai player 1", game, hand, seat, value);
    if (type === "move") this.send(type, { prompt, move: choose(this.view, options) });
    if (type === "continue") this.send(type, { prompt });
    if (type === "commit") this.send(type, { prompt, commitment });
    if (type !== "reveal") return;
    if (commitments[seat] !== commitment) throw new Error("The list of commitments lacks this player's.");
    this.send(type, { prompt, value });
  }
}
