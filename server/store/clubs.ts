// Clubs and their members. Whoever changes a club, or a season of it, locks the club first, and any event after that.
import { isId } from "../../shared/base/ids.ts";
import type { Member } from "../../shared/contest/season.ts";
import type { ClubListing, ClubRole } from "../../shared/protocol/clubs.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { syncClubHosts } from "./club-hosts.ts";
import type { ClubRow } from "./club-schema.ts";
import type { Database } from "./database.ts";

export interface StoredMember extends Member {
  readonly role: ClubRole;
  readonly hidden: number;
}

export async function requireClub(db: Database, id: string): Promise<ClubRow> {
  const club = isId(id) && (await db.selectFrom("clubs").selectAll().where("id", "=", id).executeTakeFirst());
  if (!club) throw refusal("not-found", "no-such-club");
  return club;
}

export async function requireInvite(db: Database, invite: string): Promise<ClubRow> {
  const clubs = db.selectFrom("clubs").selectAll();
  const club = isId(invite) && (await clubs.where("invite", "=", invite).executeTakeFirst());
  if (!club) throw refusal("not-found", "no-such-invite");
  return club;
}

/** Until the transaction ends. */
export async function lockClub(db: Database, id: string): Promise<void> {
  if (!isId(id)) return;
  await db
    .updateTable("clubs")
    .set((row) => ({ name: row.ref("name") }))
    .where("id", "=", id)
    .execute();
}

export async function clubRole(db: Database, club: string, person?: string): Promise<ClubRole | undefined> {
  if (!person) return undefined;
  const members = db.selectFrom("club_members").select("role").where("club_id", "=", club);
  return (await members.where("person_id", "=", person).executeTakeFirst())?.role;
}

export async function requireOrganiser(db: Database, club: string, person?: string): Promise<void> {
  if ((await clubRole(db, club, person)) !== "organiser") throw refusal("forbidden", "organisers-only");
}

/** In the order in which they joined. */
export function membersOf(db: Database, club: string): Promise<StoredMember[]> {
  return db
    .selectFrom("club_members")
    .innerJoin("people", "people.id", "person_id")
    .select(["person_id as person", "name", "role", "hidden"])
    .where("club_id", "=", club)
    .orderBy("joined_at")
    .orderBy("person_id")
    .execute();
}

/** In the order in which they were joined. */
export function clubsOfPerson(db: Database, person: string): Promise<ClubListing[]> {
  return db
    .selectFrom("club_members")
    .innerJoin("clubs", "clubs.id", "club_id")
    .select(["id", "name", "role", "joined_at as joinedAt"])
    .where("person_id", "=", person)
    .orderBy("joined_at")
    .orderBy("id")
    .execute();
}

export async function setClubRole(db: Database, club: string, person: string, role: ClubRole): Promise<void> {
  const members = db.updateTable("club_members").set({ role }).where("club_id", "=", club);
  await members.where("person_id", "=", person).execute();
  await syncClubHosts(db, club);
}

/** If they were its last organiser, the member of longest standing becomes one. With no member left, the club ends. */
export async function removeMember(db: Database, club: string, person: string): Promise<void> {
  await db.deleteFrom("club_members").where("club_id", "=", club).where("person_id", "=", person).execute();
  const members = await membersOf(db, club);
  const [oldest] = members;
  if (!oldest) await deleteClub(db, club);
  else if (members.some(({ role }) => role === "organiser")) await syncClubHosts(db, club);
  else await setClubRole(db, club, oldest.person, "organiser");
}

/** Its nights go on as events, with the hosts that they have. */
async function deleteClub(db: Database, club: string): Promise<void> {
  const seasons = db.selectFrom("seasons").select("id").where("club_id", "=", club);
  const nights = db.selectFrom("season_nights").select("event_id").where("season_id", "in", seasons);
  await db.deleteFrom("club_hosts").where("event_id", "in", nights).execute();
  await db.deleteFrom("season_nights").where("season_id", "in", seasons).execute();
  await db.deleteFrom("seasons").where("club_id", "=", club).execute();
  await db.deleteFrom("recognised_clubs").where("club_id", "=", club).execute();
  await db.deleteFrom("clubs").where("id", "=", club).execute();
}
