import { matchMaker } from "@colyseus/core";
import { XipaiError } from "../../shared/base/errors.ts";
import type { CreatedRoom, CreateRoom } from "../../shared/protocol/api.ts";
import type { JoinOptions } from "../../shared/protocol/messages.ts";
import { settingsSchema } from "../../shared/protocol/settings.ts";
import { checkLimits, type Limits } from "../base/limits.ts";
import { digest, type Entropy, unguessable } from "../base/secrets.ts";
import type { Database } from "../store/database.ts";
import { appendAll, countRooms, findRoom, insertRoom, listRooms } from "../store/rooms.ts";
import { newSnapshot } from "../table/table.ts";
import type { RoomRunner } from "./room-runner.ts";
import { colyseusId, type TableRoom } from "./table-room.ts";

export interface DirectoryServices {
  readonly db: Database;
  readonly reader: Database;
  readonly runner: RoomRunner;
  readonly entropy: Entropy;
  readonly limits: Limits;
  /** This process, as the owner of rooms. */
  readonly serverId: string;
}

export async function refuseIfFull(
  db: Database,
  limits: Limits,
  openedBy: string,
  wanted: number,
): Promise<void> {
  if ((await countRooms(db, openedBy)) + wanted > limits.roomsPerAddress)
    throw new XipaiError(
      "limit",
      `One network address may have ${limits.roomsPerAddress} rooms open at most.`,
    );
  if ((await countRooms(db)) + wanted > limits.rooms)
    throw new XipaiError("limit", `This server is full, with ${limits.rooms} rooms.`);
}

/** Opens and finds rooms, on whichever server they run. The database, not Colyseus, knows which exist. */
export class Directory {
  readonly #services: DirectoryServices;

  constructor(services: DirectoryServices) {
    this.#services = services;
  }

  async create(request: CreateRoom, address: string): Promise<CreatedRoom> {
    const { db, entropy, limits, runner, serverId } = this.#services;
    checkLimits(limits, { name: request.name, shuffle: request.settings.shuffle });
    const [roomId, token] = [unguessable(entropy), unguessable(entropy)];
    const snapshot = newSnapshot(request, digest(token));
    const openedBy = digest(address);
    const lease = await db.transaction().execute(async (db) => {
      await refuseIfFull(db, limits, openedBy, 1);
      return insertRoom(db, { id: roomId, owner: serverId, opened_by: openedBy }, snapshot);
    });
    const room = { lease, saved: { snapshot, epoch: lease.epoch } };
    await runner
      .run(roomId, async () => room)
      .catch(async (error: unknown) => {
        await appendAll(db, [{ ...lease, entries: [{ type: "closed" }] }]);
        throw error;
      });
    return { roomId, token };
  }

  /** A seat in the fullest public room that is waiting, with a true random shuffle. Failing that, a new one. */
  async quickMatch(name: string, address: string): Promise<CreatedRoom> {
    const { reader, limits } = this.#services;
    checkLimits(limits, { name });
    const candidates = (await listRooms(reader, limits.pageSize))
      .filter(
        ({ phase, names, settings }) =>
          phase === "waiting" && names.length < 4 && settings.shuffle.mode === "rng",
      )
      .sort((a, b) => b.names.length - a.names.length);
    for (const { roomId } of candidates) {
      const lease = await findRoom(reader, roomId);
      const token =
        lease &&
        (await matchMaker
          .remoteRoomCall<TableRoom>(colyseusId(lease), "offerSeat", [name])
          .catch(() => undefined));
      if (typeof token === "string") return { roomId, token };
    }
    return this.create({ name, settings: settingsSchema.parse({ visibility: "public" }) }, address);
  }

  /** What the Colyseus SDK needs in order to open the socket. */
  async reserve(roomId: string, options: JoinOptions): Promise<unknown> {
    const lease = /^\w+$/.test(roomId) && (await findRoom(this.#services.reader, roomId));
    if (!lease) throw new XipaiError("not-found", "That room was not found. It may have closed.");
    if (lease.set_aside)
      throw new XipaiError(
        "set-aside",
        "That room cannot go on: what the server stored of it is damaged. Its finished hands are kept.",
      );
    return matchMaker.remoteRoomCall<TableRoom>(colyseusId(lease), "reserve", [options]).catch(() => {
      throw new XipaiError("unavailable", "That room is moving to another server. Try again in a moment.");
    });
  }
}
