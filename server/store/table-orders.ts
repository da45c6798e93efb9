// What an event's hosts want of its tables. It is stored first, so a room that misses the word finds it later.
import { at } from "../../shared/base/lists.ts";
import type { Lineup, Substitution } from "../../shared/contest/lineup.ts";
import type { Player } from "../../shared/game/match.ts";
import type { TableOrders } from "../table/orders.ts";
import type { Database } from "./database.ts";
import { entrantAsOccupant, requireEvent, type StoredEvent } from "./events.ts";

export interface StoredOrders extends Omit<TableOrders, "substitutes"> {
  /** Until the table has seated them. `order` is the `version` in which each was given. */
  readonly substitutes: readonly { order: number; player: Player; number: number | null }[];
}

export interface RoomOrders {
  readonly roomId: string;
  readonly eventId: string;
  readonly orders: TableOrders;
}

/** Changes the orders of a round's tables that are still playing, or of one of them. With the event locked. */
export async function changeOrders(
  db: Database,
  event: StoredEvent,
  place: { round: number; table?: number },
  change: (orders: StoredOrders) => Partial<StoredOrders>,
): Promise<void> {
  const playing = db
    .selectFrom("event_tables")
    .select(["game_id", "orders"])
    .where((row) => row.and({ event_id: event.id, round: place.round, finished: 0 }));
  for (const row of await (place.table ? playing.where("number", "=", place.table) : playing).execute()) {
    const before: StoredOrders = row.orders
      ? JSON.parse(row.orders)
      : { version: 0, endsAt: at(event.rounds, place.round - 1).endsAt, substitutes: [] };
    const next = { ...before, version: before.version + 1 };
    const orders = JSON.stringify({ ...next, ...change(next) });
    await db.updateTable("event_tables").set({ orders }).where("game_id", "=", row.game_id).execute();
  }
}

/** For someone who has left, and must not get the seat by entering again. With the event locked. */
export async function callOffSubstitute(db: Database, event: StoredEvent, entrant: number): Promise<void> {
  const playing = db
    .selectFrom("event_tables")
    .select(["round", "number as table", "orders"])
    .where((row) => row.and({ event_id: event.id, finished: 0 }));
  for (const { orders, ...place } of await playing.execute()) {
    const { substitutes = [] }: Partial<StoredOrders> = JSON.parse(orders ?? "{}");
    const others = substitutes.filter(({ number }) => number !== entrant);
    if (others.length < substitutes.length)
      await changeOrders(db, event, place, () => ({ substitutes: others }));
  }
}

/** Of the tables of one event, server or room that are playing and have any. */
export async function readOrders(
  db: Database,
  of: { event_id: string } | { owner: string } | { room_id: string },
): Promise<RoomOrders[]> {
  const rows = await db
    .selectFrom("event_tables")
    .innerJoin("rooms", "rooms.id", "room_id")
    .select(["room_id", "event_id", "orders"])
    .where("orders", "is not", null)
    // As a literal, or SQLite would not use the partial index.
    .where((row) => row("finished", "=", row.lit(0)))
    .where((row) => row.and(of))
    .execute();
  const found: RoomOrders[] = [];
  for (const { room_id, event_id, orders } of rows) {
    const stored: StoredOrders = JSON.parse(String(orders));
    const substitutes = stored.substitutes.length > 0 ? await withOccupants(db, event_id, stored) : [];
    found.push({ roomId: room_id, eventId: event_id, orders: { ...stored, substitutes } });
  }
  return found;
}

/** Looked up each time, since a substitute may be renamed while they wait. */
async function withOccupants(
  db: Database,
  eventId: string,
  { substitutes }: StoredOrders,
): Promise<TableOrders["substitutes"]> {
  const event = await requireEvent(db, eventId);
  return substitutes.map((due) => ({ ...due, occupant: entrantAsOccupant(event, due.number, due.player) }));
}

/** A table has seated a substitute. With the event locked. */
export async function saveSubstitution(
  db: Database,
  roomId: string,
  { order, player, number, fromHand }: Omit<Substitution, "replaces"> & { order: number },
): Promise<void> {
  const row = await db
    .selectFrom("event_tables")
    .select(["players", "substitutions", "orders"])
    .where("room_id", "=", roomId)
    .executeTakeFirstOrThrow();
  const lineup: Lineup = JSON.parse(row.players);
  const orders: StoredOrders = JSON.parse(String(row.orders));
  const substitution: Substitution = { player, fromHand, number, replaces: lineup[player] ?? null };
  await db
    .updateTable("event_tables")
    .set({
      players: JSON.stringify(lineup.with(player, number)),
      substitutions: JSON.stringify([...JSON.parse(row.substitutions ?? "[]"), substitution]),
      orders: JSON.stringify({
        ...orders,
        substitutes: orders.substitutes.filter((due) => due.order !== order),
      }),
    })
    .where("room_id", "=", roomId)
    .execute();
}
