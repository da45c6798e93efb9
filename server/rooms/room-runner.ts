import { matchMaker, ServerError } from "@colyseus/core";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Lease } from "../store/rooms.ts";
import { colyseusId, type RoomOptions } from "./socket-room.ts";
import { TABLE_ROOM, type TableRoom } from "./table-room.ts";

export type OwnedRoom = Omit<RoomOptions, "disposed">;

/** The rooms that this process runs or is starting. Whoever asks for one, it is started once. */
export class RoomRunner {
  readonly #rooms = new Map<string, Promise<Lease | undefined>>();

  get size(): number {
    return this.#rooms.size;
  }

  /** Calls `open` only if the room is not here already. That gives nothing if the room cannot be had. */
  async run(id: string, open: () => Promise<OwnedRoom | undefined>): Promise<void> {
    if (!this.#rooms.has(id)) {
      const forget = (): void => void (this.#rooms.get(id) === started && this.#rooms.delete(id));
      const started = open().then((room) => room && start({ ...room, disposed: forget }));
      this.#rooms.set(id, started);
      started.then((lease) => lease ?? forget(), forget);
    }
    await this.#rooms.get(id);
  }

  /** Lets go of each room whose lease is no longer good. */
  async keepOnly(isGood: (lease: Lease) => Promise<boolean>): Promise<void> {
    for (const started of [...this.#rooms.values()]) {
      const lease = await started.catch(() => undefined);
      if (lease && !(await isGood(lease))) localRoom(lease)?.moveAway();
    }
  }

  /** Once it has started, if it is starting. */
  async room(id: string): Promise<TableRoom | undefined> {
    const lease = await this.#rooms.get(id)?.catch(() => undefined);
    return lease && localRoom(lease);
  }

  /** By id, once those that are starting have done so. */
  async rooms(): Promise<Map<string, TableRoom>> {
    const rooms = new Map<string, TableRoom>();
    for (const id of [...this.#rooms.keys()]) {
      const room = await this.room(id);
      if (room) rooms.set(id, room);
    }
    return rooms;
  }
}

const localRoom = (lease: Lease): TableRoom | undefined =>
  matchMaker.getLocalRoomById(colyseusId(lease)) as TableRoom | undefined;

async function start(options: RoomOptions): Promise<Lease> {
  await matchMaker.handleCreateRoom(TABLE_ROOM, options).catch((error: unknown) => {
    if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN)
      throw refusal("unavailable", "server-stopping");
    // Colyseus wraps whatever onCreate throws, which here means that the saved table makes no sense.
    throw error instanceof ServerError ? refusal("bad-record", "room-not-opened") : error;
  });
  return options.lease;
}
