import type { Socket } from "node:net";
import { type Client, ClientState } from "@colyseus/core";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import type { JoinOptions, PlayedMove, ServerMessages } from "../../shared/protocol/messages.ts";
import type { Caller } from "../base/caller.ts";
import { RateLimit } from "../base/limits.ts";
import type { Seat } from "../table/chairs.ts";
import type { Table } from "../table/table.ts";
import { ClientCopy } from "./client-copy.ts";
import type { EventMessages } from "./event-messages.ts";

/** What a client asked for, and who the server found it to be. */
export type Joining = JoinOptions & { readonly caller?: Caller };

/** Colyseus keeps every message for a client that has yet to confirm its join, for as long as its socket lives. */
const MAX_KEPT = 200;

/** One client of a room, and what it has been told so far. */
export class Connection {
  readonly client: Client;
  readonly socket?: Socket;
  readonly options: Omit<Joining, "token">;
  readonly messages: RateLimit;
  readonly emotes = new RateLimit(0.3, 2);
  readonly copy = new ClientCopy();
  seat?: Seat;
  /** Waits, like everything that a client is told, until it is stored. */
  greeting?: ServerMessages["seat"];
  #kept = 0;
  /** The open prompt that it has been sent. */
  #promptId?: number;
  /** The last `played-for-you` that it was sent. */
  #played?: readonly PlayedMove[];

  constructor(client: Client, options: Connection["options"], messagesPerSecond: number) {
    this.client = client;
    this.socket = (client.ref as { _socket?: Socket })._socket;
    this.options = options;
    this.messages = new RateLimit(messagesPerSecond, 2 * messagesPerSecond);
  }

  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void {
    const { client } = this;
    if (client.state === ClientState.JOINING && ++this.#kept > MAX_KEPT) client.leave(CLOSE_CODES.tooFast);
    else client.send<string>(type, message);
  }

  /** A client that is still joining will get the whole state instead. */
  sendPatch(frame?: Buffer): void {
    if (frame && this.client.state === ClientState.JOINED) this.client.raw(frame);
  }

  /** The messages that follow a patch. */
  sendNews(table: Table, events: EventMessages): void {
    if (this.greeting) this.send("seat", this.greeting);
    this.greeting = undefined;
    this.#sendEvents(events);
    this.#sendPlayed(table);
    this.sendPrompt(table);
  }

  /** Prompts are messages, not state: a spectator or an opponent must not be able to tell who has one. */
  sendPrompt(table: Table): void {
    const prompt = this.seat && table.promptFor(this.seat.player);
    if (prompt?.id !== this.#promptId) this.send("prompt", prompt ?? null);
    this.#promptId = prompt?.id;
  }

  #sendEvents(events: EventMessages): void {
    const { seat, options, client } = this;
    // The first state of a client that is still joining will hold all this already.
    if (!options.handEvents || client.state === ClientState.JOINING) return;
    const message = events.bytesFor(seat?.player);
    if (message) client.enqueueRaw(message);
  }

  #sendPlayed(table: Table): void {
    if (!this.options.seatNotices) return;
    const [before, played] = [this.#played, this.seat && table.playedFor(this.seat.player)];
    if (played !== before && (played?.length || before?.length)) this.send("played-for-you", played ?? []);
    this.#played = played;
  }
}
