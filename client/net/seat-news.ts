import type { RoomListing } from "../../shared/protocol/api.ts";
import { type SavedSeat, savedEvents, savedSeats } from "../storage/saved.ts";
import { fetchJson } from "./api.ts";
import { pause } from "./pause.ts";
import { untilVisible } from "./visibility.ts";

const POLL_MS = 5000;

export interface SeatNews {
  readonly roomId: string;
  /** The same for as long as it is the same news. */
  readonly id: string;
  /** Who wants a rematch. Empty once a game has begun. */
  readonly names: readonly string[];
}

function newsOf({ roomId, phase, gameId, names, rematch = [] }: RoomListing, seat: SavedSeat): SeatNews[] {
  const id = `${gameId} ${phase}`;
  if (phase === "playing" && gameId && gameId !== seat.game) return [{ roomId, id, names: [] }];
  const others = rematch.flatMap((player) => (player === seat.player ? [] : (names[player] ?? [])));
  // Whoever has said yes already is told when it begins.
  return others.length > 0 && others.length === rematch.length ? [{ roomId, id, names: others }] : [];
}

/** Asks after the rooms in which this browser has a seat, while the page is seen and any of them is open. */
export async function watchSeats(report: (news: readonly SeatNews[]) => void): Promise<void> {
  // An event's table has no rematch, and its event is followed apart.
  const closed = new Set(savedEvents().map(({ visited }) => visited));
  for (;;) {
    await untilVisible();
    const seats = savedSeats().filter(({ roomId }) => !closed.has(roomId));
    if (seats.length === 0) return report([]);
    const path = `/api/rooms?ids=${seats.map(({ roomId }) => roomId).join()}`;
    // The next poll may have better luck.
    const answer = await fetchJson<{ rooms: RoomListing[] }>(path, undefined, { limitMs: 4 * POLL_MS }).catch(
      () => {},
    );
    if (answer)
      report(
        seats.flatMap((seat) => {
          const listing = answer.rooms.find(({ roomId }) => roomId === seat.roomId);
          if (!listing) closed.add(seat.roomId);
          return listing ? newsOf(listing, seat) : [];
        }),
      );
    await pause(POLL_MS);
  }
}
