import type { Socket } from "node:net";
import { type Client, ClientState, matchMaker, Room, type RoomException, ServerError } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import type { Logger } from "pino";
import { plainRefusal, XipaiError } from "../../shared/base/errors.ts";
import { at } from "../../shared/base/lists.ts";
import { parseWith } from "../../shared/base/parse.ts";
import { eventFor, type HandEvent } from "../../shared/game/hand-events.ts";
import { type Player, seatOf } from "../../shared/game/match.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import {
  type Intent,
  intentSchema,
  type JoinOptions,
  type PlayedMove,
  type ServerMessages,
} from "../../shared/protocol/messages.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Newcomer } from "../../shared/protocol/settings.ts";
import { TableState } from "../../shared/protocol/state.ts";
import type { EventPlace, TableView } from "../../shared/protocol/table-view.ts";
import { checkLimits, type Limits, RateLimit } from "../base/limits.ts";
import type { Journal, RoomJournal } from "../store/journal.ts";
import type { Lease, SavedRoom } from "../store/rooms.ts";
import { distinctName } from "../table/distinct-name.ts";
import { Table, type TableServices } from "../table/table.ts";
import { mirror } from "./mirror.ts";
import { isAlreadyDone } from "./repeated-intent.ts";

export const TABLE_ROOM = "table";

export interface RoomServices extends TableServices {
  readonly logger: Logger;
  readonly limits: Limits;
  readonly journal: Journal;
  /** For all rooms together: on a busy host, every bot's move can fail. */
  readonly botFailureLines: RateLimit;
}

export interface RoomOptions {
  readonly lease: Lease;
  readonly saved: SavedRoom;
  readonly disposed: () => void;
}

/** Colyseus gets a new id in each epoch, so that a former owner, on waking, cannot disturb the present one's room. */
export const colyseusId = ({ id, epoch }: Pick<Lease, "id" | "epoch">): string => `${id}-${epoch}`;

interface Connection {
  readonly socket?: Socket;
  readonly options: Omit<JoinOptions, "token">;
  readonly messages: RateLimit;
  readonly emotes: RateLimit;
  seat?: { readonly player: Player; readonly token: string };
  /** Waits, like everything that a client is told, until it is stored. */
  greeting?: ServerMessages["seat"];
  /** The open prompt that this connection has been sent. */
  promptId?: number;
  seesOwnTiles?: boolean;
  /** The last `played-for-you` that it was sent. */
  played?: readonly PlayedMove[];
}

function send<Type extends keyof ServerMessages>(
  client: Client,
  type: Type,
  message: ServerMessages[Type],
): void {
  client.send<string>(type, message);
}

/** Connects a Table to Colyseus and the journal: messages in, and patches and prompts out once they are stored. */
export abstract class TableRoom extends Room<{ state: TableState }> {
  protected abstract readonly services: RoomServices;
  override state = new TableState();
  // Seats outlive sockets, so the table decides when the room ends.
  override autoDispose = false;
  // Patches go out as the table changes. With no rate at all, Colyseus would tick sixty times a second.
  override patchRate = 60_000;
  readonly #connections = new Map<Client, Connection>();
  readonly #whenStored: ((stored: boolean) => void)[] = [];
  /** They wait, like the state, until what caused them is stored. */
  #untold: { readonly event: HandEvent; readonly handNumber: number }[] = [];
  #place: EventPlace | undefined;
  #disposed!: () => void;
  #table!: Table;
  #journal!: RoomJournal;
  #shown: TableView | undefined;
  #stalled = false;
  #closed = false;

