// What the replay viewer can show: a game of ours, or hands in the competition's format.
import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { type DuplicateHand, isWhole, statesOf } from "../../../shared/botzone/duplicate-hand.ts";
import { playerAt, totalScores } from "../../../shared/game/match.ts";
import { type Action, parseAction } from "../../../shared/game/move.ts";
import { type GameRecord, replayStates } from "../../../shared/game/record.ts";
import type { HandState } from "../../../shared/game/state.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import type { SeatLabel } from "../../table/seat-label.ts";
import { nameOf } from "../../ui/format.ts";
import { HandCard } from "../game/HandCard.tsx";
import { WallAudit } from "../game/WallPiles.tsx";

export interface ReplayHand {
  readonly title: string;
  /** The hand of a sixteen-hand game that has its prevalent wind. */
  readonly handNumber: number;
  readonly actions: () => readonly Action[];
  readonly states: () => HandState[];
  readonly labels: (ended: boolean) => SeatLabel[];
  readonly audit: () => JSX.Element;
  /** For a hand that this server holds. */
  readonly path?: string;
  readonly auditPath?: string;
}

export function gameHands(game: GameRecord, stored: boolean): ReplayHand[] {
  return game.hands.map((hand) => ({
    title: t.round(hand.number),
    handNumber: hand.number,
    actions: () => hand.actions.map(parseAction),
    states: () => replayStates(game.rules, hand),
    labels(ended) {
      const scores = totalScores(
        game.hands.slice(0, hand.number - Number(!ended)).map(({ result }) => result.payments),
      );
      return WINDS.map((seat) => playerAt(seat, hand.number)).map((player) => ({
        name: nameOf(at(hand.players, player)),
        score: at(scores, player),
      }));
    },
    audit: () => <HandCard game={game} hand={hand} replayable={false} />,
    ...(stored && {
      path: `/replay/${game.id}/${hand.number}`,
      auditPath: `/game/${game.id}#hand-${hand.number}`,
    }),
  }));
}

/** `names` are by seat. */
export function duplicateHand(
  hand: DuplicateHand,
  title: string,
  names: readonly string[],
  path?: string,
): ReplayHand {
  return {
    title,
    handNumber: 4 * hand.prevalent + 1,
    actions: () => hand.actions,
    states: () => statesOf(hand),
    labels: (ended) =>
      names.map((name, seat) => ({ name, score: ended ? at(hand.result.payments, seat) : 0 })),
    audit: () => (isWhole(hand.wall) ? <WallAudit tiles={hand.wall} /> : <p>{t.tournament.partWall}</p>),
    path,
  };
}
