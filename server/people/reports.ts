import { isId } from "../../shared/base/ids.ts";
import { at } from "../../shared/base/lists.ts";
import { BOT_NAMES } from "../../shared/bots/names.ts";
import { PLAYERS } from "../../shared/game/match.ts";
import type {
  GamePart,
  GamePeople,
  HistoryPage,
  HistoryQuery,
  Leaderboard,
  PlaceInHand,
  Profile,
  Rating,
} from "../../shared/protocol/people.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { judgeLuck } from "../../shared/review/luck.ts";
import { statisticsOf } from "../../shared/review/profile.ts";
import { ALL_TAG } from "../audit/follower.ts";
import { inPeriod, nextPage, tagOf } from "../audit/game-filter.ts";
import type { Database } from "../store/database.ts";
import { type FollowerRunner, isBehind } from "../store/follower.ts";
import { summaryOf } from "../store/games.ts";
import { readHandPeople } from "../store/hand-people.ts";
import type { PersonRow, RatingRow } from "../store/people-schema.ts";
import { noPersonTotals, type PersonTotals } from "./profile-batch.ts";
import { botRating, isProvisional } from "./rating.ts";

const ratingOf = (row: Omit<RatingRow, "person_id">): Rating => ({
  rating: Math.round(row.mu),
  deviation: Math.round(row.sigma),
  games: row.games,
  provisional: isProvisional(row),
});

const maySee = (
  { id, hidden, erased }: Pick<PersonRow, "id" | "hidden" | "erased">,
  viewer?: string,
): boolean => !erased && (!hidden || id === viewer);

/** What the profiles' follower has found, as far as `viewer`, a person's id, may see it. */
export class PeopleReports {
  readonly #db: Database;
  readonly #profiles: FollowerRunner;
  readonly #audit: FollowerRunner;

  constructor(reader: Database, profiles: FollowerRunner, audit: FollowerRunner) {
    this.#db = reader;
    this.#profiles = profiles;
    this.#audit = audit;
  }

  async profile(id: string, viewer?: string): Promise<Profile> {
    const db = this.#db;
    const { name, created_at, hidden } = await this.#require(id, viewer);
    const version = await this.#profiles.caughtUp();
    const row = await db
      .selectFrom("person_totals")
      .select("totals")
      .where("person_id", "=", id)
      .executeTakeFirst();
    const rating = await db.selectFrom("ratings").selectAll().where("person_id", "=", id).executeTakeFirst();
    const { all, people, bots, luck, handShuffled }: PersonTotals = row
      ? JSON.parse(row.totals)
      : noPersonTotals();
    const isOwn = id === viewer;
    return {
      id,
      name,
      since: created_at,
      hidden: hidden === 1 || undefined,
      ...statisticsOf(all, isOwn),
      against: { people: statisticsOf(people, isOwn), bots: statisticsOf(bots, isOwn) },
      rating: rating && ratingOf(rating),
      luck: row && { ...judgeLuck(name, luck), handShuffled },
      catchingUp: isBehind(version) || undefined,
    };
  }

  /** Newest first. */
  async history(id: string, given: HistoryQuery, viewer?: string): Promise<HistoryPage> {
    const { against, rated, place, verdict, limit } = given;
    await this.#require(id, viewer);
    const tag = tagOf(given);
    if (!tag) return { games: [] };
    await Promise.all([this.#profiles.caughtUp(), this.#audit.caughtUp()]);
    let query = this.#db
      .selectFrom("person_games as own")
      .innerJoin("games", "games.id", "own.game_id")
      .leftJoin("game_tags as tags", (join) =>
        join.onRef("tags.game_id", "=", "own.game_id").on("tag", "=", tag),
      )
      .selectAll("games")
      .select(["verdict", "part", "rated"])
      .select((row) =>
        row
          .selectFrom("hand_names as first")
          .select("first.players")
          .whereRef("first.game_id", "=", "own.game_id")
          .where("number", "=", 1)
          .as("starters"),
      )
      .where("person_id", "=", id)
      .where(inPeriod(given, "own.started_at", "own.game_id"))
      .orderBy("own.started_at", "desc")
      .orderBy("own.game_id", "desc")
      .limit(limit + 1);
    if (id !== viewer) query = query.where("own.visibility", "=", "public");
    if (tag !== ALL_TAG) query = query.where("tag", "=", tag);
    if (verdict) query = query.where("verdict", "=", verdict);
    if (against) query = query.where("against", "=", against);
    if (rated !== undefined) query = query.where("rated", "=", Number(rated));
    if (place) query = query.where("place", "=", place);
    const rows = await query.execute();
    const games = rows.slice(0, limit).map((row) => ({
      // A rated game is between those who began it, though bots may have played it out.
      ...summaryOf({ ...row, players: (row.rated && row.starters) || row.players }),
      verdict: row.verdict ?? undefined,
      visibility: row.visibility,
      part: JSON.parse(row.part),
    }));
    return { games, next: nextPage(rows, limit) };
  }

  async gamePeople(gameId: string, viewer?: string): Promise<GamePeople> {
    if (!/^[\w-]+$/.test(gameId)) return { people: [], left: [] };
    await this.#profiles.caughtUp();
    const rows = await this.#db
      .selectFrom("person_games")
      .innerJoin("people", "people.id", "person_id")
      .select(["id", "name", "hidden", "erased", "part"])
      .where("game_id", "=", gameId)
      .orderBy("id")
      .execute();
    const all = rows.map((row) => ({ ...row, part: JSON.parse(row.part) as GamePart }));
    const seated = await readHandPeople(this.#db, [gameId]);
    const tables = this.#db.selectFrom("event_tables").select("round").where("game_id", "=", gameId);
    const playedBy = (person: string): PlaceInHand[] =>
      seated
        .filter(({ person_id }) => person_id === person)
        .map(({ number, player }) => ({ number, player: at(PLAYERS, player) }));
    return {
      people: all
        .filter((row) => maySee(row, viewer))
        .map(({ id, name, part }) => ({ id, name, ...part, played: playedBy(id) })),
      left: PLAYERS.filter((player) => all.some(({ part }) => part.left && part.player === player)),
      inEvent: (await tables.executeTakeFirst()) && true,
    };
  }

  /** `after` is how many to pass over. */
  async leaderboard(limit: number, after: number): Promise<Leaderboard> {
    await this.#profiles.caughtUp();
    const rows = await this.#db
      .selectFrom("ratings")
      // SQLite keeps the order of a cross join. Otherwise it reads all people, and sorts them.
      .crossJoin("people")
      .whereRef("people.id", "=", "person_id")
      .select(["id", "name", "mu", "sigma", "games"])
      .where("hidden", "=", 0)
      .where("erased", "=", 0)
      .orderBy("mu", "desc")
      .orderBy("person_id", "desc")
      .limit(limit + 1)
      .offset(after)
      .execute();
    return {
      people: rows.slice(0, limit).map(({ id, name, ...rating }) => ({ id, name, ...ratingOf(rating) })),
      bots: BOT_NAMES.map((bot) => ({ bot, rating: botRating(bot) })).reverse(),
      next: rows.length > limit ? after + limit : undefined,
    };
  }

  /** A hidden profile is refused in the same words as one that never was. */
  async #require(id: string, viewer?: string): Promise<PersonRow> {
    const people = this.#db.selectFrom("people").selectAll();
    const person = isId(id) && (await people.where("id", "=", id).executeTakeFirst());
    if (!person || !maySee(person, viewer)) throw refusal("not-found", "no-such-person");
    return person;
  }
}
