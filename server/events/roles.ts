// Who someone is in an event, from the token or the key that they show.
import type { EventRole } from "../../shared/protocol/events.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Credentials } from "../base/caller.ts";
import { digest } from "../base/secrets.ts";
import { refuseIfBanned, refuseIfHostBanned } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import { hostsOf } from "../store/event-people.ts";
import type { StoredEvent } from "../store/events.ts";

/** A person's own entry, whatever token they show. Failing that the token's. */
export function entryOf({ people }: StoredEvent, { token, person }: Credentials): number | undefined {
  const own = person === undefined ? -1 : people.findLastIndex((entrant) => entrant.person === person);
  const hash = token === undefined ? undefined : digest(token);
  const number = own >= 0 ? own : people.findIndex(({ tokenHash }) => tokenHash === hash);
  return number >= 0 ? number : undefined;
}

/** Undefined for a stranger. `hosts` saves asking the store which people are its hosts. */
export async function roleOf(
  db: Database,
  event: StoredEvent,
  who: Credentials,
  hosts?: readonly string[],
): Promise<EventRole | undefined> {
  const number = entryOf(event, who);
  if (who.person && (hosts ?? (await hostsOf(db, event.id))).includes(who.person))
    return { host: true, number };
  // A ban covers a person's tokens too. Someone who shows a key has been checked already.
  if (who.token !== undefined && digest(who.token) === event.hostHash) {
    await refuseIfHostBanned(db, event.id);
    return { host: true, number };
  }
  const holder = event.people[number ?? -1]?.person;
  if (holder && holder !== who.person) await refuseIfBanned(db, holder);
  if (number === undefined) return undefined;
  return event.people[number]?.cohost ? { host: true, cohost: true, number } : { host: false, number };
}

export async function requireHost(db: Database, event: StoredEvent, who: Credentials): Promise<EventRole> {
  const role = await roleOf(db, event, who);
  if (!role?.host) throw refusal("not-host", "event-host-only");
  return role;
}

/** A host, or someone who has been admitted, even if they have since withdrawn. */
export const isInsider = ({ people }: StoredEvent, role?: EventRole): role is EventRole =>
  role !== undefined && (role.host || !people[role.number ?? -1]?.pending);
