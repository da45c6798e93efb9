// Open rooms: who owns each, and its journal.

import { XipaiError } from "../../shared/base/errors.ts";
import { parseAction } from "../../shared/game/move.ts";
import { readActions, recordActions } from "../../shared/game/recording.ts";
import type { EventPlace } from "../../shared/protocol/table-view.ts";
import type { JournalEntry, SavedTable, Snapshot } from "../table/journal-entry.ts";
import type { Database } from "./database.ts";
import {
  closeEventTable,
  findEventPlace,
  lockEventsOf,
  readSealedGame,
  saveEventGame,
} from "./event-tables.ts";
import { publishGame, type Revealed, readGame } from "./games.ts";
import { handPersonRow, saveHandPeople } from "./hand-people.ts";
import { withRows } from "./many-rows.ts";
import { listingColumns } from "./room-listings.ts";
import type { RoomRow } from "./schema.ts";
import { readOrders, saveSubstitution } from "./table-orders.ts";
import { upgradeSnapshot } from "./upgrade-snapshot.ts";

/** The right to write a room's journal, from entry `seq` + 1 on. */
export type Lease = Pick<RoomRow, "id" | "epoch" | "seq">;

export interface SavedRoom extends SavedTable {
  /** Which table of an event it is. The table itself has only its terms. */
  readonly event?: EventPlace;
}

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
    .values({ ...room, ...lease, set_aside: 0, ...listingColumns(room.id, snapshot) })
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
    const leases = appends.map(({ id, epoch, seq, entries }) => [id, epoch, seq, entries.length]);
    const { rows } = await db.executeQuery(withRows<{ id: string }>(leases, advanceLeases));
    const accepted = new Set(rows.map(({ id }) => id));
    const owned = appends.filter(({ id }) => accepted.has(id));
    const publishing = owned.filter(({ entries }) =>
      entries.some(({ type }) => type === "game" || type === "closed" || type === "substitution"),
    );
    await lockEventsOf(
      db,
      publishing.map(({ id }) => id),
    );
    const journalRows: JournalRow[] = [];
    for (const append of owned) journalRows.push(...(await applyEntries(db, append, revealed)));
    if (journalRows.length > 0) await db.executeQuery(withRows(journalRows, insertEntries));
    return accepted;
  });
}

const advanceLeases = (values: string): string => `
  with batch (room, epoch, seq, added) as (values ${values})
  update rooms set seq = rooms.seq + cast(batch.added as integer) from batch
  where rooms.id = batch.room
    and rooms.epoch = cast(batch.epoch as integer) and rooms.seq = cast(batch.seq as integer)
  returning id`;

const insertEntries = (values: string): string =>
  `insert into journal (room_id, seq, entry) values ${values}`;

type JournalRow = readonly [roomId: string, seq: number, entry: string];

/** Does what the entries ask of the other tables, and returns the journal rows that are worth keeping. */
async function applyEntries(
  db: Database,
  { id, seq, entries }: Append,
  revealed: Revealed[],
): Promise<JournalRow[]> {
  for (const entry of entries) {
    if (entry.type === "closed") revealed.push(...((await closeEventTable(db, id)) ?? []));
    if (entry.type === "substitution") await saveSubstitution(db, id, entry);
    if (entry.type === "people") {
      const rows = entry.people.map((person) => handPersonRow(entry.gameId, person));
      await db.executeQuery(saveHandPeople(db, rows));
    }
    if (entry.type !== "game") continue;
    const { game, visibility, hand } = entry;
    revealed.push(
      ...((await saveEventGame(db, game, hand)) ??
        (await publishGame(db, game, visibility, hand ? [hand] : []))),
    );
  }
  // A snapshot makes all before it needless.
  const from = entries.findLastIndex(({ type }) => type === "snapshot" || type === "closed");
  const latest = entries[from];
  if (latest) await db.deleteFrom("journal").where("room_id", "=", id).execute();
  if (latest?.type === "closed") {
    await deleteRoom(db, id);
    return [];
  }
  if (latest?.type === "snapshot")
    await db.updateTable("rooms").set(listingColumns(id, latest.snapshot)).where("id", "=", id).execute();
  return entries.flatMap((entry, index) =>
    index < from || (entry.type !== "snapshot" && entry.type !== "action")
      ? []
      : [[id, seq + index + 1, JSON.stringify(entry)] as const],
  );
}

