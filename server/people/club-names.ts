// What an erasure or a renaming does to a person's clubs, all in its first transaction.
import { personAmong } from "../../shared/contest/season.ts";
import { clubsOfPerson, lockClub, membersOf, removeMember } from "../store/clubs.ts";
import type { Database } from "../store/database.ts";
import { addRole } from "../store/event-people.ts";
import { type Entrant, requireEvent, updateEvent, withEntrant } from "../store/events.ts";
import { seasonsOf } from "../store/seasons.ts";

/** One that a host typed in, and that counts as a member's by its name alone. */
interface TypedEntry {
  readonly event: string;
  readonly number: number;
}

/** While they have their name, and before any event is locked. It gives them a role in the events that it finds. */
export async function findTypedEntries(db: Database, person: string): Promise<TypedEntry[]> {
  // Writing the row first locks it against their joining another club meanwhile.
  await db
    .updateTable("people")
    .set((row) => ({ name: row.ref("name") }))
    .where("id", "=", person)
    .execute();
  const found: TypedEntry[] = [];
  for (const club of (await clubsOfPerson(db, person)).map(({ id }) => id).sort()) {
    await lockClub(db, club);
    const personOf = personAmong(await membersOf(db, club));
    const nights = await db
      .selectFrom("season_nights")
      .innerJoin("seasons", "seasons.id", "season_id")
      .innerJoin("events", "events.id", "event_id")
      .select(["event_id", "players"])
      .where("club_id", "=", club)
      .where("players", "like", "%addedByHost%")
      .execute();
    for (const { event_id: event, players } of nights) {
      for (const [number, entrant] of (JSON.parse(players) as Entrant[]).entries())
        if (!entrant.person && personOf(entrant) === person) found.push({ event, number });
    }
  }
  for (const { event, number } of found) await addRole(db, event, person, { number });
  return found;
}

/** Once their events are locked. Those entries become theirs, so an erasure or a renaming reaches them too. */
export async function adoptTypedEntries(
  db: Database,
  person: string,
  typed: readonly TypedEntry[],
): Promise<void> {
  for (const { event: id, number } of typed)
    await updateEvent(db, withEntrant(await requireEvent(db, id), number, { person }));
}

export async function eraseFromClubs(
  db: Database,
  person: string,
  typed: readonly TypedEntry[],
  erase: (text: string) => string,
): Promise<void> {
  await adoptTypedEntries(db, person, typed);
  for (const { id, name } of await clubsOfPerson(db, person)) {
    await db
      .updateTable("clubs")
      .set({ name: erase(name) })
      .where("id", "=", id)
      .execute();
    for (const { id: season, title } of await seasonsOf(db, id))
      await db
        .updateTable("seasons")
        .set({ title: erase(title) })
        .where("id", "=", season)
        .execute();
    await removeMember(db, id, person);
  }
}
