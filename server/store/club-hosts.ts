// A club's organisers host its nights. `club_hosts` notes those who host one for no other reason.
import type { Database } from "./database.ts";
import { addRole, FORMER_HOST } from "./event-people.ts";

/** After any change to a club's organisers or nights. */
export async function syncClubHosts(db: Database, club: string): Promise<void> {
  const nights = db
    .selectFrom("season_nights")
    .innerJoin("seasons", "seasons.id", "season_id")
    .where("seasons.club_id", "=", club);
  const organisers = db
    .selectFrom("club_members")
    .select("person_id")
    .where("club_id", "=", club)
    .where("role", "=", "organiser");
  const former = await db
    .selectFrom("club_hosts")
    .selectAll()
    .where("event_id", "in", nights.select("event_id"))
    .where("person_id", "not in", organisers)
    .execute();
  for (const { event_id, person_id } of former) await endClubHost(db, event_id, person_id);

  const due = await nights
    .innerJoin("club_members", "club_members.club_id", "seasons.club_id")
    .leftJoin("event_people", (join) =>
      join
        .onRef("event_people.event_id", "=", "season_nights.event_id")
        .onRef("event_people.person_id", "=", "club_members.person_id"),
    )
    .select(["season_nights.event_id", "club_members.person_id"])
    .where("role", "=", "organiser")
    .where((row) => row.or([row("host", "is", null), row("host", "!=", 1)]))
    .execute();
  for (const { event_id, person_id } of due) await beginClubHost(db, event_id, person_id);
}

export async function beginClubHost(db: Database, event: string, person: string): Promise<void> {
  await addRole(db, event, person, { host: 1 });
  await db
    .insertInto("club_hosts")
    .values({ event_id: event, person_id: person })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** For an event that leaves its club. `keeper` goes on hosting it, so that someone does. */
export async function endClubHosts(db: Database, event: string, keeper: string): Promise<void> {
  const hosts = await db
    .deleteFrom("club_hosts")
    .where("event_id", "=", event)
    .returning("person_id")
    .execute();
  for (const { person_id } of hosts) if (person_id !== keeper) await endClubHost(db, event, person_id);
}

async function endClubHost(db: Database, event: string, person: string): Promise<void> {
  const own = { event_id: event, person_id: person };
  await db
    .deleteFrom("club_hosts")
    .where((row) => row.and(own))
    .execute();
  await db
    .updateTable("event_people")
    .set({ host: FORMER_HOST })
    .where((row) => row.and(own))
    .execute();
}
