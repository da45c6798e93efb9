// What an operator can do to a club.

import { refusal } from "../../shared/protocol/reasons.ts";
import type { Database } from "../store/database.ts";
import { requireSeason } from "../store/seasons.ts";
import type { OperatorAct } from "./acts.ts";
import { findId, refOf } from "./refs.ts";

async function requireClubId(db: Database, ref: string): Promise<string> {
  const id = await findId(db, "clubs", ref);
  if (!id) throw refusal("not-found", "no-such-club");
  return id;
}

export const renameClub =
  (ref: string, name: string): OperatorAct =>
  async (db) => {
    const id = await requireClubId(db, ref);
    const before = await db.selectFrom("clubs").select("name").where("id", "=", id).executeTakeFirstOrThrow();
    if (before.name === name) return undefined;
    await db.updateTable("clubs").set({ name }).where("id", "=", id).execute();
    return { act: "rename-club", ref: refOf(id), replaced: before.name, text: name };
  };

export const retitleSeason =
  (ref: string, title: string): OperatorAct =>
  async (db) => {
    const { id, title: replaced } = await requireSeason(db, (await findId(db, "seasons", ref)) ?? "");
    if (replaced === title) return undefined;
    await db.updateTable("seasons").set({ title }).where("id", "=", id).execute();
    return { act: "retitle-season", ref: refOf(id), replaced, text: title };
  };

/** A recognised club's members are the server's members. */
export const setRecognised =
  (ref: string, isRecognised: boolean): OperatorAct =>
  async (db) => {
    const club_id = await requireClubId(db, ref);
    const change = isRecognised
      ? db
          .insertInto("recognised_clubs")
          .values({ club_id })
          .onConflict((conflict) => conflict.doNothing())
          .returning("club_id")
      : db.deleteFrom("recognised_clubs").where("club_id", "=", club_id).returning("club_id");
    const act = isRecognised ? "recognise-club" : "unrecognise-club";
    return (await change.executeTakeFirst()) && { act, ref: refOf(club_id) };
  };
