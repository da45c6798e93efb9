// The audit of hands that were played: their walls as a series, and their players' luck.
import { XipaiError } from "../base/errors.ts";
import { asTheyLay } from "../game/as-they-lay.ts";
import { isWhole } from "../game/duplicate.ts";
import type { Deal, Hand } from "../game/hand.ts";
import { PLAYERS, seatOf } from "../game/match.ts";
import { type Moment, momentsOf } from "../game/moments.ts";
import type { GameRecord, HandRecord } from "../game/record.ts";
import { handFromRecord } from "../game/recording.ts";
import type { HandState } from "../game/state.ts";
import { parseTiles } from "../tiles/notation.ts";
import { Luck, type LuckVerdict } from "./luck.ts";
import { judgeSeries, type SeriesVerdict } from "./series-verdict.ts";
import { type AuditedWall, Series } from "./totals.ts";
import type { WallVerdict } from "./wall-verdict.ts";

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

/** Undefined where the moves break the rules. Saying why is for `verify`; the wall can be audited all the same. */
export function ifPlayable<T>(replay: () => T): T | undefined {
  try {
    return replay();
  } catch (error) {
    if (error instanceof XipaiError) return undefined;
    throw error;
  }
}

/** Counts a hand of a log for luck, and gives its wall, if the log holds that whole. */
export function readMatch(hand: Hand, luck: Luck): AuditedWall | undefined {
  const moments = momentsOf(hand);
  luck.add(hand, moments);
  return isWhole(hand.wall.tiles) ? auditedWall(hand, moments.at(-1)?.state) : undefined;
}

/** The same for a hand of a record. Its wall has no `lay` if its moves cannot be replayed. */
export function readHand(game: GameRecord, record: HandRecord, luck: Luck): AuditedWall {
  const played = ifPlayable((): [Hand, Moment[]] => {
    const hand = handFromRecord(game, record);
    return [hand, momentsOf(hand)];
  });
  if (!played) return { tiles: parseTiles(record.wall.tiles) };
  const [hand, moments] = played;
  luck.add(
    hand,
    moments,
    PLAYERS.map((player) => seatOf(player, record.number)),
  );
  return auditedWall(hand, moments.at(-1)?.state);
}

export function auditGame(game: GameRecord): GameAudit {
  const [series, luck] = [new Series(), new Luck()];
  const walls = game.hands.map((hand) => series.add(readHand(game, hand, luck)));
  return { walls, series: walls.length > 0 ? judgeSeries(series.totals) : undefined, luck: luck.verdict() };
}
