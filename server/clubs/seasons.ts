import { isDeepStrictEqual } from "node:util";
import { isId } from "../../shared/base/ids.ts";
import { nameKey } from "../../shared/base/plain-text.ts";
import { nextTitle } from "../../shared/contest/next-title.ts";
import { MAX_NIGHTS, MAX_SEASONS } from "../../shared/protocol/club-limits.ts";
import type { NewSeason, SameAgain, SeasonChange } from "../../shared/protocol/clubs.ts";
import { MAX_TITLE_LENGTH } from "../../shared/protocol/constants.ts";
import type { EventSettings } from "../../shared/protocol/events.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Credentials } from "../base/caller.ts";
import { unguessable } from "../base/secrets.ts";
import type { Organiser } from "../events/organiser.ts";
import { requireHost } from "../events/roles.ts";
import type { Opener } from "../rooms/directory.ts";
import { beginClubHost, endClubHosts, syncClubHosts } from "../store/club-hosts.ts";
import type { SeasonRow } from "../store/club-schema.ts";
import { lockClub, requireClub, requireOrganiser } from "../store/clubs.ts";
import type { Database } from "../store/database.ts";
import { addRole, hostsOf } from "../store/event-people.ts";
import { requireEvent, requireLockedEvent, type StoredEvent } from "../store/events.ts";
import { nextEventId, nightTitles, seasonOfEvent, seasonsOf, withOwnSeason } from "../store/seasons.ts";
import type { MembershipServices } from "./membership.ts";

export interface SeasonServices extends MembershipServices {
  readonly organiser: Organiser;
}

type KnownOpener = Required<Opener>;

/** Opens seasons and their nights. A title is how a second copy of such a request is known, on any server. */
export class Seasons {
  readonly #services: SeasonServices;

  constructor(services: SeasonServices) {
    this.#services = services;
  }

  /** Gives its id. */
  open(club: string, { title, best = null }: NewSeason, person: string): Promise<string> {
    const { db, clock, entropy } = this.#services;
    return db.transaction().execute(async (db) => {
      await lockClub(db, club);
      await requireClub(db, club);
      await requireOrganiser(db, club, person);
      const seasons = await seasonsOf(db, club);
      const same = titled(seasons, title);
      if (same?.best === best) return same.id;
      if (same) throw refusal("bad-input", "season-title-taken");
      if (seasons.length >= MAX_SEASONS) throw refusal("limit", "seasons-per-club", { limit: MAX_SEASONS });
      const [id, opened_at] = [unguessable(entropy), new Date(clock.date()).toISOString()];
      await db.insertInto("seasons").values({ id, club_id: club, title, opened_at, best }).execute();
      return id;
    });
  }

