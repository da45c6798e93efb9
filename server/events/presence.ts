import type { Clock } from "../base/clock.ts";
import type { Database } from "../store/database.ts";

/** A browser lets a tab in the background ask only once a minute. */
const PRESENT_MS = 90_000;
const NOTED_EVERY_MS = 20_000;
const GATHER_MS = 1500;

interface Sighting {
  readonly event_id: string;
  readonly number: number;
}

/** Who has asked for their event's report lately, on any server. Sightings are stored together, and seldom. */
export class Presence {
  readonly #db: Database;
  readonly #reader: Database;
  readonly #clock: Clock;
  /** When each was last noted, oldest first. */
  readonly #noted = new Map<string, number>();
  #unstored: Sighting[] = [];

  constructor({ db, reader, clock }: { db: Database; reader: Database; clock: Clock }) {
    this.#db = db;
    this.#reader = reader;
    this.#clock = clock;
  }

  saw(eventId: string, number: number | undefined): void {
    if (number === undefined) return;
    const now = this.#clock.now();
    for (const [key, time] of this.#noted) {
      if (time > now - NOTED_EVERY_MS) break;
      this.#noted.delete(key);
    }
    const key = `${eventId} ${number}`;
    if (this.#noted.has(key)) return;
    this.#noted.set(key, now);
    // One that cannot be stored is made good by the next.
    if (this.#unstored.length === 0) this.#clock.after(GATHER_MS, () => void this.#store().catch(() => {}));
    this.#unstored.push({ event_id: eventId, number });
  }

  async present(eventId: string): Promise<number[]> {
    const unstored = this.#unstored.filter(({ event_id }) => event_id === eventId);
    const stored = await this.#reader
      .selectFrom("event_presence")
      .select("number")
      .where("event_id", "=", eventId)
      .where("seen_at", ">", this.#since())
      .execute();
    return [...unstored, ...stored].map(({ number }) => number);
  }

  async #store(): Promise<void> {
    const seen_at = new Date(this.#clock.date()).toISOString();
    const rows = this.#unstored.map((sighting) => ({ ...sighting, seen_at }));
    this.#unstored = [];
    await this.#db
      .insertInto("event_presence")
      .values(rows)
      .onConflict((conflict) => conflict.columns(["event_id", "number"]).doUpdateSet({ seen_at }))
      .execute();
    await this.#db.deleteFrom("event_presence").where("seen_at", "<=", this.#since()).execute();
  }

  #since(): string {
    return new Date(this.#clock.date() - PRESENT_MS).toISOString();
  }
}