  override onCreate({ lease, saved, disposed }: RoomOptions): void {
    const { journal, logger, limits, botFailureLines } = this.services;
    this.roomId = colyseusId(lease);
    this.#place = saved.event;
    this.#disposed = disposed;
    // Pings and broken frames never reach a handler. Colyseus drops a client that floods with those.
    this.maxMessagesPerSecond = 20 * limits.messagesPerSecond;
    this.#journal = journal.open(lease, {
      stored: () => this.#stored(),
      stalled: () => this.#stall(),
      lost: () => this.moveAway(),
    });
    this.#table = new Table(saved, this.services, {
      write: (entry) => this.#journal.write(entry),
      happened: (events, handNumber) => {
        for (const event of events) this.#untold.push({ event, handNumber });
      },
      botFailed: (reason) => {
        if (botFailureLines.allows()) logger.error({ reason }, "a bot failed, and greedy moved in its place");
      },
      changed: () => this.#publish(),
      closed: (err) => {
        if (err) logger.error({ err }, "table failed");
        this.#closed = true;
      },
    });
    this.onMessage("*", (client, type, payload: unknown) => this.#receive(client, type, payload));
    this.#table.open();
  }

  override onDispose(): void {
    for (const resolve of this.#whenStored.splice(0)) resolve(false);
    this.#disposed();
  }

  override onJoin(client: Client, { token: shown, ...options }: JoinOptions): void {
    const { messagesPerSecond, connectionsPerRoom } = this.services.limits;
    // Colyseus passes on only a number and a text.
    const refuse = (status: number, error: XipaiError): ServerError =>
      new ServerError(
        status,
        options.jsonRefusals ? JSON.stringify(plainRefusal(error)) : `${error.code}: ${error.message}`,
      );
    const removed = shown !== undefined && options.seatNotices && this.#table.wasRemoved(shown);
    const token = removed ? undefined : shown;
    if (token !== undefined && this.#table.holderOf(token) === undefined) {
      throw refuse(403, refusal("bad-token", "token-without-seat"));
    }
    if (token === undefined && !this.#table.terms.spectators) {
      throw refuse(403, refusal("forbidden", "no-spectators"));
    }
    // A player can always return, however many are watching.
    if (token === undefined && this.#connections.size >= connectionsPerRoom) {
      throw refuse(429, refusal("limit", "room-full", { limit: connectionsPerRoom }));
    }
    const connection: Connection = {
      socket: (client.ref as { _socket?: Socket })._socket,
      options,
      messages: new RateLimit(messagesPerSecond, 2 * messagesPerSecond),
      emotes: new RateLimit(0.3, 2),
      greeting: removed ? { removed } : {},
    };
    client.view = new StateView();
    this.#connections.set(client, connection);
    if (token === undefined) this.#publish();
    else this.#seat(connection, token, false);
  }

  override onLeave(client: Client): void {
    const seat = this.#connections.get(client)?.seat;
    this.#connections.delete(client);
    if (seat && this.#table.holderOf(seat.token) === seat.player)
      this.#table.setConnected(seat.player, false);
  }

  override onBeforeShutdown(): void {
    this.moveAway();
  }

  override onUncaughtException(error: RoomException): void {
    if (!(error.cause instanceof ServerError)) this.services.logger.error({ err: error.cause }, "room error");
  }

  /** Lets go of the table without ending it. Its clients join again, wherever it is taken up. */
  moveAway(): void {
    this.#table.suspend();
    void this.disconnect(CLOSE_CODES.moved);
  }

  /** Not Colyseus's joinById: its list of rooms drops those of a server that was slow for a moment, for good. */
  reserve(options: JoinOptions): Promise<unknown> {
    const { processId, publicAddress } = matchMaker;
    const listing = {
      name: TABLE_ROOM,
      roomId: this.roomId,
      processId,
      publicAddress,
      clients: 0,
      maxClients: this.maxClients,
    };
    return matchMaker.reserveSeatFor(listing, options);
  }

  /** For a quick match: a seat's token, if people are here waiting for another. */
  async offerSeat(newcomer: Newcomer): Promise<string | undefined> {
    if (!this.#table.wantsPlayers) return undefined;
    const token = this.#sit(newcomer);
    return (await this.#untilStored()) ? token : undefined;
  }

  /** For a quick match: whether the token holds a seat here. If so, its holder is about to return. */
  async holdSeat(token: string): Promise<boolean> {
    if (this.#table.holderOf(token) === undefined) return false;
    this.#table.expectArrival();
    return this.#untilStored();
  }

  /** For a quick match that has found this seat's holder a better table. */
  giveUpSeat(token: string): void {
    const player = this.#table.holderOf(token);
    if (player === undefined) return;
    this.#table.handle(player, { type: "leave" });
    this.#unseatRemoved();
  }

  /** False if the room goes away first. */
  async #untilStored(): Promise<boolean> {
    return this.#journal.isStored || new Promise((resolve) => this.#whenStored.push(resolve));
  }

  #sit(newcomer: Newcomer): string {
    if (!newcomer.distinctName) return this.#table.sit(newcomer.name);
    const { players, game } = this.#table.view();
    const taken = [...players, ...(game?.players ?? [])].flatMap(({ name }) => name ?? []);
    return this.#table.sit(distinctName(newcomer.name, taken, this.services.limits.nameLength));
  }

  #receive(client: Client, type: string | number, payload: unknown): void {
    const connection = this.#connections.get(client);
    if (!connection) return;
    try {
      if (!connection.messages.allows()) {
        const limit = this.services.limits.messagesPerSecond;
        send(client, "error", plainRefusal(refusal("limit", "messages-per-second", { limit })));
        client.leave(CLOSE_CODES.tooFast);
        return;
      }
      this.#handle(
        connection,
        parseWith(intentSchema, { ...(typeof payload === "object" && payload), type }, "bad-message"),
      );
    } catch (error) {
      if (error instanceof XipaiError) send(client, "error", plainRefusal(error));
      else this.#table.close(error);
    }
  }

  #handle(connection: Connection, intent: Intent): void {
    const { seat, options } = connection;
    if (options.ignoreRepeats && isAlreadyDone(intent, seat?.player, () => this.#table.view())) return;
    if (intent.type === "sit" || intent.type === "set-shuffle") checkLimits(this.services.limits, intent);
    if (intent.type === "sit") {
      if (seat) throw refusal("seat-taken", "already-seated");
      this.#seat(connection, this.#sit(intent), true);
    } else if (intent.type === "deal-shown") {
      if (seat) this.#table.dealShown(seat.player);
    } else if (intent.type === "dismiss-played") {
      if (seat) this.#table.dismissPlayed(seat.player, intent.count);
    } else if (!seat) {
      throw refusal("not-seated", "seated-only");
    } else if (intent.type === "emote") {
      if (!connection.emotes.allows()) throw refusal("limit", "emotes-too-fast");
      for (const client of this.clients) send(client, "emote", { player: seat.player, emote: intent.emote });
    } else {
      this.#table.handle(seat.player, intent);
      if (intent.type === "leave" || intent.type === "remove") this.#unseatRemoved();
    }
  }

  /** The newest connection wins, since the old one may be dead without having closed. */
  #seat(connection: Connection, token: string, isNew: boolean): void {
    const player = this.#table.holderOf(token);
    if (player === undefined) return;
    for (const [client, other] of this.#connections) {
      if (other.seat?.player !== player) continue;
      this.#unseat(client, other);
      this.#connections.delete(client);
      client.leave(CLOSE_CODES.replaced);
    }
    connection.seat = { player, token };
    connection.greeting = isNew ? { player, token } : { player };
    this.#table.setConnected(player, true, connection.options.showsDeal);
  }

  #unseatRemoved(): void {
    for (const [client, connection] of this.#connections) {
      if (connection.seat && this.#table.holderOf(connection.seat.token) === undefined)
        this.#unseat(client, connection);
    }
  }

  #unseat(client: Client, connection: Connection): void {
    const own = connection.seat && at(this.state.players, connection.seat.player).own;
    if (own) client.view?.remove(own);
    const removed = connection.seat && this.#table.wasRemoved(connection.seat.token);
    connection.seat = undefined;
    connection.seesOwnTiles = false;
    connection.greeting = removed ? { removed } : {};
  }

  #stall(): void {
    if (this.#stalled) return;
    this.#stalled = true;
    this.#table.setStalled(true);
    // The one thing that clients are told without its being stored.
    if (this.#shown) this.#show({ ...this.#shown, paused: "storage" });
    this.broadcastPatch();
    for (const [client, connection] of this.#connections) this.#sendPrompt(client, connection);
  }

  #stored(): void {
    for (const resolve of this.#whenStored.splice(0)) resolve(true);
    if (this.#stalled) this.#table.setStalled(false);
    this.#stalled = false;
    this.#publish();
    if (this.#closed) void this.disconnect(CLOSE_CODES.roomClosed);
  }

  #publish(): void {
    if (!this.#journal.isStored) return;
    this.#show({ ...this.#table.view(), event: this.#place });
    for (const [client, connection] of this.#connections) {
      const { seat } = connection;
      // A view does not take in what is put under it later, so this waits until the tiles exist.
      if (!seat || !this.#shown?.players[seat.player]?.own) connection.seesOwnTiles = false;
      else if (!connection.seesOwnTiles) {
        connection.seesOwnTiles = true;
        this.#showOwnTiles(client, seat.player);
      }
    }
    // Corked, a patch and the messages after it leave in one system call.
    for (const { socket } of this.#connections.values()) socket?.cork();
    this.broadcastPatch();
    for (const [client, connection] of this.#connections) {
      if (connection.greeting) send(client, "seat", connection.greeting);
      connection.greeting = undefined;
      this.#sendEvents(client, connection);
      this.#sendPlayed(client, connection);
      this.#sendPrompt(client, connection);
      connection.socket?.uncork();
    }
    this.#untold = [];
  }

  #sendEvents(client: Client, { seat, options }: Connection): void {
    // The first state of a client that is still joining will hold all this already.
    if (!options.handEvents || this.#untold.length === 0 || client.state === ClientState.JOINING) return;
    const events = this.#untold.map(({ event, handNumber }) =>
      eventFor(event, seat && seatOf(seat.player, handNumber)),
    );
    send(client, "hand-events", events);
  }

  #sendPlayed(client: Client, connection: Connection): void {
    const { seat, options, played: before } = connection;
    if (!options.seatNotices) return;
    const played = seat && this.#table.playedFor(seat.player);
    if (played !== before && (played?.length || before?.length)) send(client, "played-for-you", played ?? []);
    connection.played = played;
  }

  #show(view: TableView): void {
    mirror(this.state, view, this.#shown);
    this.#shown = view;
  }

  #showOwnTiles(client: Client, player: Player): void {
    const { own } = at(this.state.players, player);
    if (own) client.view?.add(own);
    // A joining client gets them with the full state. Sent again in a later patch, they would be inserted twice.
    if (client.state === ClientState.JOINING) client.view?.changes.clear();
  }

  /** Prompts are messages, not state: even a hidden change of state sends everyone an empty patch. */
  #sendPrompt(client: Client, connection: Connection): void {
    const prompt = connection.seat && this.#table.promptFor(connection.seat.player);
    if (prompt?.id !== connection.promptId) send(client, "prompt", prompt ?? null);
    connection.promptId = prompt?.id;
  }
}

/** Colyseus constructs rooms itself, so their services are bound into the class. */
export function tableRoomWith(services: RoomServices): new () => Room {
  return class extends TableRoom {
    protected readonly services = services;
  };
}
