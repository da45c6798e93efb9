// What the replay viewer can show: a game of ours, or hands in the competition's format.
import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { isWhole } from "../../../shared/game/duplicate.ts";
import type { Hand } from "../../../shared/game/hand.ts";
import { playerAt, totalScores } from "../../../shared/game/match.ts";
import type { GameRecord } from "../../../shared/game/record.ts";
import { handFromRecord } from "../../../shared/game/recording.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { HandCard } from "../game/HandCard.tsx";
import { WallAudit } from "../game/WallPiles.tsx";

/** A hand, and how the viewer presents it. */
export interface ReplayItem {
  readonly hand: Hand;
  readonly title: string;
  /** Hands of one game share this, and their players change seats by `handNumber`. Absent for a hand by itself. */
  readonly game?: string;
  /** In its game or, for a hand by itself, the first of a sixteen-hand game that has its prevalent wind. */
  readonly handNumber: number;
  /** By seat, before the hand. */
  readonly scores?: readonly number[];
  readonly audit: () => JSX.Element;
  /** For a hand that this server holds. */
  readonly path?: string;
  readonly auditPath?: string;
}

export function gameItems(game: GameRecord, stored: boolean): ReplayItem[] {
  return game.hands.map((record, index) => {
    const { number } = record;
    const scores = totalScores(game.hands.slice(0, index).map(({ result }) => result.payments));
    return {
      hand: handFromRecord(game, record),
      title: t.round(number),
      game: game.id,
      handNumber: number,
      scores: WINDS.map((seat) => at(scores, playerAt(seat, number))),
      audit: () => <HandCard game={game} hand={record} replayable={false} />,
      ...(stored && { path: `/replay/${game.id}/${number}`, auditPath: `/game/${game.id}#hand-${number}` }),
    };
  });
}

export function singleItem(hand: Hand, title: string, path?: string): ReplayItem {
  const { tiles } = hand.wall;
  return {
    hand,
    title,
    handNumber: 4 * hand.rules.prevalent + 1,
    audit: () => (isWhole(tiles) ? <WallAudit tiles={tiles} /> : <p>{t.tournament.partWall}</p>),
    path,
  };
}