async function deleteRoom(db: Database, id: string): Promise<void> {
  await db.deleteFrom("rooms").where("id", "=", id).execute();
  await db.deleteFrom("chat_lines").where("channel", "=", id).execute();
}

/** Starts a new epoch, unless another owner is back or was first. From now on no older epoch can write. */
export function claimRoom(
  db: Database,
  { id, epoch }: Pick<RoomRow, "id" | "epoch">,
  owner: string,
): Promise<Lease | undefined> {
  return db
    .updateTable("rooms")
    .set({ owner, epoch: epoch + 1, set_aside: 0 })
    .where("id", "=", id)
    .where("epoch", "=", epoch)
    .where((row) => row("owner", "=", owner).or("owner", "not in", db.selectFrom("servers").select("id")))
    .returning(["id", "epoch", "seq"])
    .executeTakeFirst();
}

/**
 * A room that cannot run leaves the lobby. Its journal stays, and the next server to start tries it again.
 * An event's table is given up instead: its round cannot wait, and its boards will have been revealed by then.
 */
export function setRoomAside(db: Database, id: string): Promise<void> {
  return db.transaction().execute(async (db) => {
    await lockEventsOf(db, [id]);
    if (await closeEventTable(db, id)) await deleteRoom(db, id);
    else
      await db
        .updateTable("rooms")
        .set({ listed: 0, opened_by: "", set_aside: 1 })
        .where("id", "=", id)
        .execute();
  });
}

/** Closes a room that is set aside. Its journal goes unplayed, and its game keeps the hands that had ended. */
export function discardRoom(db: Database, id: string): Promise<void> {
  return db.transaction().execute(async (db) => {
    // Writing the row first keeps a server that is starting from taking it up.
    const rooms = db.updateTable("rooms").set((row) => ({ epoch: row("epoch", "+", 1) }));
    const room = await rooms
      .where("id", "=", id)
      .where("set_aside", "=", 1)
      .returning("listing")
      .executeTakeFirst();
    if (!room) return;
    const games = db.updateTable("games").set({ status: "abandoned" }).where("status", "=", "playing");
    await games.where("id", "=", JSON.parse(room.listing).gameId ?? "").execute();
    await db.deleteFrom("journal").where("room_id", "=", id).execute();
    await deleteRoom(db, id);
  });
}

export async function loadRoom(db: Database, { id, epoch }: Lease): Promise<SavedRoom> {
  const rows = await db
    .selectFrom("journal")
    .select("entry")
    .where("room_id", "=", id)
    .orderBy("seq")
    .execute();
  const [first, ...later] = rows.map(({ entry }): JournalEntry => JSON.parse(entry));
  if (first?.type !== "snapshot")
    throw new XipaiError("bad-record", "The journal does not start with a snapshot.");
  const snapshot = upgradeSnapshot(first.snapshot);
  const place = await findEventPlace(db, id);
  const event = place && { ...place, endsAt: snapshot.terms.endsAt };
  const { game } = snapshot;
  const orders = place && (await readOrders(db, { room_id: id }))[0]?.orders;
  if (!game) return { snapshot, epoch, event, orders };

  const moves = later.filter((entry) => entry.type === "action");
  const taken = moves.map(({ action, by = "unknown" }) => ({ ...parseAction(action), by }));
  const hand = game.hand && {
    ...game.hand,
    ...recordActions([...readActions(game.hand), ...taken]),
    reserves: moves.at(-1)?.reserves ?? game.hand.reserves,
  };
  const record = (await readSealedGame(db, game.id)) ?? (await readGame(db, game.id));
  return { snapshot: { ...snapshot, game: { ...game, hand } }, record, epoch, event, orders };
}

export function findRoom(
  db: Database,
  id: string,
): Promise<(Lease & Pick<RoomRow, "set_aside">) | undefined> {
  return db
    .selectFrom("rooms")
    .select(["id", "epoch", "seq", "set_aside"])
    .where("id", "=", id)
    .executeTakeFirst();
}

export async function countRooms(db: Database, openedBy?: string): Promise<number> {
  const rooms = db.selectFrom("rooms").select(({ fn }) => fn.countAll().as("count"));
  return Number(
    (await (openedBy ? rooms.where("opened_by", "=", openedBy) : rooms).executeTakeFirstOrThrow()).count,
  );
}
