// Open rooms: who owns each, and its journal.

import { sql } from "kysely";
import { XipaiError } from "../../shared/base/errors.ts";
import type { RoomListing } from "../../shared/protocol/api.ts";
import {
  type JournalEntry,
  type SavedTable,
  SNAPSHOT_VERSION,
  type Snapshot,
} from "../table/journal-entry.ts";
import type { Database } from "./database.ts";
import { closeEventTable, readSealedGame, saveEventGame } from "./event-tables.ts";
import { publishGame, type Revealed, readGame } from "./games.ts";
import type { JournalRow, RoomRow } from "./schema.ts";

/** The right to write a room's journal, from entry `seq` + 1 on. */
export type Lease = Pick<RoomRow, "id" | "epoch" | "seq">;

export interface Append extends Lease {
  readonly entries: readonly JournalEntry[];
}

export async function insertRoom(
  db: Database,
  room: Pick<RoomRow, "id" | "owner" | "opened_by">,
  snapshot: Snapshot,
): Promise<Lease> {
  const lease = { id: room.id, epoch: 0, seq: 0 };
  await db
    .insertInto("rooms")
    .values({ ...room, ...lease, ...listingColumns(room.id, snapshot) })
    .execute();
  await db
    .insertInto("journal")
    .values({ room_id: room.id, seq: 0, entry: JSON.stringify({ type: "snapshot", snapshot }) })
    .execute();
  return lease;
}

/**
 * Appends to many journals in one transaction, each only if its epoch and sequence number still hold.
 * Returns the ids of the rooms for which they did. Walls that became public are added to `revealed`.
 */
export function appendAll(
  db: Database,
  appends: readonly Append[],
  revealed: Revealed[] = [],
): Promise<Set<string>> {
  return db.transaction().execute(async (db) => {
    const leases = appends.map(
      ({ id, epoch, seq, entries }) => sql`(${id}, ${epoch} + 0, ${seq} + 0, ${entries.length} + 0)`,
    );
    const { rows } = await sql<{ id: string }>`
      with batch (room, epoch, seq, added) as (values ${sql.join(leases)})
      update rooms set seq = batch.seq + batch.added from batch
      where rooms.id = batch.room and rooms.epoch = batch.epoch and rooms.seq = batch.seq
      returning id`.execute(db);
    const accepted = new Set(rows.map(({ id }) => id));
    const journalRows: JournalRow[] = [];
    for (const append of appends)
      if (accepted.has(append.id)) journalRows.push(...(await applyEntries(db, append, revealed)));
    if (journalRows.length > 0) await db.insertInto("journal").values(journalRows).execute();
    return accepted;
  });
}

/** Does what the entries ask of the other tables, and returns the journal rows that are worth keeping. */
async function applyEntries(
  db: Database,
  { id, seq, entries }: Append,
  revealed: Revealed[],
): Promise<JournalRow[]> {
  for (const entry of entries) {
    if (entry.type === "closed") revealed.push(...((await closeEventTable(db, id)) ?? []));
    if (entry.type !== "game") continue;
    const { game, visibility, hand, event } = entry;
    revealed.push(
      ...(await (event
        ? saveEventGame(db, event, game, hand)
        : publishGame(db, game, visibility, hand ? [hand] : []))),
    );
  }
  // A snapshot makes all before it needless.
  const from = entries.findLastIndex(({ type }) => type === "snapshot" || type === "closed");
  const latest = entries[from];
  if (latest) await db.deleteFrom("journal").where("room_id", "=", id).execute();
  if (latest?.type === "closed") {
    await db.deleteFrom("rooms").where("id", "=", id).execute();
    return [];
  }
  if (latest?.type === "snapshot")
    await db.updateTable("rooms").set(listingColumns(id, latest.snapshot)).where("id", "=", id).execute();
  return entries.flatMap((entry, index) =>
    index < from || entry.type === "game"
      ? []
      : [{ room_id: id, seq: seq + index + 1, entry: JSON.stringify(entry) }],
  );
}

