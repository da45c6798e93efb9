import type { Logger } from "pino";
import { Poller } from "../base/poller.ts";
import type { RoomRunner } from "../rooms/room-runner.ts";
import type { TableRoom } from "../rooms/table-room.ts";
import type { Database } from "../store/database.ts";
import { roomsOfPerson } from "../store/room-listings.ts";
import { beginErasure, eraseStoredNames } from "./erasure.ts";

export interface RevocationServices {
  readonly db: Database;
  readonly reader: Database;
  readonly runner: RoomRunner;
  readonly logger: Logger;
}

/** By then every server has looked, or has been taken for dead, and requests that were under way have ended. */
const SETTLED_MS = 30_000;

/** Tells this server's rooms of sign-outs and erasures. Another server or a command may have made them, so it polls. */
export class Revocations extends Poller {
  readonly #services: RevocationServices;
  /** The pending erasures that this server has carried out. */
  readonly #erased = new Set<string>();

  constructor(services: RevocationServices) {
    super(services.logger, "cannot apply sign-outs and erasures yet");
    this.#services = services;
  }

  /** Resolves once nothing that is stored, and no room of this server, has the person's name. */
  async erase(person: string): Promise<void> {
    await beginErasure(this.#services.db, person);
    await this.apply();
  }

  protected async pass(): Promise<void> {
    const { db, reader, runner } = this.#services;
    const settled = new Date(Date.now() - SETTLED_MS).toISOString();
    const signedOut = reader
      .selectFrom("devices")
      .select(["id", "signed_out_at"])
      .where("signed_out_at", ">", "");
    const devices = await signedOut.execute();
    const erasures = await reader.selectFrom("pending_erasures").selectAll().execute();
    for (const person of this.#erased)
      if (!erasures.some(({ person_id }) => person_id === person)) this.#erased.delete(person);
    if (devices.length + erasures.length === 0) return;

    const rooms = await runner.rooms();
    const ids = new Set(devices.map(({ id }) => id));
    for (const room of rooms.values()) room.dropDevices(ids);
    if (devices.some(({ signed_out_at }) => String(signed_out_at) < settled))
      await db.deleteFrom("devices").where("signed_out_at", "<", settled).execute();

    const failures: unknown[] = [];
    for (const { person_id, asked_at } of erasures)
      await this.#carryOut(person_id, asked_at < settled, rooms).catch((error: unknown) =>
        failures.push(error),
      );
    if (failures.length > 0) throw failures[0];
  }

  async #carryOut(person: string, isSettled: boolean, rooms: ReadonlyMap<string, TableRoom>): Promise<void> {
    const { db, reader } = this.#services;
    const lines = reader.selectFrom("chat_lines").select("channel").distinct();
    const spoke = await lines.where("person_id", "=", person).execute();
    const named = await roomsOfPerson(reader, person, "named");
    await Promise.all([...rooms.values()].map((room) => room.erase(person)));
    // A room that is running nowhere can write nothing, but will have to be told when it runs again.
    const isLast = isSettled && (await roomsOfPerson(reader, person, "named")).length === 0;
    if (this.#erased.has(person) && !isLast) return;
    await eraseStoredNames(db, person);
    this.#erased.add(person);
    for (const id of [...spoke.map(({ channel }) => channel), ...named.map(({ roomId }) => roomId)])
      rooms.get(id)?.chatChanged();
    if (isLast) await db.deleteFrom("pending_erasures").where("person_id", "=", person).execute();
  }
}
