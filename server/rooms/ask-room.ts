import { matchMaker } from "@colyseus/core";
import { isId } from "../../shared/base/ids.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { whyRoomIsGone } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import { findRoom, type Lease } from "../store/rooms.ts";
import { requireOtherServers } from "./other-servers.ts";
import { colyseusId } from "./socket-room.ts";
import type { TableRoom } from "./table-room.ts";

type RoomCall =
  | "reserve"
  | "offerSeat"
  | "holdSeat"
  | "giveUpSeat"
  | "claimSeat"
  | "chatStanding"
  | "chatChanged"
  | "follow"
  | "glance";

type Answer<Method extends RoomCall> = Awaited<ReturnType<TableRoom[Method]>>;

/** Calls a room's method, on whichever server runs it. Throws a refusal if it has closed, or does not answer. */
export async function askRoom<Method extends RoomCall>(
  reader: Database,
  roomId: string,
  method: Method,
  ...args: Parameters<TableRoom[Method]>
): Promise<Answer<Method>> {
  const lease = isId(roomId) && (await findRoom(reader, roomId));
  if (!lease) throw await whyRoomIsGone(reader, roomId);
  if (lease.set_aside) throw refusal("set-aside", "room-damaged");
  return call(lease, method, args).catch(() => {
    requireOtherServers();
    throw refusal("unavailable", "room-moving");
  });
}

/** Undefined for each that has closed, or does not answer. */
export async function askRooms<Method extends RoomCall>(
  reader: Database,
  roomIds: readonly string[],
  method: Method,
  ...args: Parameters<TableRoom[Method]>
): Promise<(Answer<Method> | undefined)[]> {
  if (roomIds.length === 0) return [];
  const leases = await reader
    .selectFrom("rooms")
    .select(["id", "epoch"])
    .where("id", "in", roomIds)
    .execute();
  return Promise.all(
    roomIds.map((roomId) => {
      const lease = leases.find(({ id }) => id === roomId);
      return lease && call(lease, method, args).catch(() => undefined);
    }),
  );
}

async function call<Method extends RoomCall>(
  lease: Pick<Lease, "id" | "epoch">,
  method: Method,
  args: unknown[],
): Promise<Answer<Method>> {
  const id = colyseusId(lease);
  if (!matchMaker.getLocalRoomById(id)) requireOtherServers();
  const answer: unknown = await matchMaker.remoteRoomCall<TableRoom>(id, method, args);
  // From another server it comes as JSON, which has no undefined.
  return (answer ?? undefined) as Answer<Method>;
}
