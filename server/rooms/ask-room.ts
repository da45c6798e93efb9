import { matchMaker } from "@colyseus/core";
import { refusal } from "../../shared/protocol/reasons.ts";
import { whyRoomIsGone } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import { findRoom } from "../store/rooms.ts";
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

/** Calls a room's method, on whichever server runs it. Throws a refusal if it has closed, or does not answer. */
export async function askRoom<Method extends RoomCall>(
  reader: Database,
  roomId: string,
  method: Method,
  ...args: Parameters<TableRoom[Method]>
): Promise<Awaited<ReturnType<TableRoom[Method]>>> {
  const lease = /^\w+$/.test(roomId) && (await findRoom(reader, roomId));
  if (!lease) throw await whyRoomIsGone(reader, roomId);
  if (lease.set_aside) throw refusal("set-aside", "room-damaged");
  const answer: unknown = await matchMaker
    .remoteRoomCall<TableRoom>(colyseusId(lease), method, args)
    .catch(() => {
      throw refusal("unavailable", "room-moving");
    });
  return answer as Awaited<ReturnType<TableRoom[Method]>>;
}
