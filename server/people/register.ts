// Finding people, for the operator's commands.
import { nameKey } from "../../shared/base/plain-text.ts";
import type { Database } from "../store/database.ts";

export interface RegisteredPerson {
  readonly id: string;
  /** The present one first. */
  readonly names: readonly string[];
  readonly since: string;
}

/** Oldest first, hidden ones too. Someone who was erased has an empty name. */
export async function listPeople(db: Database): Promise<RegisteredPerson[]> {
  const rows = await db
    .selectFrom("people")
    .select(["id", "name", "former_names", "created_at"])
    .orderBy("created_at")
    .execute();
  return rows.map(({ id, name, former_names, created_at }) => ({
    id,
    names: [name, ...JSON.parse(former_names)],
    since: created_at,
  }));
}

export const wasCalled = ({ names }: RegisteredPerson, wanted: string): boolean =>
  names.some((name) => name && nameKey(name).includes(nameKey(wanted)));

/** One line, with enough to tell namesakes apart. */
export async function describePerson(
  db: Database,
  { id, names: [name, ...former], since }: RegisteredPerson,
): Promise<string> {
  const { games, last } = await db
    .selectFrom("person_games")
    .select(({ fn }) => [fn.countAll().as("games"), fn.max("started_at").as("last")])
    .where("person_id", "=", id)
    .executeTakeFirstOrThrow();
  const played = last ? `games ${games}, the last on ${last.slice(0, 10)}` : "no games";
  const formerly = former.length > 0 ? ` (formerly ${former.join(", ")})` : "";
  return `${id}  ${name || "erased already"}${formerly}  since ${since.slice(0, 10)}, ${played}`;
}
