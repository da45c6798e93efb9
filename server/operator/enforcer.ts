import type { Logger } from "pino";
import type { ActName } from "../../shared/protocol/operator.ts";
import type { Clock } from "../base/clock.ts";
import { Poller } from "../base/poller.ts";
import { renameEverywhere } from "../people/stored-names.ts";
import type { RoomRunner } from "../rooms/room-runner.ts";
import type { TableRoom } from "../rooms/table-room.ts";
import type { BanList } from "../store/ban-list.ts";
import type { Database } from "../store/database.ts";
import type { PendingRenamingRow } from "../store/operator-schema.ts";
import { discardRoom } from "../store/rooms.ts";
import type { Renaming } from "../table/renaming.ts";

export interface EnforcerServices {
  readonly db: Database;
  readonly reader: Database;
  readonly clock: Clock;
  readonly runner: RoomRunner;
  readonly logger: Logger;
  /** Shared with this server's rooms, which ask it at each join. */
  readonly bans: BanList;
}

/** By then every server has looked, and the rooms of any that died are running elsewhere. */
const SETTLED_MS = 30_000;
const ABOUT_BANS: readonly ActName[] = ["ban", "unban", "erase"];

const renamingOf = ({ person_id, replaced, name }: PendingRenamingRow): Renaming =>
  person_id ? { person: person_id, to: name } : { from: String(replaced), to: name };

/** Brings the operators' acts to this server's rooms. Another server may have taken them, so it polls. */
export class Enforcer extends Poller {
  readonly #services: EnforcerServices;
  /** When this server first carried out each renaming that is still pending. */
  readonly #renamedAt = new Map<number, number>();
  /** The last act that needs nothing more of this server. */
  #doneUpTo = 0;
  /** The last act of which `bans` is known to take account. */
  #bansUpTo: number | undefined;

  constructor(services: EnforcerServices) {
    super(services.logger, "cannot apply the operators' acts yet");
    this.#services = services;
  }

  protected async pass(): Promise<void> {
    const { reader, runner, bans } = this.#services;
    const { acts } = await reader.selectFrom("server_settings").select("acts").executeTakeFirstOrThrow();
    if (acts === this.#doneUpTo) return;
    const rooms = await runner.rooms();
    if ((await this.#bansMayHaveChanged(acts)) && (await bans.reload()))
      for (const room of rooms.values()) room.dropBanned();
    this.#bansUpTo = acts;
    const pending = (await this.#closeRooms(rooms)) + (await this.#rename(rooms));
    if (pending === 0) this.#doneUpTo = acts;
  }

  async #bansMayHaveChanged(acts: number): Promise<boolean> {
    if (this.#bansUpTo === undefined) return true;
    const since = this.#services.reader
      .selectFrom("operator_log")
      .select("act")
      .where("number", ">", this.#bansUpTo);
    return (await since.where("number", "<=", acts).execute()).some(({ act }) => ABOUT_BANS.includes(act));
  }

  /** Gives how many were still open. This server may yet take over one of those. */
  async #closeRooms(rooms: ReadonlyMap<string, TableRoom>): Promise<number> {
    const { db, reader } = this.#services;
    // From the open rooms, since the closed ones are kept for good.
    const closing = reader
      .selectFrom("rooms")
      .crossJoin("closed_rooms")
      .whereRef("rooms.id", "=", "closed_rooms.id");
    const rows = await closing.select(["rooms.id", "set_aside"]).execute();
    for (const { id, set_aside } of rows)
      await (set_aside ? discardRoom(db, id) : rooms.get(id)?.closeForOperator());
    return rows.length;
  }

  /** Each is done twice, since a room elsewhere may have written the old name after the first time. */
  async #rename(rooms: ReadonlyMap<string, TableRoom>): Promise<number> {
    const { db, reader, clock } = this.#services;
    const rows = await reader.selectFrom("pending_renamings").selectAll().orderBy("number").execute();
    for (const number of this.#renamedAt.keys())
      if (!rows.some((row) => row.number === number)) this.#renamedAt.delete(number);
    // Once one is done again, so are those after it, which it may have undone.
    let isDue = false;
    for (const row of rows) {
      const first = this.#renamedAt.get(row.number);
      const isLast = first !== undefined && clock.now() - first >= SETTLED_MS;
      isDue ||= first === undefined || isLast;
      if (!isDue) continue;
      const renaming = renamingOf(row);
      const inRooms = (): Promise<unknown> =>
        Promise.all([...rooms.values()].map((room) => room.rename(renaming)));
      for (const id of await renameEverywhere(db, reader, renaming, inRooms)) rooms.get(id)?.chatChanged();
      this.#renamedAt.set(row.number, first ?? clock.now());
      if (isLast) await db.deleteFrom("pending_renamings").where("number", "=", row.number).execute();
    }
    return rows.length;
  }
}
