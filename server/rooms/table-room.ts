import { type Client, Room, type RoomException, ServerError } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import type { Logger } from "pino";
import { XipaiError } from "../../shared/base/errors.ts";
import { at } from "../../shared/base/lists.ts";
import { parseWith } from "../../shared/base/parse.ts";
import type { Player } from "../../shared/game/match.ts";
import type { RoomListing } from "../../shared/protocol/api.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { intentSchema, joinSchema, type ServerMessages } from "../../shared/protocol/messages.ts";
import { TableState } from "../../shared/protocol/state.ts";
import type { TableView } from "../../shared/protocol/table-view.ts";
import { unguessable } from "../secrets.ts";
import { mirror } from "./mirror.ts";
import { type NewTable, Table, type TableServices } from "./table.ts";

export const TABLE_ROOM = "table";

export interface RoomServices extends TableServices {
  readonly logger: Logger;
}

interface Seated {
  readonly player: Player;
  readonly token: string;
  /** The open prompt that this connection has been sent. */
  promptId?: number;
}

function send<Type extends keyof ServerMessages>(
  client: Client,
  type: Type,
  message: ServerMessages[Type],
): void {
  client.send<string>(type, message);
}

/** Connects a Table to Colyseus: sockets in, patches and prompts out. */
abstract class TableRoom extends Room<{ state: TableState; metadata: RoomListing }> {
  protected abstract readonly services: RoomServices;
  override state = new TableState();
  // Seats outlive sockets, so the table decides when the room ends.
  override autoDispose = false;
  // Patches go out as the table changes. With no rate at all, Colyseus would tick sixty times a second.
  override patchRate = 1000;
  readonly #seated = new Map<Client, Seated>();
  #table!: Table;
  #listed = "";

  override async onCreate(options: NewTable): Promise<void> {
    this.roomId = unguessable(this.services.entropy);
    await this.setPrivate(options.settings.visibility === "private");
    this.#table = new Table(options, this.services, {
      changed: () => this.#publish(),
      closed: (error) => {
        if (error) this.services.logger.error({ err: error }, "table failed");
        void this.disconnect(CLOSE_CODES.roomClosed);
      },
    });
    this.onMessage("*", (client, type, payload: unknown) => this.#receive(client, type, payload));
    this.#publish();
  }

  override onJoin(client: Client, options: unknown): void {
    const token = joinSchema.safeParse(options ?? {}).data?.token;
    client.view = new StateView();
    if (token === undefined) {
      send(client, "seat", {});
      return;
    }
    const player = this.#table.holderOf(token);
    if (player === undefined) throw new ServerError(403, "bad-token: That token holds no seat in this room.");
    this.#seat(client, { player, token }, { player });
  }

  override onLeave(client: Client): void {
    const seated = this.#seated.get(client);
    if (this.#seated.delete(client) && seated) this.#table.setConnected(seated.player, false);
  }

  override onDispose(): void {
    this.#table?.close();
  }

  override onUncaughtException(error: RoomException): void {
    if (!(error.cause instanceof ServerError)) this.services.logger.error({ err: error.cause }, "room error");
  }

  #receive(client: Client, type: string | number, payload: unknown): void {
    try {
      const intent = parseWith(
        intentSchema,
        { ...(typeof payload === "object" && payload), type },
        "bad-message",
      );
      const seated = this.#seated.get(client);
      if (intent.type === "sit") {
        if (seated) throw new XipaiError("seat-taken", "You already have a seat.");
        const seat = this.#table.sit(intent.name);
        this.#seat(client, { ...seat }, seat);
      } else {
        if (!seated) throw new XipaiError("not-seated", "Only a seated player can do that.");
        this.#table.handle(seated.player, intent);
        if (intent.type === "leave" || intent.type === "remove") this.#unseatRemoved();
      }
    } catch (error) {
      if (error instanceof XipaiError) send(client, "error", { code: error.code, message: error.message });
      else this.#table.close(error);
    }
  }

  /** The newest connection wins, since the old one may be dead without having closed. */
  #seat(client: Client, seated: Seated, message: ServerMessages["seat"]): void {
    for (const [other, { player }] of this.#seated) {
      if (player !== seated.player) continue;
      this.#unseat(other, player);
      other.leave(CLOSE_CODES.replaced);
    }
    this.#seated.set(client, seated);
    send(client, "seat", message);
    this.#table.setConnected(seated.player, true);
  }

  #unseatRemoved(): void {
    for (const [client, { player, token }] of this.#seated) {
      if (this.#table.holderOf(token) === player) continue;
      this.#unseat(client, player);
      send(client, "seat", {});
      send(client, "prompt", null);
    }
  }

  #unseat(client: Client, player: Player): void {
    this.#seated.delete(client);
    const { own } = at(this.state.players, player);
    if (own) client.view?.remove(own);
  }

  #publish(): void {
    const view = this.#table.view();
    mirror(this.state, view);
    for (const [client, { player }] of this.#seated) {
      // A view does not take in what is put under it later, so this waits until the tiles exist.
      const { own } = at(this.state.players, player);
      if (own && !client.view?.has(own)) client.view?.add(own);
    }
    this.broadcastPatch();
    // Prompts are messages, not state: even a hidden change of state sends everyone an empty patch.
    for (const [client, seated] of this.#seated) {
      const prompt = this.#table.promptFor(seated.player);
      if (prompt?.id !== seated.promptId) send(client, "prompt", prompt ?? null);
      seated.promptId = prompt?.id;
    }
    this.#list(view);
  }

  #list({ phase, settings, players }: TableView): void {
    const listing = {
      roomId: this.roomId,
      phase,
      settings,
      names: players.flatMap(({ name }) => name ?? []),
    };
    const text = JSON.stringify(listing);
    if (text === this.#listed) return;
    this.#listed = text;
    this.setMetadata(listing).catch((err: unknown) => this.services.logger.error({ err }, "room not listed"));
  }
}

/** Colyseus constructs rooms itself, so their services are bound into the class. */
export function tableRoomWith(services: RoomServices): new () => Room {
  return class extends TableRoom {
    protected readonly services = services;
  };
}
