// Keeps an operator from changing a result of their own.
import type { RoomListing } from "../../shared/protocol/api.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Database } from "../store/database.ts";
import { findRole } from "../store/event-people.ts";
import { findEventPlace } from "../store/event-tables.ts";
import { roomsOfPerson } from "../store/room-listings.ts";

export async function hasStakeIn(db: Database, roomId: string, person: string): Promise<boolean> {
  const rooms = db.selectFrom("rooms").select(["listing", "people"]);
  const room = await rooms.where("id", "=", roomId).executeTakeFirst();
  if (!room) return false;
  const { phase, settings }: RoomListing = JSON.parse(room.listing);
  if (phase === "finished") return false;
  const event = await findEventPlace(db, roomId);
  if (event) return (await findRole(db, event.id, person))?.number !== undefined;
  // Whoever has left a rated game is still named, and has as much to gain.
  return phase === "playing" && settings.rated === true && JSON.parse(room.people).named.includes(person);
}

/** Whoever is banned or erased at a table counts as having left it. */
export async function refuseIfRival(db: Database, person: string, operator?: string): Promise<void> {
  if (!operator) return;
  for (const { roomId } of await roomsOfPerson(db, person, "seated"))
    if (await hasStakeIn(db, roomId, operator)) throw refusal("forbidden", "own-rival");
}
