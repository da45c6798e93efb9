import { isDeepStrictEqual } from "node:util";
import { matchMaker } from "@colyseus/core";
import type { CreatedRoom, QuickMatch, RoomListing } from "../../shared/protocol/api.ts";
import { type Settings, settingsSchema } from "../../shared/protocol/settings.ts";
import type { Database } from "../store/database.ts";
import { findRoom, listAttendedRooms, listRooms } from "../store/rooms.ts";
import { colyseusId, type TableRoom } from "./table-room.ts";

export const QUICK_MATCH_SETTINGS: Settings = settingsSchema.parse({ visibility: "public" });

const suits = ({ phase, settings }: RoomListing): boolean =>
  phase === "waiting" && settings.visibility === "public" && settings.shuffle.mode === "rng";

/** Brings strangers to one table, and each of them to one seat. */
export class QuickMatcher {
  readonly #reader: Database;
  /** The room that this server opened last, or is opening. */
  #opening: Promise<unknown> = Promise.resolve();

  constructor(reader: Database) {
    this.#reader = reader;
  }

  /** The seat that this person holds already, or one in the fullest room that is waiting, or what `open` gives. */
  async match(request: QuickMatch, open: () => Promise<CreatedRoom>): Promise<CreatedRoom> {
    const held = await this.#heldSeat(request);
    if (held) return held;
    for (;;) {
      const opening = this.#opening;
      await opening;
      const seat = await this.#takeSeat(request);
      if (seat) return seat;
      // Someone else found nothing in the meantime, and their new room will do for both.
      if (opening !== this.#opening) continue;
      const opened = open();
      this.#opening = opened.catch(() => {});
      return opened;
    }
  }

  async #heldSeat(request: QuickMatch): Promise<CreatedRoom | undefined> {
    const { seats = [] } = request;
    if (seats.length === 0) return undefined;
    const ids = seats.map(({ roomId }) => roomId);
    const listings = (await listRooms(this.#reader, ids.length, ids)).filter(suits);
    for (const seat of seats) {
      const listing = listings.find(({ roomId }) => roomId === seat.roomId);
      if (!listing || !(await this.#ask(seat.roomId, "holdSeat", seat.token))) continue;
      // Going back to an empty table would leave both this person and the others waiting.
      const wasAlone =
        listing.names.length === 1 && isDeepStrictEqual(listing.settings, QUICK_MATCH_SETTINGS);
      const withOthers = wasAlone && (await this.#takeSeat(request, seat.roomId));
      if (withOthers) await this.#ask(seat.roomId, "giveUpSeat", seat.token);
      return withOthers || seat;
    }
    return undefined;
  }

  async #takeSeat({ name, distinctName }: QuickMatch, except?: string): Promise<CreatedRoom | undefined> {
    const candidates = (await listAttendedRooms(this.#reader))
      .filter((listing) => suits(listing) && listing.names.length < 4 && listing.roomId !== except)
      .sort((a, b) => b.names.length - a.names.length);
    for (const { roomId } of candidates) {
      const token = await this.#ask(roomId, "offerSeat", { name, distinctName });
      if (typeof token === "string") return { roomId, token };
    }
    return undefined;
  }

  /** Gives nothing if the room has closed, or its server does not answer. */
  async #ask<Method extends "holdSeat" | "giveUpSeat" | "offerSeat">(
    roomId: string,
    method: Method,
    ...args: Parameters<TableRoom[Method]>
  ): Promise<unknown> {
    const lease = await findRoom(this.#reader, roomId);
    return (
      lease && matchMaker.remoteRoomCall<TableRoom>(colyseusId(lease), method, args).catch(() => undefined)
    );
  }
}
