import type { XipaiError } from "../../shared/base/errors.ts";
import { banRefusal } from "./access.ts";
import type { Database } from "./database.ts";

/** Who is banned, kept in memory, since a room must answer a join at once. */
export class BanList {
  readonly #reader: Database;
  #reasons = new Map<string, string | null>();

  constructor(reader: Database) {
    this.#reader = reader;
  }

  refusalFor(person = ""): XipaiError | undefined {
    const reason = this.#reasons.get(person);
    return reason === undefined ? undefined : banRefusal(reason);
  }

  /** Gives whether anyone is newly banned. */
  async reload(): Promise<boolean> {
    const rows = await this.#reader.selectFrom("bans").select(["person_id", "reason"]).execute();
    const anyNew = rows.some(({ person_id }) => !this.#reasons.has(person_id));
    this.#reasons = new Map(rows.map(({ person_id, reason }) => [person_id, reason]));
    return anyNew;
  }

  /** Comes before a reason is told, since a name in it may have been erased. */
  async refreshReason(person = ""): Promise<void> {
    if (!this.#reasons.has(person)) return;
    const bans = this.#reader.selectFrom("bans").select("reason");
    const ban = await bans.where("person_id", "=", person).executeTakeFirst();
    if (this.#reasons.has(person)) this.#reasons.set(person, ban?.reason ?? null);
  }
}
