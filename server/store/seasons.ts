// Seasons, and which events are their nights.
import { isId } from "../../shared/base/ids.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { SeasonRow } from "./club-schema.ts";
import { lockClub, requireOrganiser } from "./clubs.ts";
import type { Database } from "./database.ts";

export async function requireSeason(db: Database, id: string): Promise<SeasonRow> {
  const seasons = db.selectFrom("seasons").selectAll();
  const season = isId(id) && (await seasons.where("id", "=", id).executeTakeFirst());
  if (!season) throw refusal("not-found", "no-such-season");
  return season;
}

/** For an organiser of its club, which stays locked until the change is done. */
export function withOwnSeason<T>(
  db: Database,
  id: string,
  person: string,
  change: (db: Database, season: SeasonRow) => Promise<T>,
): Promise<T> {
  return db.transaction().execute(async (db) => {
    const { club_id } = await requireSeason(db, id);
    await lockClub(db, club_id);
    await requireOrganiser(db, club_id, person);
    return change(db, await requireSeason(db, id));
  });
}

/** Newest first. */
export function seasonsOf(db: Database, club: string): Promise<SeasonRow[]> {
  const seasons = db.selectFrom("seasons").selectAll().where("club_id", "=", club);
  return seasons.orderBy("opened_at", "desc").orderBy("id").execute();
}

export function seasonOfEvent(db: Database, event: string): Promise<SeasonRow | undefined> {
  return db
    .selectFrom("season_nights")
    .innerJoin("seasons", "seasons.id", "season_id")
    .selectAll("seasons")
    .where("event_id", "=", event)
    .executeTakeFirst();
}

export async function nightTitles(db: Database, season: string): Promise<{ id: string; title: string }[]> {
  const rows = await db
    .selectFrom("season_nights")
    .innerJoin("events", "events.id", "event_id")
    .select(["id", "settings"])
    .where("season_id", "=", season)
    .execute();
  return rows.map(({ id, settings }) => ({ id, title: JSON.parse(settings).title }));
}

export async function nextEventId(db: Database, event: string): Promise<string | undefined> {
  const links = db.selectFrom("next_events").select("next_id");
  return (await links.where("event_id", "=", event).executeTakeFirst())?.next_id;
}
