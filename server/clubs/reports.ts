import { seasonStandings } from "../../shared/contest/season.ts";
import type {
  AddableEvent,
  ClubListing,
  ClubReport,
  ClubRole,
  EventLinks,
  Invitation,
  Night,
  SeasonReport,
} from "../../shared/protocol/clubs.ts";
import { VersionedCache } from "../base/versioned-cache.ts";
import {
  clubRole,
  clubsOfPerson,
  membersOf,
  requireClub,
  requireInvite,
  requireOrganiser,
} from "../store/clubs.ts";
import type { Database } from "../store/database.ts";
import { requireEvent } from "../store/events.ts";
import type { FollowerRunner } from "../store/follower.ts";
import { nextEventId, requireSeason, seasonOfEvent, seasonsOf } from "../store/seasons.ts";
import { memberId } from "./membership.ts";
import { Nights } from "./nights.ts";
import { titleAfter } from "./seasons.ts";

const KEPT_SEASONS = 100;
const NIGHTS_ON_CLUB_PAGE = 12;

/** An event's id lets anyone enter it, so only members are given it. */
const seenBy = (role: ClubRole | undefined, { eventId, ...night }: Night): Night =>
  role ? { eventId, ...night } : night;

/** Clubs and seasons, as far as `viewer`, a person's id, may see them. No total is stored: all comes from the events. */
export class ClubReports {
  readonly #db: Database;
  readonly #nights: Nights;
  readonly #standings = new VersionedCache<ReturnType<typeof seasonStandings>>(KEPT_SEASONS);

  constructor(reader: Database, standings: FollowerRunner) {
    this.#db = reader;
    this.#nights = new Nights(reader, standings);
  }

  own(viewer: string): Promise<ClubListing[]> {
    return clubsOfPerson(this.#db, viewer);
  }

  async invitation(invite: string, viewer?: string): Promise<Invitation> {
    const { id, name } = await requireInvite(this.#db, invite);
    const members = await membersOf(this.#db, id);
    const role = members.find(({ person }) => person === viewer)?.role;
    return { club: { id, name }, memberCount: members.length, role };
  }

  async club(id: string, viewer?: string): Promise<ClubReport> {
    const db = this.#db;
    const { name, invite } = await requireClub(db, id);
    const members = await membersOf(db, id);
    const role = members.find(({ person }) => person === viewer)?.role;
    const counts = await db
      .selectFrom("season_nights")
      .innerJoin("seasons", "seasons.id", "season_id")
      .select(({ fn }) => ["season_id", fn.countAll().as("count")])
      .where("club_id", "=", id)
      .groupBy("season_id")
      .execute();
    const nights = await this.#nights.ofClub(id, NIGHTS_ON_CLUB_PAGE);
    return {
      id,
      name,
      memberCount: members.length,
      seasons: (await seasonsOf(db, id)).map(({ id, title, best }) => ({
        id,
        title,
        best: best ?? undefined,
        nightCount: Number(counts.find(({ season_id }) => season_id === id)?.count ?? 0),
      })),
      nights: nights.reverse().map(({ night, season }) => ({ ...seenBy(role, night), season })),
      role,
      members:
        role &&
        members.map(({ person, name, role, hidden }) => ({
          id: memberId(id, person),
          name,
          role,
          profile: !hidden || person === viewer ? person : undefined,
          you: person === viewer || undefined,
        })),
      invite: role === "organiser" ? invite : undefined,
    };
  }

  async season(id: string, viewer?: string): Promise<SeasonReport> {
    const db = this.#db;
    const season = await requireSeason(db, id);
    const club = await requireClub(db, season.club_id);
    const role = await clubRole(db, club.id, viewer);
    const nights = await this.#nights.ofSeason(id);
    const results = nights.map(({ rows }) => rows);
    const hasTypedNames = results.some((rows) => rows.some(({ addedByHost }) => addedByHost));
    const members = hasTypedNames ? await membersOf(db, club.id) : [];
    const best = season.best ?? undefined;
    const version = JSON.stringify([best, nights.map(({ version }) => version), members]);
    const standings = await this.#standings.get(id, version, async () =>
      seasonStandings(results, members, best),
    );
    const you = viewer ? standings.findIndex(({ person }) => person === viewer) : -1;
    return {
      id,
      title: season.title,
      best,
      club: { id: club.id, name: club.name },
      nights: nights.map(({ night }) => seenBy(role, night)),
      standings: standings.map(({ place, name, points, score, nights }) => ({
        place,
        name,
        points,
        score,
        nights,
      })),
      role,
      you: you < 0 ? undefined : you,
    };
  }

  /** Newest first. */
  async addable(season: string, viewer: string, limit: number): Promise<AddableEvent[]> {
    const db = this.#db;
    await requireOrganiser(db, (await requireSeason(db, season)).club_id, viewer);
    const rows = await db
      .selectFrom("event_people")
      .innerJoin("events", "events.id", "event_people.event_id")
      .leftJoin("season_nights", "season_nights.event_id", "events.id")
      .select(["id", "settings", "opened_at"])
      .where("person_id", "=", viewer)
      .where("host", "=", 1)
      .where("season_id", "is", null)
      .orderBy("opened_at", "desc")
      .limit(limit)
      .execute();
    return rows.map((row) => ({
      id: row.id,
      title: JSON.parse(row.settings).title,
      openedAt: row.opened_at,
    }));
  }

  async eventLinks(id: string, viewer?: string): Promise<EventLinks> {
    const db = this.#db;
    const event = await requireEvent(db, id);
    const [season, next] = [await seasonOfEvent(db, id), await nextEventId(db, id)];
    const club = season && (await requireClub(db, season.club_id));
    return {
      club: club && { id: club.id, name: club.name },
      season: season && { id: season.id, title: season.title },
      role: club && (await clubRole(db, club.id, viewer)),
      ...(next
        ? { next: { id: next, title: (await requireEvent(db, next)).settings.title } }
        : { nextTitle: await titleAfter(db, event, season) }),
    };
  }
}
