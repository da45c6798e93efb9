import { Client, type Room, type SeatReservation } from "@colyseus/sdk";
import { type Refusal, XipaiError } from "../../shared/base/errors.ts";
import type { JoinOptions } from "../../shared/protocol/messages.ts";
import { fetchJson } from "./api.ts";

/** For each step of joining: the request, the socket, and the room's greeting. */
export const JOIN_STEP_MS = 8000;

/** Keeps the room that it makes, which the SDK hands over only once it is joined. */
class AbortableClient extends Client {
  room: Room | undefined;

  protected override createRoom<T>(name: string): Room<unknown, T> {
    const room = super.createRoom<T>(name);
    this.room = room;
    return room;
  }
}

function refusalIn(error: unknown): unknown {
  try {
    const refusal: Refusal = JSON.parse(Object(error).message);
    return new XipaiError(refusal.code, refusal);
  } catch {
    return error;
  }
}

/** In the SDK's two steps, since its own join keeps only the English of a refusal, and waits for ever. */
export async function joinRoom(roomId: string, options: JoinOptions): Promise<Room> {
  const reservation = await fetchJson<SeatReservation>(
    `/matchmake/joinById/${roomId}`,
    { ...options, jsonRefusals: true },
    {
      limitMs: JOIN_STEP_MS,
    },
  );
  const client = new AbortableClient(location.origin);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      // Left open, it could yet join, and take the seat from the next attempt.
      client.room?.connection.close();
      reject(new Error("The socket was not answered."));
    }, JOIN_STEP_MS);
    client
      .consumeSeatReservation(reservation)
      .then(resolve, (error) => reject(refusalIn(error)))
      .finally(() => clearTimeout(timer));
  });
}
