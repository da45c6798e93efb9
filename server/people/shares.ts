// One hand under a link of its own, which does not lead to its game.
import { isId } from "../../shared/base/ids.ts";
import { at } from "../../shared/base/lists.ts";
import { UNNAMED_SEATS } from "../../shared/game/hand.ts";
import { handFromRecord } from "../../shared/game/recording.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Reveals, SharedHand } from "../../shared/protocol/shares.ts";
import { systemEntropy, unguessable } from "../base/secrets.ts";
import type { Database } from "../store/database.ts";
import { readGame } from "../store/games.ts";

/** The same choice for the same hand gives the same id. */
export async function shareHand(
  db: Database,
  gameId: string,
  number: number,
  reveals: Reveals,
): Promise<string> {
  const share = { game_id: gameId, number, reveals };
  const { id } = await db
    .insertInto("shares")
    .values({ id: unguessable(systemEntropy), ...share })
    .onConflict((conflict) => conflict.columns(["game_id", "number", "reveals"]).doUpdateSet({ reveals }))
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}

export async function readShare(db: Database, id: string): Promise<SharedHand> {
  const share =
    isId(id) && (await db.selectFrom("shares").selectAll().where("id", "=", id).executeTakeFirst());
  const game = share && (await readGame(db, share.game_id));
  if (!share || !game) throw refusal("not-found", "no-such-share");
  const record = at(game.hands, share.number - 1);
  const { rules, seats, wall, actions, result } = handFromRecord(game, record);
  return {
    hand: {
      rules,
      seats: share.reveals === "hand" ? UNNAMED_SEATS : seats,
      // Its real origin names the game.
      wall: { tiles: wall.tiles, dice: wall.dice, origin: { kind: "imported" } },
      actions,
      result,
    },
    game: share.reveals === "game" ? { id: game.id, number: record.number } : undefined,
  };
}
