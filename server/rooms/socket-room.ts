import { type Client, Room, type RoomException, ServerError } from "@colyseus/core";
import type { Logger } from "pino";
import { plainRefusal, XipaiError } from "../../shared/base/errors.ts";
import { parseWith } from "../../shared/base/parse.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { type Intent, intentSchema } from "../../shared/protocol/messages.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Newcomer } from "../../shared/protocol/settings.ts";
import { checkLimits, type Limits, type RateLimit } from "../base/limits.ts";
import { digest } from "../base/secrets.ts";
import type { BanList } from "../store/ban-list.ts";
import type { Journal, RoomJournal } from "../store/journal.ts";
import type { Lease, SavedRoom } from "../store/rooms.ts";
import type { Seat } from "../table/chairs.ts";
import { distinctName } from "../table/distinct-name.ts";
import { Table, type TableServices } from "../table/table.ts";
import { ClientCopy, joiningSerializer } from "./client-copy.ts";
import { Connection, type Joining } from "./connection.ts";
import { EventMessages, type UntoldEvent } from "./event-messages.ts";
import { isAlreadyDone } from "./repeated-intent.ts";
import { ShownTable } from "./shown-table.ts";

export interface RoomServices extends TableServices {
  readonly logger: Logger;
  readonly limits: Limits;
  readonly journal: Journal;
  /** For all rooms together: on a busy host, every bot's move can fail. */
  readonly botFailureLines: RateLimit;
  readonly bans: BanList;
}

export interface RoomOptions {
  readonly lease: Lease;
  readonly saved: SavedRoom;
  readonly disposed: () => void;
}

/** Colyseus gets a new id in each epoch, so that a former owner, on waking, cannot disturb the present one's room. */
export const colyseusId = ({ id, epoch }: Pick<Lease, "id" | "epoch">): string => `${id}-${epoch}`;

/** Connects a Table to Colyseus and the journal: messages in, and patches and prompts out once they are stored. */
export abstract class SocketRoom extends Room {
  protected abstract readonly services: RoomServices;
  // Colyseus sends a joining client nothing unless there is one. What it sends comes from `shown`.
  override state = {};
  // Seats outlive sockets, so the table decides when the room ends.
  override autoDispose = false;
  // Patches go out as the table changes. With no rate at all, Colyseus would tick sixty times a second.
  override patchRate = 60_000;
  protected readonly connections = new Map<Client, Connection>();
  readonly #whenStored: ((stored: boolean) => void)[] = [];
  /** They wait, like the state, until what caused them is stored. */
  #untold: UntoldEvent[] = [];
  #disposed!: () => void;
  protected table!: Table;
  #journal!: RoomJournal;
  protected shown!: ShownTable;
  #stalled = false;
  #closed = false;
  protected closedByOperator = false;

