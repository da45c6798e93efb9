import type { Account, DeviceLink, Identity, PersonChange } from "../../shared/protocol/people.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Caller } from "../base/caller.ts";
import type { Clock } from "../base/clock.ts";
import { checkLimits, type Limits, RateLimits } from "../base/limits.ts";
import { digest, randomHex, systemEntropy, unguessable } from "../base/secrets.ts";
import { banRefusal, refuseIfBanned } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import { eventsOfPerson } from "../store/event-people.ts";
import { lockLimit } from "../store/limit-lock.ts";
import type { PersonRow } from "../store/people-schema.ts";
import { roomsOfPerson } from "../store/room-listings.ts";
import { codeHash, newCode } from "./codes.ts";
import { signedIn, signOutDevices } from "./devices.ts";

export interface AccountServices {
  readonly db: Database;
  readonly reader: Database;
  readonly clock: Clock;
  readonly limits: Limits;
}

const KEY_BYTES = 32;
const LINK_GROUPS = 4;
const RECOVERY_GROUPS = 7;
const FORMER_NAMES = 10;
const LINK_SECONDS = 600;
/** One more signs out the one that has gone unused for longest, so that recovery always works. */
const MAX_DEVICES = 20;

/** As stored, once the person has taken that name. */
export function formerNamesAfter(before: PersonRow, name: string): string {
  const former = new Set<string>([before.name, ...JSON.parse(before.former_names)]);
  former.delete(name);
  return JSON.stringify([...former].slice(0, FORMER_NAMES));
}

/** People, and the keys and codes by which a device acts as one. Those are kept only as hashes. */
export class Accounts {
  readonly #services: AccountServices;
  readonly #newPeople: RateLimits;
  readonly #wrongCodes: RateLimits;
  readonly #wrongKeys: RateLimits;

  constructor(services: AccountServices) {
    const { peoplePerAddress, guessesPerAddress } = services.limits;
    this.#services = services;
    this.#newPeople = new RateLimits(peoplePerAddress / 3600, peoplePerAddress);
    this.#wrongCodes = new RateLimits(guessesPerAddress / 60, guessesPerAddress);
    this.#wrongKeys = new RateLimits(guessesPerAddress / 60, guessesPerAddress);
  }

