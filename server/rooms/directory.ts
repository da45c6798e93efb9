import { matchMaker } from "@colyseus/core";
import type { CreatedRoom, CreateRoom, QuickMatch } from "../../shared/protocol/api.ts";
import type { JoinOptions } from "../../shared/protocol/messages.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { checkLimits, type Limits } from "../base/limits.ts";
import { digest, type Entropy, unguessable } from "../base/secrets.ts";
import type { Database } from "../store/database.ts";
import { appendAll, countRooms, findRoom, insertRoom } from "../store/rooms.ts";
import { newSnapshot } from "../table/table.ts";
import { QUICK_MATCH_SETTINGS, QuickMatcher } from "./quick-match.ts";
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
    throw refusal("limit", "rooms-per-address", { limit: limits.roomsPerAddress });
  if ((await countRooms(db)) + wanted > limits.rooms)
    throw refusal("limit", "server-full", { limit: limits.rooms });
}

/** Opens and finds rooms, on whichever server they run. The database, not Colyseus, knows which exist. */
export class Directory {
  readonly #services: DirectoryServices;
  readonly #matcher: QuickMatcher;

  constructor(services: DirectoryServices) {
    this.#services = services;
    this.#matcher = new QuickMatcher(services.reader);
  }

  /** With `attended`, a quick match may send others to it before its host has arrived. */
  async create(request: CreateRoom, address: string, attended = false): Promise<CreatedRoom> {
    const { db, entropy, limits, runner, serverId } = this.#services;
    checkLimits(limits, { name: request.name, shuffle: request.settings.shuffle });
    const [roomId, token] = [unguessable(entropy), unguessable(entropy)];
    const snapshot = { ...newSnapshot(request, digest(token)), attended };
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

  quickMatch(request: QuickMatch, address: string): Promise<CreatedRoom> {
    const { name } = request;
    checkLimits(this.#services.limits, { name });
    return this.#matcher.match(request, () =>
      this.create({ name, settings: QUICK_MATCH_SETTINGS }, address, true),
    );
  }

  /** What the Colyseus SDK needs in order to open the socket. */
  async reserve(roomId: string, options: JoinOptions): Promise<unknown> {
    const lease = /^\w+$/.test(roomId) && (await findRoom(this.#services.reader, roomId));
    if (!lease) throw refusal("not-found", "no-such-room");
    if (lease.set_aside) throw refusal("set-aside", "room-damaged");
    return matchMaker.remoteRoomCall<TableRoom>(colyseusId(lease), "reserve", [options]).catch(() => {
      throw refusal("unavailable", "room-moving");
    });
  }
}
