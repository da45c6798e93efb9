import { matchMaker, type Room } from "@colyseus/core";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import type { TableGlance } from "../../shared/protocol/desk.ts";
import type { Newcomer } from "../../shared/protocol/settings.ts";
import type { Credentials } from "../base/caller.ts";
import type { HeldHands } from "../table/game-people.ts";
import type { TableOrders } from "../table/orders.ts";
import type { Renaming } from "../table/renaming.ts";
import type { Joining } from "./connection.ts";

import { type RoomServices, SocketRoom } from "./socket-room.ts";

export const TABLE_ROOM = "table";

/** All that decides whether someone may read and speak in a room's chat. */
export interface ChatStanding {
  readonly isPrivate: boolean;
  readonly spectators: boolean;
  readonly handInPlay: boolean;
  /** If they hold a seat. */
  readonly seatName?: string;
}

/** Private to Colyseus's Room, which has no way to call a reservation off. By session id. */
interface Reservations {
  readonly _reservedSeats: Record<string, unknown>;
  readonly _reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
}

/** What the rest of the server, or another server, can ask of a room. */
export abstract class TableRoom extends SocketRoom {
  /** Not Colyseus's joinById: its list of rooms drops those of a server that was slow for a moment, for good. */
  async reserve(options: Joining): Promise<matchMaker.ISeatReservation> {
    // A room that has just been taken up has nothing to show until its first write is stored.
    if (!this.shown.view) await this.untilStored();
    const seat = this.table.chairs.seatFor({ token: options.token });
    await this.services.bans.refreshReason(this.personBehind(options, seat));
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

  /** Colyseus would wait for each place that is reserved, and let its holder into a room that has ended. */
  override disconnect(closeCode?: number): Promise<unknown> {
    const { _reservedSeats, _reservedSeatTimeouts } = this as unknown as Reservations;
    for (const [sessionId, timer] of Object.entries(_reservedSeatTimeouts)) {
      clearTimeout(timer);
      delete _reservedSeats[sessionId];
    }
    return super.disconnect(closeCode);
  }

  /** For a quick match: a seat's token, if people are here waiting for another. */
  async offerSeat(newcomer: Newcomer & Pick<Credentials, "person">): Promise<string | undefined> {
    if (!this.table.wantsPlayers) return undefined;
    const token = this.sit(newcomer, newcomer.person);
    return (await this.untilStored()) ? token : undefined;
  }

  /** For a quick match: whether they hold a seat here. If so, they are about to return. */
  async holdSeat(holder: Credentials): Promise<boolean> {
    if (!this.table.chairs.seatFor(holder)) return false;
    this.table.expectArrival();
    return this.untilStored();
  }

  /** For a quick match that has found this seat's holder a better table. */
  giveUpSeat(holder: Credentials): void {
    const seat = this.table.chairs.seatFor(holder);
    if (seat) this.table.handle(seat.player, { type: "leave" });
  }

  async claimSeat(claim: Required<Credentials>): Promise<HeldHands | undefined> {
    const claimed = this.table.claim(claim);
    return (await this.untilStored()) ? claimed : undefined;
  }

  chatStanding({ person }: Credentials): ChatStanding {
    const { chairs, terms, settings, handInPlay } = this.table;
    const seat = chairs.seatFor({ person });
    const seatName = seat && chairs.occupant(seat.player)?.name;
    const isPrivate = settings.visibility === "private";
    return { isPrivate, spectators: terms.spectators, handInPlay, seatName };
  }

  follow(orders: TableOrders): void {
    this.table.follow(orders);
  }

  /** For the referee's desk. It is less than a spectator sees. */
  glance(): TableGlance | undefined {
    if (!this.shown.view) return undefined;
    const { phase, paused, game, players } = this.shown.view;
    return {
      phase,
      paused,
      handNumber: game?.handNumber ?? 0,
      handInPlay: game !== undefined && !game.hand?.result,
      away: players.map(({ bot, connected }) => !bot && !connected),
    };
  }

  chatChanged(): void {
    for (const connection of this.connections.values())
      if (connection.options.chat) connection.send("chat-changed", null);
  }

  /** Resolves once no more of the person's name will be written. */
  async erase(person: string): Promise<void> {
    if (this.table.erase(person)) await this.untilStored();
  }

  /** Their clients may join again, and will then need another key. */
  dropDevices(devices: ReadonlySet<string | undefined>): void {
    for (const { client, options } of this.connections.values())
      if (devices.has(options.caller?.device)) this.drop(client, CLOSE_CODES.moved);
  }

  /** Their clients join again, and are then told why they cannot. */
  dropBanned(): void {
    for (const { client, options, seat } of this.connections.values())
      if (this.services.bans.refusalFor(this.personBehind(options, seat)))
        this.drop(client, CLOSE_CODES.moved);
  }

  /** Resolves once no more of the old name will be written. */
  async rename(renaming: Renaming): Promise<void> {
    if (this.table.rename(renaming)) await this.untilStored();
  }

  async closeForOperator(): Promise<void> {
    this.closedByOperator = true;
    this.table.cutShort();
    await this.untilStored();
  }
}

/** Colyseus constructs rooms itself, so their services are bound into the class. */
export function tableRoomWith(services: RoomServices): new () => Room {
  return class extends TableRoom {
    protected readonly services = services;
  };
}