  async create({ name, device }: { name: string; device?: string }, address: string): Promise<Identity> {
    const { db, limits } = this.#services;
    checkLimits(limits, { name });
    if (!this.#newPeople.of(address).allows())
      throw refusal("limit", "people-per-address", { limit: limits.peoplePerAddress });
    const id = unguessable(systemEntropy);
    return db.transaction().execute(async (db) => {
      await db
        .insertInto("people")
        .values({ id, name, former_names: "[]", created_at: this.#now(), hidden: 0, erased: 0 })
        .execute();
      return { id, key: await this.#addDevice(db, id, device), name };
    });
  }

  /** A right key always works, or one guesser could lock out a whole club. A ban does not bind `exempt`. */
  async identify(key: string, address: string, exempt?: string): Promise<Caller> {
    const { db, reader, limits } = this.#services;
    const found = await reader
      .selectFrom("devices")
      .innerJoin("people", "people.id", "devices.person_id")
      .leftJoin("bans", "bans.person_id", "people.id")
      .select(["people.id", "name", "devices.id as device", "used_on", "bans.since as banned", "reason"])
      .where("key_hash", "=", digest(key))
      .where("erased", "=", 0)
      .executeTakeFirst();
    if (!found) {
      if (this.#wrongKeys.of(address).allows()) throw refusal("unauthorized", "unknown-key");
      throw refusal("limit", "guesses-per-address", { limit: limits.guessesPerAddress });
    }
    const { used_on, banned, reason, ...caller } = found;
    if (banned && caller.id !== exempt) throw banRefusal(reason);
    const today = this.#today();
    // The next request tries again, and this one need not wait for a store that is failing.
    if (used_on !== today)
      db.updateTable("devices")
        .set({ used_on: today })
        .where("id", "=", caller.device)
        .execute()
        .catch(() => {});
    return caller;
  }

  /** With the code of a link, which is then spent, or a recovery code, which is not. */
  async signIn({ code, device }: { code: string; device?: string }, address: string): Promise<Identity> {
    const { db, limits } = this.#services;
    const guesses = this.#wrongCodes.of(address);
    if (!guesses.allows()) throw refusal("limit", "guesses-per-address", { limit: limits.guessesPerAddress });
    const hash = codeHash(code);
    return db.transaction().execute(async (db) => {
      const link = await db
        .deleteFrom("device_links")
        .where("code_hash", "=", hash)
        .where("expires_at", ">", this.#now())
        .returning("person_id")
        .executeTakeFirst();
      const people = db.selectFrom("people").select(["id", "name"]).where("erased", "=", 0);
      const person = await (link
        ? people.where("id", "=", link.person_id)
        : people.where("recovery_hash", "=", hash)
      ).executeTakeFirst();
      if (!person) throw refusal("unauthorized", "unknown-code");
      guesses.refund();
      await refuseIfBanned(db, person.id);
      return { ...person, key: await this.#addDevice(db, person.id, device) };
    });
  }

  async account({ id, device }: Caller, events?: number): Promise<Account> {
    const { reader } = this.#services;
    const person = await this.#read(id);
    const devices = await signedIn(reader, id).selectAll().orderBy("added_at").execute();
    return {
      id,
      name: person.name,
      formerNames: JSON.parse(person.former_names),
      hidden: person.hidden === 1,
      hasRecoveryCode: person.recovery_hash !== null,
      devices: devices.map((row) => ({
        id: row.id,
        label: row.label ?? undefined,
        addedAt: row.added_at,
        usedOn: row.used_on,
        current: row.id === device,
      })),
      rooms: await roomsOfPerson(reader, id, "seated"),
      events: await eventsOfPerson(reader, id, events),
    };
  }

  /** Games keep the name under which they were played. */
  async change(id: string, { name, hidden }: PersonChange): Promise<void> {
    checkLimits(this.#services.limits, { name });
    if (hidden !== undefined) await this.#update(id, { hidden: Number(hidden) });
    if (name === undefined) return;
    await this.#update(id, { name, former_names: formerNamesAfter(await this.#read(id), name) });
  }

  /** Replaces any earlier one. */
  async newLink(id: string): Promise<DeviceLink> {
    const code = newCode(LINK_GROUPS);
    const link = { code_hash: codeHash(code), expires_at: this.#now(1000 * LINK_SECONDS) };
    await this.#services.db
      .insertInto("device_links")
      .values({ person_id: id, ...link })
      .onConflict((conflict) => conflict.column("person_id").doUpdateSet(link))
      .execute();
    return { code, seconds: LINK_SECONDS };
  }

  /** Replaces any earlier one. */
  async newRecoveryCode(id: string): Promise<{ code: string }> {
    const code = newCode(RECOVERY_GROUPS);
    await this.#update(id, { recovery_hash: codeHash(code) });
    return { code };
  }

  signOut(id: string, device: string): Promise<void> {
    return this.#services.db.transaction().execute(async (db) => {
      const own = await signedIn(db, id).select("id").execute();
      if (!own.some((other) => other.id === device)) throw refusal("not-found", "no-such-device");
      await signOutDevices(db, id, [device]);
    });
  }

  #read(id: string): Promise<PersonRow> {
    return this.#services.reader
      .selectFrom("people")
      .selectAll()
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
  }

  async #update(id: string, change: Partial<PersonRow>): Promise<void> {
    await this.#services.db
      .updateTable("people")
      .set(change)
      .where("id", "=", id)
      .where("erased", "=", 0)
      .execute();
  }

  async #addDevice(db: Database, person: string, label?: string): Promise<string> {
    await lockLimit(db, `devices of ${person}`);
    const known = await signedIn(db, person)
      .select("id")
      .orderBy("used_on", "desc")
      .orderBy("added_at", "desc")
      .execute();
    const surplus = known.slice(MAX_DEVICES - 1).map(({ id }) => id);
    if (surplus.length > 0) await signOutDevices(db, person, surplus);
    const key = randomHex(systemEntropy, KEY_BYTES);
    await db
      .insertInto("devices")
      .values({
        id: unguessable(systemEntropy),
        person_id: person,
        key_hash: digest(key),
        label: label ?? null,
        added_at: this.#now(),
        used_on: this.#today(),
      })
      .execute();
    return key;
  }

  #now(later = 0): string {
    return new Date(this.#services.clock.date() + later).toISOString();
  }

  #today(): string {
    return this.#now().slice(0, "2026-03-01".length);
  }
}
