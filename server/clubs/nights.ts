import type { SelectQueryBuilder } from "kysely";
import { at, countWhere } from "../../shared/base/lists.ts";
import { type NightRow, nightResult } from "../../shared/contest/season.ts";
import type { Night } from "../../shared/protocol/clubs.ts";
import { VersionedCache } from "../base/versioned-cache.ts";
import { reportEvent } from "../events/report.ts";
import type { Database } from "../store/database.ts";
import { requireEvent } from "../store/events.ts";
import type { FollowerRunner } from "../store/follower.ts";
import type { Schema } from "../store/schema.ts";

const KEPT_NIGHTS = 1000;

/** All that a club needs of an event's report. */
export interface NightSummary {
  readonly night: Required<Night>;
  readonly season: string;
  /** Changes whenever anything here may have. */
  readonly version: string;
  readonly rows: readonly NightRow[];
}

type NightQuery = SelectQueryBuilder<Schema, "season_nights" | "seasons" | "events", object>;

/** Each night is summed up once for each change to it, so one in play does not have the others read again. */
export class Nights {
  readonly #db: Database;
  readonly #standings: FollowerRunner;
  readonly #summaries = new VersionedCache<Pick<NightSummary, "night" | "rows">>(KEPT_NIGHTS);

  constructor(reader: Database, standings: FollowerRunner) {
    this.#db = reader;
    this.#standings = standings;
  }

  ofSeason(season: string): Promise<NightSummary[]> {
    return this.#read((nights) => nights.where("season_id", "=", season));
  }

  /** Those opened last. */
  ofClub(club: string, limit: number): Promise<NightSummary[]> {
    return this.#read((nights) => nights.where("club_id", "=", club).limit(limit));
  }

  /** Oldest first, with those that have not begun at the end. */
  async #read(narrow: (nights: NightQuery) => NightQuery): Promise<NightSummary[]> {
    const follower = await this.#standings.caughtUp();
    const nights = this.#db
      .selectFrom("season_nights")
      .innerJoin("seasons", "seasons.id", "season_id")
      .innerJoin("events", "events.id", "event_id");
    const rows = await narrow(nights)
      .select(["events.id", "season_id", "changes"])
      .select(({ selectFrom }) =>
        selectFrom("event_payments")
          .select(({ fn }) => fn.sum("hands").as("hands"))
          .whereRef("event_payments.event_id", "=", "events.id")
          .as("hands"),
      )
      .orderBy("events.opened_at", "desc")
      .orderBy("events.id")
      .execute();
    const summaries: NightSummary[] = [];
    // One at a time, so that tables get their turn between two reports.
    for (const { id, season_id, changes, hands } of rows) {
      const version = `${id} ${follower} ${changes} ${hands}`;
      const summary = await this.#summaries.get(id, version, () => this.#summarise(id));
      summaries.push({ ...summary, season: season_id, version });
    }
    const order = ({ night }: NightSummary): string => `${Number(night.status === "coming")} ${night.at}`;
    return summaries.sort((a, b) => order(a).localeCompare(order(b)));
  }

  async #summarise(id: string): Promise<Pick<NightSummary, "night" | "rows">> {
    const event = await requireEvent(this.#db, id);
    const { title, played, status, standings } = await reportEvent(this.#db, event);
    const rows = standings.flatMap((standing) => {
      const { name, person, addedByHost } = at(event.people, standing.number);
      const result = nightResult(standing);
      return result ? { name, person, addedByHost, result } : [];
    });
    const [first] = played;
    const goingOn = first ? "playing" : "coming";
    const night = {
      eventId: id,
      title,
      at: first?.startedAt ?? event.openedAt,
      status: status === "finished" ? status : goingOn,
      players: first ? countWhere(rows, ({ result }) => result.place !== undefined) : standings.length,
    } as const;
    return { night, rows };
  }
}
