// Keeps a renaming from giving two people one name where they still play together.

import { nameKey } from "../../shared/base/plain-text.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Places } from "../people/name-search.ts";
import type { Database } from "../store/database.ts";
import { isEventOver } from "../store/event-tables.ts";
import { requireEvent } from "../store/events.ts";
import { listRooms } from "../store/room-listings.ts";
import type { Renaming } from "../table/renaming.ts";

/** `places` are those of whoever is to be renamed, and `present` is their name. */
export async function refuseIfNameClashes(
  db: Database,
  places: Omit<Places, "chats">,
  { person, to }: Renaming,
  present: string,
): Promise<void> {
  const clashes = (name: string): boolean => nameKey(name) === nameKey(to);
  for (const id of places.events) {
    const event = await requireEvent(db, id);
    const others = event.people.filter((entrant) =>
      person ? entrant.person !== person : entrant.name !== present,
    );
    if (others.some(({ name }) => clashes(name)) && !(await isEventOver(db, event)))
      throw refusal("bad-input", "name-in-event", { name: to, title: event.settings.title });
  }
  const rooms = places.rooms.length > 0 ? await listRooms(db, places.rooms.length, places.rooms) : [];
  if (rooms.some(({ names }) => names.some((name) => name !== present && clashes(name))))
    throw refusal("bad-input", "name-in-room", { name: to });
}
