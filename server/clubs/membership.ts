import { nameKey } from "../../shared/base/plain-text.ts";
import { MAX_CLUB_MEMBERS, MAX_CLUBS } from "../../shared/protocol/club-limits.ts";
import type { ClubRole } from "../../shared/protocol/clubs.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Clock } from "../base/clock.ts";
import { digest, type Entropy, unguessable } from "../base/secrets.ts";
import { requireMayOpen } from "../store/access.ts";
import {
  clubsOfPerson,
  lockClub,
  membersOf,
  removeMember,
  requireClub,
  requireInvite,
  requireOrganiser,
  type StoredMember,
  setClubRole,
} from "../store/clubs.ts";
import type { Database } from "../store/database.ts";

export interface MembershipServices {
  readonly db: Database;
  readonly clock: Clock;
  readonly entropy: Entropy;
}

/** Organisers need to name a member whose profile is hidden, and a person's id is their profile's address. */
export const memberId = (club: string, person: string): string => digest(`${club} ${person}`).slice(0, 16);

/** Founds clubs, and changes who is in them. Each act names the state that it wants, so a second copy changes nothing. */
export class Membership {
  readonly #services: MembershipServices;

  constructor(services: MembershipServices) {
    this.#services = services;
  }

  /** Gives its id. Someone who organises a club of that name already is given that one. */
  found(name: string, person: string): Promise<string> {
    const { db, entropy } = this.#services;
    return db.transaction().execute(async (db) => {
      await lockPerson(db, person);
      const own = await clubsOfPerson(db, person);
      const same = own.find((club) => club.role === "organiser" && nameKey(club.name) === nameKey(name));
      if (same) return same.id;
      await requireMayOpen(db, person);
      const club = { id: unguessable(entropy), name, founded_at: this.#now(), invite: unguessable(entropy) };
      await db.insertInto("clubs").values(club).execute();
      await this.#add(db, club.id, person, "organiser");
      return club.id;
    });
  }

  /** Gives the club's id. */
  join(invite: string, person: string): Promise<string> {
    return this.#services.db.transaction().execute(async (db) => {
      await lockPerson(db, person);
      await lockClub(db, (await requireInvite(db, invite)).id);
      const { id } = await requireInvite(db, invite);
      const members = await membersOf(db, id);
      if (members.some((member) => member.person === person)) return id;
      if (members.length >= MAX_CLUB_MEMBERS)
        throw refusal("limit", "club-full", { limit: MAX_CLUB_MEMBERS });
      await this.#add(db, id, person, "member");
      return id;
    });
  }

  rename(id: string, name: string, person: string): Promise<void> {
    return this.#withLockedClub(id, async (db) => {
      await requireOrganiser(db, id, person);
      await db.updateTable("clubs").set({ name }).where("id", "=", id).execute();
    });
  }

  replaceInvite(id: string, old: string, person: string): Promise<void> {
    return this.#withLockedClub(id, async (db) => {
      await requireOrganiser(db, id, person);
      if ((await requireClub(db, id)).invite !== old) return;
      const invite = unguessable(this.#services.entropy);
      await db.updateTable("clubs").set({ invite }).where("id", "=", id).execute();
    });
  }

  setRole(id: string, member: string, role: ClubRole, person: string): Promise<void> {
    return this.#withLockedClub(id, async (db) => {
      await requireOrganiser(db, id, person);
      const members = await membersOf(db, id);
      const found = members.find((other) => memberId(id, other.person) === member);
      if (!found) throw refusal("not-found", "no-such-member");
      if (role === "member") requireOtherOrganiser(members, found);
      await setClubRole(db, id, found.person, role);
    });
  }

  /** Anyone may remove themselves. The club ends with its last member. */
  remove(id: string, member: string, person: string): Promise<void> {
    return this.#withLockedClub(id, async (db) => {
      if (member !== memberId(id, person)) await requireOrganiser(db, id, person);
      const members = await membersOf(db, id);
      const found = members.find((other) => memberId(id, other.person) === member);
      if (!found) return;
      if (members.length > 1) requireOtherOrganiser(members, found);
      await removeMember(db, id, found.person);
    });
  }

  async #add(db: Database, club: string, person: string, role: ClubRole): Promise<void> {
    if ((await clubsOfPerson(db, person)).length >= MAX_CLUBS)
      throw refusal("limit", "clubs-per-person", { limit: MAX_CLUBS });
    const row = { club_id: club, person_id: person, role, joined_at: this.#now() };
    await db.insertInto("club_members").values(row).execute();
  }

  #withLockedClub(id: string, change: (db: Database) => Promise<void>): Promise<void> {
    return this.#services.db.transaction().execute(async (db) => {
      await lockClub(db, id);
      await requireClub(db, id);
      await change(db);
    });
  }

  #now(): string {
    return new Date(this.#services.clock.date()).toISOString();
  }
}

function requireOtherOrganiser(members: readonly StoredMember[], leaving: StoredMember): void {
  if (!members.some((other) => other !== leaving && other.role === "organiser"))
    throw refusal("forbidden", "last-organiser");
}

/** Against their own second request, and against their erasure, which must find every club that they are in. */
async function lockPerson(db: Database, person: string): Promise<void> {
  const row = await db
    .updateTable("people")
    .set((row) => ({ erased: row.ref("erased") }))
    .where("id", "=", person)
    .returning("erased")
    .executeTakeFirst();
  if (row?.erased !== 0) throw refusal("unauthorized", "unknown-key");
}
