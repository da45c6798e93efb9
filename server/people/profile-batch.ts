import type { Compilable } from "kysely";
import type { GamePart } from "../../shared/protocol/people.ts";
import { type LuckSums, noLuck } from "../../shared/review/luck.ts";
import { type Company, noTotals, type Totals } from "../../shared/review/profile.ts";
import { letTablesPlay } from "../base/turns.ts";
import type { Database } from "../store/database.ts";
import type { PersonGameRow, RatingRow } from "../store/people-schema.ts";
import type { GameRow, Schema } from "../store/schema.ts";
import { NEW_SKILL } from "./rating.ts";

/** As stored for each person. */
export interface PersonTotals extends Record<Company | "all", Totals> {
  readonly luck: LuckSums;
  handShuffled: number;
}

export const noPersonTotals = (): PersonTotals => ({
  all: noTotals(),
  people: noTotals(),
  bots: noTotals(),
  luck: noLuck(),
  handShuffled: 0,
});

/** What is derived for the people of some games: read once, changed in memory, and written back together. */
export class ProfileBatch {
  readonly #db: Database;
  readonly #totals = new Map<string, PersonTotals>();
  readonly #ratings = new Map<string, RatingRow>();
  readonly #parts = new Map<string, GamePart>();
  readonly #changedGames = new Map<string, PersonGameRow>();
  readonly #changedRatings = new Set<string>();

  constructor(reader: Database) {
    this.#db = reader;
  }

  async read(people: readonly string[], games: readonly string[]): Promise<void> {
    const db = this.#db;
    const totals = db.selectFrom("person_totals").selectAll().where("person_id", "in", people);
    for (const row of await totals.execute()) {
      await letTablesPlay();
      this.#totals.set(row.person_id, JSON.parse(row.totals));
    }
    for (const row of await db.selectFrom("ratings").selectAll().where("person_id", "in", people).execute())
      this.#ratings.set(row.person_id, row);
    for (const row of await db.selectFrom("person_games").selectAll().where("game_id", "in", games).execute())
      this.#parts.set(`${row.game_id} ${row.person_id}`, JSON.parse(row.part));
  }

  /** To be changed in place. */
  totalsOf(person: string): PersonTotals {
    const totals = this.#totals.get(person) ?? noPersonTotals();
    this.#totals.set(person, totals);
    return totals;
  }

  partOf(person: string, game: GameRow): GamePart | undefined {
    return this.#parts.get(`${game.id} ${person}`);
  }

  setPart(person: string, game: GameRow, part: GamePart): void {
    this.#parts.set(`${game.id} ${person}`, part);
    this.#changedGames.set(`${game.id} ${person}`, {
      game_id: game.id,
      person_id: person,
      started_at: game.started_at,
      visibility: game.visibility,
      against: part.against,
      rated: Number(JSON.parse(game.rules).rated ?? false),
      place: part.place ?? null,
      part: JSON.stringify(part),
    });
  }

  ratingOf(person: string): RatingRow {
    return this.#ratings.get(person) ?? { person_id: person, ...NEW_SKILL, games: 0 };
  }

  setRating(rating: RatingRow): void {
    this.#ratings.set(rating.person_id, rating);
    this.#changedRatings.add(rating.person_id);
  }

  async writes(): Promise<Compilable[]> {
    const db = this.#db;
    const games = [...this.#changedGames.values()];
    const totals: Schema["person_totals"][] = [];
    // A batch can have 200 people, each with some kilobytes of totals.
    for (const person_id of new Set(games.map(({ person_id }) => person_id))) {
      await letTablesPlay();
      totals.push({ person_id, totals: JSON.stringify(this.totalsOf(person_id)) });
    }
    const ratings = [...this.#changedRatings].map((person) => this.ratingOf(person));
    if (games.length === 0) return [];
    const writes = [
      db
        .insertInto("person_games")
        .values(games)
        .onConflict((conflict) =>
          conflict
            .columns(["game_id", "person_id"])
            .doUpdateSet(({ ref }) => ({ place: ref("excluded.place"), part: ref("excluded.part") })),
        ),
      db
        .insertInto("person_totals")
        .values(totals)
        .onConflict((conflict) =>
          conflict.column("person_id").doUpdateSet(({ ref }) => ({ totals: ref("excluded.totals") })),
        ),
    ];
    if (ratings.length === 0) return writes;
    const rate = db
      .insertInto("ratings")
      .values(ratings)
      .onConflict((conflict) =>
        conflict.column("person_id").doUpdateSet(({ ref }) => ({
          mu: ref("excluded.mu"),
          sigma: ref("excluded.sigma"),
          games: ref("excluded.games"),
        })),
      );
    return [...writes, rate];
  }
}
