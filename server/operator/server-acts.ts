// What an operator can do to rooms, events and the server as a whole.

import type { ServerNotice } from "../../shared/protocol/operator.ts";
import type { Openers } from "../../shared/protocol/operator-constants.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { accessOf } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import { appendToLog } from "../store/event-log.ts";
import { findEventPlace } from "../store/event-tables.ts";
import { lockEvent, requireLockedEvent, updateEvent } from "../store/events.ts";
import type { OperatorAct } from "./acts.ts";
import { findId, refOf } from "./refs.ts";
import { hasStakeIn } from "./stakes.ts";

/** Only notes it. The `Enforcer` of whichever server runs the room, now or after a crash, closes it. */
export const closeRoom =
  (ref: string): OperatorAct =>
  async (db, { operator, now }) => {
    if (await findId(db, "closed_rooms", ref)) return undefined;
    const id = await findId(db, "rooms", ref);
    const rooms = db.selectFrom("rooms").select("set_aside");
    const room = id && (await rooms.where("id", "=", id).executeTakeFirst());
    if (!id || !room) throw refusal("not-found", "no-such-room");
    if (operator && !room.set_aside && (await hasStakeIn(db, id, operator)))
      throw refusal("forbidden", "own-game");
    await db.insertInto("closed_rooms").values({ id }).execute();
    await logInEvent(db, id, now);
    return { act: "close-room", ref: refOf(id) };
  };

/** Closing a table whose game is over changes nothing in its event. */
async function logInEvent(db: Database, roomId: string, now: string): Promise<void> {
  const place = await findEventPlace(db, roomId);
  if (!place) return;
  const { id, round, table } = place;
  await lockEvent(db, id);
  const row = db.selectFrom("event_tables").select("finished").where("room_id", "=", roomId);
  if ((await row.executeTakeFirstOrThrow()).finished) return;
  await appendToLog(db, id, Date.parse(now), { type: "table-closed", round, table });
}

export const retitleEvent =
  (ref: string, title: string): OperatorAct =>
  async (db) => {
    const id = await findId(db, "events", ref);
    if (!id) throw refusal("not-found", "no-such-event");
    const event = await requireLockedEvent(db, id);
    if (event.settings.title === title) return undefined;
    await updateEvent(db, { ...event, settings: { ...event.settings, title } });
    return { act: "retitle-event", ref: refOf(id), replaced: event.settings.title, text: title };
  };

export async function readNotice(db: Database): Promise<ServerNotice | undefined> {
  const { notice, notice_at } = await db.selectFrom("server_settings").selectAll().executeTakeFirstOrThrow();
  return notice && notice_at ? { text: notice, postedAt: notice_at } : undefined;
}

/** Without a text it takes the notice down. */
export const setNotice =
  (text?: string): OperatorAct =>
  async (db, { now }) => {
    if ((await readNotice(db))?.text === text) return undefined;
    await db
      .updateTable("server_settings")
      .set({ notice: text ?? null, notice_at: text ? now : null })
      .execute();
    return { act: text ? "post-notice" : "remove-notice", text };
  };

export const setOpeners =
  (openers: Openers): OperatorAct =>
  async (db) => {
    if ((await accessOf(db)).openers === openers) return undefined;
    await db.updateTable("server_settings").set({ openers }).execute();
    return { act: `openers-${openers}` };
  };
