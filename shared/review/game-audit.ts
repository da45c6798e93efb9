// The audit of hands that were played: their walls as a series, and their players' luck.

import { judgeSeries, type SeriesVerdict } from "../audit/series-verdict.ts";
import { type AuditedWall, Series } from "../audit/totals.ts";
import type { WallVerdict } from "../audit/wall-verdict.ts";
import { XipaiError } from "../base/errors.ts";
import { asTheyLay, lastState } from "../game/as-they-lay.ts";
import type { Deal } from "../game/hand.ts";
import { PLAYERS, seatOf } from "../game/match.ts";
import { momentsOf } from "../game/moments.ts";
import type { GameRecord, HandRecord } from "../game/record.ts";
import { handFromRecord } from "../game/recording.ts";
import type { HandState } from "../game/state.ts";
import { parseTiles } from "../tiles/notation.ts";
import { Luck, type LuckVerdict } from "./luck.ts";

export interface GameAudit {
  readonly walls: readonly WallVerdict[];
  /** Absent until a hand has ended. */
  readonly series?: SeriesVerdict;
  readonly luck?: LuckVerdict;
}

/** `last` is the hand's last state, if it is known. */
export function auditedWall({ wall, rules }: Pick<Deal, "wall" | "rules">, last?: HandState): AuditedWall {
  // Duplicate rules throw no dice.
  return { tiles: wall.tiles, dice: rules.duplicate ? undefined : wall.dice, lay: last && asTheyLay(last) };
}

export type GameTerms = Pick<GameRecord, "id" | "rules" | "rulesVersion">;

/** A hand's wall, with its play counted toward `luck`. It has no `lay` if the moves break the rules. */
export function readHand(game: GameTerms, record: HandRecord, luck?: Pick<Luck, "add">): AuditedWall {
  try {
    const hand = handFromRecord(game, record);
    if (!luck) return auditedWall(hand, lastState(hand));
    const moments = momentsOf(hand);
    luck.add(
      hand,
      moments,
      PLAYERS.map((player) => seatOf(player, record.number)),
    );
    return auditedWall(hand, moments.at(-1)?.state);
  } catch (error) {
    // Saying what is wrong is for `verify`. The wall can be audited all the same.
    if (!(error instanceof XipaiError)) throw error;
    return {
      tiles: parseTiles(record.wall.tiles),
      dice: game.rules.duplicate ? undefined : record.wall.dice,
    };
  }
}

export function auditGame(game: GameRecord): GameAudit {
  const [series, luck] = [new Series(), new Luck()];
  const walls = game.hands.map((hand) => series.add(readHand(game, hand, luck)));
  return { walls, series: walls.length > 0 ? judgeSeries(series.totals) : undefined, luck: luck.verdict() };
}
