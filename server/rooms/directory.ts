import type { matchMaker } from "@colyseus/core";
import type { CreatedRoom, CreateRoom, MatchedRoom, QuickMatch } from "../../shared/protocol/api.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { checkLimits, type Limits } from "../base/limits.ts";
import { digest, type Entropy, unguessable } from "../base/secrets.ts";
import { requireMayOpen } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import { lockLimit } from "../store/limit-lock.ts";
import { appendAll, countRooms, insertRoom } from "../store/rooms.ts";
import { newSnapshot } from "../table/new-snapshot.ts";
import { requirePersonIfRated } from "../table/terms.ts";
import { askRoom } from "./ask-room.ts";
import type { Joining } from "./connection.ts";
import { requireOtherServers } from "./other-servers.ts";
import { QuickMatcher, quickMatchSettings } from "./quick-match.ts";
import type { RoomRunner } from "./room-runner.ts";

export interface DirectoryServices {
  readonly db: Database;
  readonly reader: Database;
  readonly runner: RoomRunner;
  readonly entropy: Entropy;
  readonly limits: Limits;
  /** This process, as the owner of rooms. */
  readonly serverId: string;
}

/** Whoever asks for a room or an event. */
export interface Opener {
  readonly address: string;
  /** Absent for a guest. */
  readonly person?: string;
}

/** In the transaction that then adds the rooms. */
export async function refuseIfFull(
  db: Database,
  limits: Limits,
  openedBy: string,
  wanted: number,
): Promise<void> {
  await lockLimit(db, "rooms");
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
  async create(request: CreateRoom, { address, person }: Opener, attended = false): Promise<CreatedRoom> {
    const { db, entropy, limits, runner, serverId } = this.#services;
    checkLimits(limits, { name: request.name, shuffle: request.settings.shuffle });
    requireOtherServers();
    await requireMayOpen(this.#services.reader, person);
    const [roomId, token] = [unguessable(entropy), unguessable(entropy)];
    const snapshot = { ...newSnapshot(request, digest(token), person), attended };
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

  quickMatch(request: QuickMatch, opener: Opener): Promise<MatchedRoom> {
    const { name } = request;
    const settings = quickMatchSettings(request);
    checkLimits(this.#services.limits, { name });
    requirePersonIfRated(settings, opener.person);
    return this.#matcher.match({ ...request, person: opener.person }, () =>
      this.create({ name, settings }, opener, true),
    );
  }

  /** What the Colyseus SDK needs in order to open the socket. */
  reserve(roomId: string, joining: Joining): Promise<matchMaker.ISeatReservation> {
    return askRoom(this.#services.reader, roomId, "reserve", joining);
  }
}