  change(id: string, change: SeasonChange, person: string): Promise<void> {
    return withOwnSeason(this.#services.db, id, person, async (db, season) => {
      const { title = season.title, best = season.best } = change;
      const others = (await seasonsOf(db, season.club_id)).filter((other) => other.id !== id);
      if (title !== season.title && titled(others, title)) throw refusal("bad-input", "season-title-taken");
      await db.updateTable("seasons").set({ title, best }).where("id", "=", id).execute();
    });
  }

  delete(id: string, person: string): Promise<void> {
    return withOwnSeason(this.#services.db, id, person, async (db) => {
      if ((await nightTitles(db, id)).length > 0) throw refusal("wrong-phase", "season-has-nights");
      await db.deleteFrom("seasons").where("id", "=", id).execute();
    });
  }

  /** Gives the event's id. */
  openNight(id: string, settings: EventSettings, opener: KnownOpener): Promise<string> {
    return withOwnSeason(this.#services.db, id, opener.person, async (db, season) => {
      const same = titled(await nightTitles(db, id), settings.title);
      const isRepeat =
        same &&
        isDeepStrictEqual(comparable(settings), comparable(settingsOf(await requireEvent(db, same.id))));
      return isRepeat ? same.id : this.#openNight(db, season, settings, opener);
    });
  }

  addNight(id: string, event: string, person: string): Promise<void> {
    return withOwnSeason(this.#services.db, id, person, async (db, season) => {
      await requireFullHost(db, await requireLockedEvent(db, event), { person });
      const present = await seasonOfEvent(db, event);
      if (present && present.id !== id) throw refusal("wrong-phase", "in-other-season");
      if (!present) await insertNight(db, season, event);
    });
  }

  /** The event goes on by itself, and whoever takes it out stays its host. */
  removeNight(id: string, event: string, person: string): Promise<void> {
    return withOwnSeason(this.#services.db, id, person, async (db) => {
      await requireLockedEvent(db, event);
      if ((await seasonOfEvent(db, event))?.id !== id) return;
      await db.deleteFrom("season_nights").where("event_id", "=", event).execute();
      await endClubHosts(db, event, person);
    });
  }

  /** Gives the id of the event that follows this one, which it opens if there is none yet. */
  sameAgain(id: string, { token, title }: SameAgain, opener: Opener): Promise<string> {
    const { db, organiser } = this.#services;
    return db.transaction().execute(async (db) => {
      const club = isId(id) && (await seasonOfEvent(db, id))?.club_id;
      if (club) await lockClub(db, club);
      const event = await requireLockedEvent(db, id);
      const season = await seasonOfEvent(db, id);
      const { person = "" } = opener;
      if (season) await requireOrganiser(db, season.club_id, person);
      else await requireFullHost(db, event, { token, person: opener.person });
      const opened = await nextEventId(db, id);
      if (opened) return opened;

      const settings = { ...settingsOf(event), title: title ?? (await titleAfter(db, event, season)) };
      const next = season
        ? await this.#openNight(db, season, settings, { ...opener, person })
        : await passHostsOn(db, event, (await organiser.create(settings, opener, db)).eventId);
      await db.insertInto("next_events").values({ event_id: id, next_id: next }).execute();
      return next;
    });
  }

  /** Its host's token is given to nobody, so whoever stops being an organiser stops being its host. */
  async #openNight(
    db: Database,
    season: SeasonRow,
    settings: EventSettings,
    opener: KnownOpener,
  ): Promise<string> {
    if (titled(await nightTitles(db, season.id), settings.title))
      throw refusal("bad-input", "night-title-taken");
    const { eventId } = await this.#services.organiser.create(settings, opener, db);
    await beginClubHost(db, eventId, opener.person);
    await insertNight(db, season, eventId);
    return eventId;
  }
}

/** What "Same again" calls the next event, unless it is told otherwise. */
export async function titleAfter(db: Database, event: StoredEvent, season?: SeasonRow): Promise<string> {
  const taken = season ? (await nightTitles(db, season.id)).map(({ title }) => title) : [];
  return nextTitle(event.settings.title, MAX_TITLE_LENGTH, taken);
}

const titled = <Row extends { title: string }>(rows: readonly Row[], title: string): Row | undefined =>
  rows.find((row) => nameKey(row.title) === nameKey(title));

/** With the rounds that it was opened with, though it may have been finished early. */
const settingsOf = ({ settings, roundsPlanned }: StoredEvent): EventSettings => ({
  ...settings,
  rounds: roundsPlanned ?? settings.rounds,
});

/** As it is stored, and without what an event overrides or a host can change afterwards. */
const comparable = ({ rounds, minutes, bot, settings }: EventSettings): unknown =>
  JSON.parse(JSON.stringify({ rounds, minutes, bot, ...settings, visibility: undefined }));

/** A co-host cannot name other hosts, and these acts would. */
async function requireFullHost(db: Database, event: StoredEvent, who: Credentials): Promise<void> {
  if ((await requireHost(db, event, who)).cohost) throw refusal("not-host", "own-event-only");
}

async function insertNight(db: Database, season: SeasonRow, event: string): Promise<void> {
  if ((await nightTitles(db, season.id)).length >= MAX_NIGHTS)
    throw refusal("limit", "nights-per-season", { limit: MAX_NIGHTS });
  await db.insertInto("season_nights").values({ event_id: event, season_id: season.id }).execute();
  await syncClubHosts(db, season.club_id);
}

/** The old event's token opens the new one too, so there is no new token that a lost answer could lose. */
async function passHostsOn(db: Database, old: StoredEvent, next: string): Promise<string> {
  await db.updateTable("events").set({ host_hash: old.hostHash }).where("id", "=", next).execute();
  for (const person of await hostsOf(db, old.id)) await addRole(db, next, person, { host: 1 });
  return next;
}