  override onCreate({ lease, saved, disposed }: RoomOptions): void {
    const { journal, logger, limits, botFailureLines } = this.services;
    this.roomId = colyseusId(lease);
    this.shown = new ShownTable(saved.event);
    this.setSerializer(
      joiningSerializer((client) =>
        (this.connections.get(client)?.copy ?? new ClientCopy()).whole(this.shown.view),
      ),
    );
    this.#disposed = disposed;
    // Pings and broken frames never reach a handler. Colyseus drops a client that floods with those.
    this.maxMessagesPerSecond = 20 * limits.messagesPerSecond;
    this.#journal = journal.open(lease, {
      stored: () => this.#stored(),
      stalled: () => this.#stall(),
      lost: () => this.moveAway(),
    });
    this.table = new Table(saved, this.services, {
      write: (entry) => {
        // A table that closes ends its game without a `changed`.
        if (entry.type !== "action") this.shown.tableChanged();
        this.#journal.write(entry);
      },
      happened: (events, handNumber) => {
        for (const event of events) this.#untold.push({ event, handNumber });
      },
      botFailed: (reason) => {
        if (botFailureLines.allows()) logger.error({ reason }, "a bot failed, and greedy moved in its place");
      },
      moved: () => this.#publish(),
      changed: () => {
        this.shown.tableChanged();
        for (const [client, connection] of this.connections) {
          if (!connection.seat || this.table.chairs.holds(connection.seat)) continue;
          this.#unseat(connection);
          if (!this.table.terms.spectators) this.drop(client, CLOSE_CODES.roomClosed);
        }
        this.#publish();
      },
      closed: (err) => {
        if (err) logger.error({ err }, "table failed");
        this.#closed = true;
      },
    });
    this.onMessage("*", (client, type, payload: unknown) => this.#receive(client, type, payload));
    this.table.open();
  }

  override onDispose(): void {
    for (const resolve of this.#whenStored.splice(0)) resolve(false);
    this.#disposed();
  }

  override onJoin(client: Client, { token, ...options }: Joining): void {
    const { messagesPerSecond, connectionsPerRoom } = this.services.limits;
    const { chairs, terms } = this.table;
    // Colyseus passes on only a number and a text.
    const refuse = (status: number, error: XipaiError): ServerError =>
      new ServerError(
        status,
        options.jsonRefusals ? JSON.stringify(plainRefusal(error)) : `${error.code}: ${error.message}`,
      );
    const seat = chairs.seatFor({ token, person: options.caller?.id });
    const ban = this.services.bans.refusalFor(this.personBehind(options, seat));
    if (ban) throw refuse(403, ban);
    const removed = !seat && token !== undefined && options.seatNotices && chairs.wasRemoved(digest(token));
    if (!seat && token !== undefined && !removed)
      throw refuse(403, refusal("bad-token", "token-without-seat"));
    if (!seat && !terms.spectators) throw refuse(403, refusal("forbidden", "no-spectators"));
    // A player can always return, however many are watching.
    if (!seat && this.connections.size >= connectionsPerRoom) {
      throw refuse(429, refusal("limit", "room-full", { limit: connectionsPerRoom }));
    }
    const connection = new Connection(client, options, messagesPerSecond);
    connection.greeting = removed ? { removed } : {};
    this.connections.set(client, connection);
    if (seat) this.#seat(connection, seat);
    else this.#publish();
  }

  override onLeave(client: Client): void {
    const seat = this.connections.get(client)?.seat;
    this.connections.delete(client);
    if (seat && this.table.chairs.holds(seat)) this.table.setConnected(seat.player, false);
  }

  override onBeforeShutdown(): void {
    this.moveAway();
  }

  override onUncaughtException(error: RoomException): void {
    if (!(error.cause instanceof ServerError)) this.services.logger.error({ err: error.cause }, "room error");
  }

  /** Lets go of the table without ending it. Its clients join again, wherever it is taken up. */
  moveAway(): void {
    this.table.suspend();
    void this.disconnect(CLOSE_CODES.moved);
  }

  /** A ban covers the person's seat too, or its token would be a way back in. */
  protected personBehind({ caller }: Pick<Joining, "caller">, seat?: Seat): string | undefined {
    return caller?.id ?? (seat && this.table.chairs.occupant(seat.player)?.person);
  }

  /** False if the room goes away first. */
  protected async untilStored(): Promise<boolean> {
    return this.#journal.isStored || new Promise((resolve) => this.#whenStored.push(resolve));
  }

  /** Two people never have one name at a table. Guests do, unless they ask not to. */
  protected sit(newcomer: Newcomer, person?: string): string {
    if (!newcomer.distinctName && !person) return this.table.sit(newcomer.name);
    const { players, game } = this.table.view();
    const taken = [...players, ...(game?.players ?? [])].flatMap(({ name }) => name ?? []);
    return this.table.sit(distinctName(newcomer.name, taken, this.services.limits.nameLength), person);
  }

  #receive(client: Client, type: string | number, payload: unknown): void {
    const connection = this.connections.get(client);
    if (!connection) return;
    // Colyseus counts a second's messages by this clock, which would otherwise stand still for up to a minute.
    this.clock.tick();
    try {
      if (!connection.messages.allows()) {
        const limit = this.services.limits.messagesPerSecond;
        connection.send("error", plainRefusal(refusal("limit", "messages-per-second", { limit })));
        client.leave(CLOSE_CODES.tooFast);
        return;
      }
      const message = {
        name: connection.options.caller?.name,
        ...(typeof payload === "object" && payload),
        type,
      };
      this.#handle(connection, parseWith(intentSchema, message, "bad-message"));
    } catch (error) {
      if (error instanceof XipaiError) connection.send("error", plainRefusal(error));
      else this.table.close(error);
    }
  }

  #handle(connection: Connection, intent: Intent): void {
    const { seat, options } = connection;
    if (options.ignoreRepeats && isAlreadyDone(intent, seat?.player, () => this.table.view())) return;
    if (intent.type === "sit" || intent.type === "set-shuffle") checkLimits(this.services.limits, intent);
    if (intent.type === "sit") {
      if (seat) throw refusal("seat-taken", "already-seated");
      const token = this.sit(intent, options.caller?.id);
      const taken = this.table.chairs.seatFor({ token });
      if (taken) this.#seat(connection, taken, token);
    } else if (intent.type === "deal-shown") {
      if (seat) this.table.dealShown(seat.player);
    } else if (intent.type === "dismiss-played") {
      if (seat) this.table.dismissPlayed(seat.player, intent.count);
    } else if (!seat) {
      throw refusal("not-seated", "seated-only");
    } else if (intent.type === "emote") {
      if (!connection.emotes.allows()) throw refusal("limit", "emotes-too-fast");
      for (const other of this.connections.values())
        other.send("emote", { player: seat.player, emote: intent.emote });
    } else {
      this.table.handle(seat.player, intent);
    }
  }

  /** The newest connection wins, since the old one may be dead without having closed. */
  #seat(connection: Connection, seat: Seat, newToken?: string): void {
    const { player } = seat;
    for (const [client, other] of this.connections) {
      if (other.seat?.player !== player) continue;
      this.#unseat(other);
      this.drop(client, CLOSE_CODES.replaced);
    }
    connection.seat = seat;
    connection.greeting = newToken ? { player, token: newToken } : { player };
    this.table.setConnected(player, true, connection.options.showsDeal);
  }

  /** From now on it is not listened to, however long its socket takes to close. */
  protected drop(client: Client, code: number): void {
    this.onLeave(client);
    client.leave(code);
  }

  #unseat(connection: Connection): void {
    const { seat } = connection;
    const removed = seat && this.table.chairs.wasRemoved(seat.tokenHash);
    connection.seat = undefined;
    connection.greeting = removed ? { removed } : {};
  }

  #stall(): void {
    if (this.#stalled) return;
    this.#stalled = true;
    this.table.setStalled(true);
    const patch = this.shown.showStall();
    for (const connection of this.connections.values()) {
      connection.sendPatch(connection.copy.updateShared(patch));
      connection.sendPrompt(this.table);
    }
  }

  #stored(): void {
    for (const resolve of this.#whenStored.splice(0)) resolve(true);
    if (this.#stalled) this.table.setStalled(false);
    this.#stalled = false;
    this.#publish();
    if (!this.#closed) return;
    if (this.closedByOperator)
      this.broadcast("error", plainRefusal(refusal("not-found", "closed-by-operator")));
    void this.disconnect(CLOSE_CODES.roomClosed);
  }

  #publish(): void {
    if (!this.#journal.isStored) return;
    const patch = this.shown.show(this.table);
    const events = new EventMessages(this.#untold);
    for (const connection of this.connections.values()) {
      const { socket, seat, copy } = connection;
      // Corked, a patch and the messages after it leave in one system call.
      socket?.cork();
      connection.sendPatch(copy.update(patch, seat?.player, seat && this.table.ownView(seat.player)));
      connection.sendNews(this.table, events);
      socket?.uncork();
    }
    this.#untold = [];
  }
}
