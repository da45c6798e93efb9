// What the operators have decided about who may do what.

import type { XipaiError } from "../../shared/base/errors.ts";
import { isId } from "../../shared/base/ids.ts";
import type { Access } from "../../shared/protocol/operator.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Database } from "./database.ts";
import { hostsOf } from "./event-people.ts";

async function isIn(db: Database, table: "operators" | "named_members", person: string): Promise<boolean> {
  const row = await db
    .selectFrom(table)
    .select("person_id")
    .where("person_id", "=", person)
    .executeTakeFirst();
  return row !== undefined;
}

export const isOperator = (db: Database, person: string): Promise<boolean> => isIn(db, "operators", person);

/** Anyone might found a club while the server is open, so only a recognised one counts. */
async function isMember(db: Database, person: string): Promise<boolean> {
  const clubs = db
    .selectFrom("club_members")
    .innerJoin("recognised_clubs", "recognised_clubs.club_id", "club_members.club_id")
    .select("person_id")
    .where("person_id", "=", person);
  return (await isIn(db, "named_members", person)) || (await clubs.executeTakeFirst()) !== undefined;
}

export async function accessOf(db: Database, person?: string): Promise<Access> {
  const { openers } = await db.selectFrom("server_settings").select("openers").executeTakeFirstOrThrow();
  if (!person) return { openers, mayOpen: openers === "anyone", operator: false };
  const operator = await isOperator(db, person);
  const mayOpen = openers === "anyone" || operator || (await isMember(db, person));
  return { openers, mayOpen, operator };
}

/** Comes before a room, an event or a club is opened. */
export async function requireMayOpen(db: Database, person?: string): Promise<void> {
  if (!(await accessOf(db, person)).mayOpen) throw refusal("forbidden", "members-only");
}

export const banRefusal = (reason: string | null): XipaiError =>
  refusal("forbidden", "banned", reason ? { why: reason } : {});

export async function refuseIfBanned(db: Database, person: string): Promise<void> {
  const ban = await db.selectFrom("bans").select("reason").where("person_id", "=", person).executeTakeFirst();
  if (ban) throw banRefusal(ban.reason);
}

/** For the host's token, which does not say which host holds it. */
export async function refuseIfHostBanned(db: Database, eventId: string): Promise<void> {
  for (const host of await hostsOf(db, eventId)) await refuseIfBanned(db, host);
}

/** For a room that is not there. */
export async function whyRoomIsGone(db: Database, roomId: string): Promise<XipaiError> {
  const closings = db.selectFrom("closed_rooms").select("id").where("id", "=", roomId);
  const wasClosed = isId(roomId) && (await closings.executeTakeFirst());
  return refusal("not-found", wasClosed ? "closed-by-operator" : "no-such-room");
}

/** Until the transaction ends. It comes before any lock on a person, an event or a chat. Gives the last act's number. */
export async function lockSettings(db: Database): Promise<number> {
  const settings = db.updateTable("server_settings").set((row) => ({ acts: row.ref("acts") }));
  return (await settings.returning("acts").executeTakeFirstOrThrow()).acts;
}