/** Takes a room over, unless its owner is back or someone else has done so first. From now on its old owner can write nothing. */
export function claimRoom(
  db: Database,
  { id, epoch }: Pick<RoomRow, "id" | "epoch">,
  owner: string,
): Promise<Lease | undefined> {
  return db
    .updateTable("rooms")
    .set({ owner, epoch: epoch + 1 })
    .where("id", "=", id)
    .where("epoch", "=", epoch)
    .where("owner", "not in", db.selectFrom("servers").select("id"))
    .returning(["id", "epoch", "seq"])
    .executeTakeFirst();
}

/** For a room that its owner could not start: any server may now take it up. */
export async function disownRoom(db: Database, id: string): Promise<void> {
  await db.updateTable("rooms").set({ owner: "" }).where("id", "=", id).execute();
}

/**
 * A room that cannot run leaves the lobby. Its journal stays, and the next server to start tries it again.
 * An event's table is given up instead: its round cannot wait, and its boards will have been revealed by then.
 */
export function setRoomAside(db: Database, id: string): Promise<void> {
  return db.transaction().execute(async (db) => {
    if (await closeEventTable(db, id)) await db.deleteFrom("rooms").where("id", "=", id).execute();
    else await db.updateTable("rooms").set({ listed: 0, opened_by: "" }).where("id", "=", id).execute();
  });
}

export async function loadTable(db: Database, { id, epoch }: Lease): Promise<SavedTable> {
  const rows = await db
    .selectFrom("journal")
    .select("entry")
    .where("room_id", "=", id)
    .orderBy("seq")
    .execute();
  const [first, ...later] = rows.map(({ entry }): JournalEntry => JSON.parse(entry));
  if (first?.type !== "snapshot" || first.snapshot.version !== SNAPSHOT_VERSION)
    throw new XipaiError(
      "bad-record",
      "The journal does not start with a snapshot that this version can read.",
    );
  const { game } = first.snapshot;
  if (!game) return { snapshot: first.snapshot, epoch };

  const moves = later.filter((entry) => entry.type === "action");
  const hand = game.hand && {
    ...game.hand,
    actions: [...game.hand.actions, ...moves.map(({ action }) => action)],
    reserves: moves.at(-1)?.reserves ?? game.hand.reserves,
  };
  return {
    snapshot: { ...first.snapshot, game: { ...game, hand } },
    record: (await readSealedGame(db, game.id)) ?? (await readGame(db, game.id)),
    epoch,
  };
}

export function findRoom(db: Database, id: string): Promise<Lease | undefined> {
  return db.selectFrom("rooms").select(["id", "epoch", "seq"]).where("id", "=", id).executeTakeFirst();
}

export async function countRooms(db: Database, openedBy?: string): Promise<number> {
  const rooms = db.selectFrom("rooms").select(({ fn }) => fn.countAll().as("count"));
  return Number(
    (await (openedBy ? rooms.where("opened_by", "=", openedBy) : rooms).executeTakeFirstOrThrow()).count,
  );
}

/** The rooms with these ids or, without any, the public ones, those still waiting for players first. */
export async function listRooms(
  db: Database,
  limit: number,
  ids?: readonly string[],
): Promise<RoomListing[]> {
  const rooms = db.selectFrom("rooms").select("listing").orderBy("listed", "desc").orderBy("id").limit(limit);
  const rows = await (ids ? rooms.where("id", "in", ids) : rooms.where("listed", ">", 0)).execute();
  return rows.map(({ listing }) => JSON.parse(listing));
}

function listingColumns(
  roomId: string,
  { settings, chairs, game }: Snapshot,
): Pick<RoomRow, "listed" | "listing"> {
  const occupants = chairs.occupants.filter((occupant) => occupant !== null);
  const phase = game ? (game.finished ? "finished" : "playing") : "waiting";
  const people = occupants.filter(({ tokenHash }) => tokenHash).length;
  const listing: RoomListing = { roomId, phase, settings, names: occupants.map(({ name }) => name), people };
  const rank = { waiting: 2, playing: 1, finished: 0 }[phase];
  return { listed: settings.visibility === "public" ? rank : 0, listing: JSON.stringify(listing) };
}
