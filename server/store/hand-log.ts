// The log of finished hands: the one way in which a hand and its wall become public.
import { type SelectQueryBuilder, sql } from "kysely";
import { at, range } from "../../shared/base/lists.ts";
import { ACTORS, type Actor, type Hand } from "../../shared/game/hand.ts";
import type { HandRecord, WallRecord } from "../../shared/game/record.ts";
import { handFromRecord } from "../../shared/game/recording.ts";
import type { PromisedOrigin } from "../../shared/wall/origin.ts";
import type { Database } from "./database.ts";
import type { HandNamesRow, HandRow, Schema, WallRow } from "./schema.ts";

export interface HandLogEntry {
  readonly seq: number;
  readonly gameId: string;
  /** Its place in that game, from 1. */
  readonly number: number;
  /** The same for all hands that were played on one board. */
  readonly wallId: string;
  /** Parsed only when asked for, so that a damaged hand stops no follower that has no use for it. */
  hand(): Hand<PromisedOrigin>;
  wall(): WallRecord;
}

const NUMBERED_AT_ONCE = 500;
const BY_INITIAL = new Map(ACTORS.map((actor) => [actor.charAt(0), actor]));

export const actorsOf = (initials: string): Actor[] =>
  [...initials].map((initial) => BY_INITIAL.get(initial) ?? "unknown");

/** Returns whether its wall is new: all tables of a duplicate event share one. */
export async function appendHand(db: Database, gameId: string, hand: HandRecord): Promise<boolean> {
  // Or a follower could find the hand before the rest of its rows.
  if (!db.isTransaction) throw new Error("A hand must be appended in a transaction");
  const { number, wall, players, actions, by, result, promise } = hand;
  const id = wall.board ? `${wall.board.event}/${wall.board.number}` : `${gameId}/${number}`;
  const known =
    wall.board && (await db.selectFrom("walls").select("id").where("id", "=", id).executeTakeFirst());
  if (!known) await db.insertInto("walls").values(wallRow(id, wall)).execute();
  await db
    .insertInto("hands")
    .values({
      game_id: gameId,
      number,
      wall_id: id,
      actions: actions.join("\n"),
      actors: by?.map((actor) => actor.charAt(0)).join("") ?? null,
      result: JSON.stringify(result),
      promise: promise ? JSON.stringify(promise) : null,
    })
    .execute();
  await db
    .insertInto("hand_names")
    .values({ game_id: gameId, number, players: JSON.stringify(players) })
    .execute();
  return !known;
}

/**
 * Numbers the hands that have been committed. A number taken with the hand could commit after a higher one, and a
 * cursor would skip it. These have no gaps, and appear in order.
 */
export async function numberNewHands(db: Database, reader: Database): Promise<void> {
  const hands = reader.selectFrom("hands").select(({ fn }) => fn.countAll().as("count"));
  // Hands that end meanwhile are left, or on a busy server this would never end.
  let waiting = Number((await hands.where("seq", "is", null).executeTakeFirstOrThrow()).count);
  while (waiting > 0) waiting -= (await numberSome(db)) || waiting;
}

function numberSome(db: Database): Promise<number> {
  return db.transaction().execute(async (db) => {
    // Writing the head first locks it.
    const head = await db
      .updateTable("log_head")
      .set((row) => ({ seq: row.ref("seq") }))
      .returning("seq")
      .executeTakeFirstOrThrow();
    const { rows } = await sql`
      update hands set seq = ${head.seq} + fresh.place
      from (select game_id, number, row_number() over (order by game_id, number) as place
        from (select game_id, number from hands where seq is null
          order by game_id, number limit ${NUMBERED_AT_ONCE}) as waiting) as fresh
      where hands.game_id = fresh.game_id and hands.number = fresh.number
      returning seq`.execute(db);
    await db
      .updateTable("log_head")
      .set({ seq: head.seq + rows.length })
      .execute();
    return rows.length;
  });
}

const damaged = (seq: unknown, cause: string): Error =>
  new Error(`the hand with seq ${seq} is damaged (${cause})`);

/** Every hand up to `last`, or it throws: a cursor must not pass one over. With `gameId`, only that game's hands. */
export async function readLog(
  db: Database,
  after: number,
  last: number,
  gameId?: string,
): Promise<HandLogEntry[]> {
  const rows = await selectHands(db)
    .innerJoin("games", "games.id", "hands.game_id")
    .select(["rules", "rules_version"])
    .where("seq", ">", after)
    .where("seq", "<=", last)
    .$if(gameId !== undefined, (hands) => hands.where("hands.game_id", "=", String(gameId)))
    .orderBy("seq")
    .execute();
  if (gameId === undefined && rows.length < last - after) {
    const missing = range(last - after, after + 1).find((seq, index) => Number(rows[index]?.seq) !== seq);
    throw damaged(missing, "one of its rows is missing");
  }
  return rows.map((row) => {
    const reading = <Part>(read: () => Part): Part => {
      try {
        return read();
      } catch (error) {
        throw damaged(row.seq, Object(error).message);
      }
    };
    const { game_id: id, rules, rules_version: rulesVersion } = row;
    return {
      seq: Number(row.seq),
      gameId: id,
      number: row.number,
      wallId: row.wall_id,
      hand: () =>
        reading(() => handFromRecord({ id, rules: JSON.parse(rules), rulesVersion }, recordOfRow(row))),
      wall: () => reading(() => wallOfRow(row)),
    };
  });
}

type WholeHandRow = HandRow & HandNamesRow & WallRow;

/** Hands with their walls and names, for `recordOfRow`. */
export function selectHands(
  db: Database,
): SelectQueryBuilder<Schema, "hands" | "hand_names" | "walls", WholeHandRow> {
  return db
    .selectFrom("hands")
    .innerJoin("walls", "walls.id", "hands.wall_id")
    .innerJoin("hand_names", (join) =>
      join.onRef("hand_names.game_id", "=", "hands.game_id").onRef("hand_names.number", "=", "hands.number"),
    )
    .selectAll(["hands", "walls"])
    .select("hand_names.players");
}

export function recordOfRow(row: WholeHandRow): HandRecord {
  return {
    number: row.number,
    players: JSON.parse(row.players),
    wall: wallOfRow(row),
    actions: row.actions.split("\n"),
    ...(row.actors && { by: actorsOf(row.actors) }),
    result: JSON.parse(row.result),
    ...(row.promise && { promise: JSON.parse(row.promise) }),
  };
}

function wallOfRow(row: WallRow): WallRecord {
  return {
    shuffle: JSON.parse(row.shuffle),
    ...(row.start && { start: row.start }),
    proofVersion: row.proof_version as WallRecord["proofVersion"],
    commitment: row.commitment,
    seed: row.seed,
    contributions: JSON.parse(row.contributions),
    ...(row.board && { board: JSON.parse(row.board) }),
    tiles: row.tiles,
    dice: JSON.parse(row.dice),
    piles: [row.pile1, row.pile2, row.pile3, row.pile4],
  };
}

function wallRow(id: string, { piles, ...wall }: WallRecord): WallRow {
  return {
    id,
    shuffle: JSON.stringify(wall.shuffle),
    proof_version: wall.proofVersion,
    commitment: wall.commitment,
    seed: wall.seed,
    contributions: JSON.stringify(wall.contributions),
    tiles: wall.tiles,
    dice: JSON.stringify(wall.dice),
    pile1: at(piles, 0),
    pile2: at(piles, 1),
    pile3: at(piles, 2),
    pile4: at(piles, 3),
    board: wall.board ? JSON.stringify(wall.board) : null,
    start: wall.start ?? null,
  };
}
