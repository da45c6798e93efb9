import type { CreateRoom, MatchedRoom, QuickMatch } from "../../shared/protocol/api.ts";
import { MAX_HELD_SEATS } from "../../shared/protocol/constants.ts";
import { saveToken, seatTokens } from "../storage/saved.ts";
import { request } from "./api.ts";
import { personOrGuestName } from "./person.ts";

export type RoomRequest = Partial<CreateRoom & Pick<QuickMatch, "rated">>;

/** Asks for a seat, keeps its token, and goes there. */
export async function enterRoom(
  path: "/rooms" | "/quick-match",
  { name = "", ...wanted }: RoomRequest,
  query = "",
): Promise<void> {
  const body = { ...wanted, name: await personOrGuestName(name) };
  const seats = seatTokens().slice(0, MAX_HELD_SEATS);
  const { roomId, token } = await request<MatchedRoom>(
    path,
    path === "/rooms" ? body : { ...body, distinctName: true, seats },
  );
  if (token) saveToken(roomId, token);
  location.assign(`/room/${roomId}${query}`);
}
