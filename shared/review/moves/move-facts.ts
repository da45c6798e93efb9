// What a move leaves a seat with, from its view alone. The models in move-points.ts turn these facts into points.

import type { EvaluatedMove } from "../../analysis/evaluate.ts";
import { evaluate } from "../../analysis/evaluate.ts";
import { isConcealed, type Position, turnsLeft } from "../../analysis/position.ts";
import { at, sum } from "../../base/lists.ts";
import { dangerIn } from "../../bots/danger.ts";
import { isLastTurn } from "../../game/live-wall.ts";
import type { Move } from "../../game/move.ts";
import { turnsAfter } from "../../game/state.ts";
import { type PlayerView, unseenCounts } from "../../game/view.ts";
import { MINIMUM_POINTS } from "../../scoring/score.ts";
import { addCopies, copiesOf, KINDS, type Tile } from "../../tiles/tile.ts";
import { WALL_SIZE } from "../../wall/piles.ts";

/** The same for all moves of one decision. */
interface TableFacts {
  readonly turnsLeft: number;
  /** The hand ends with the tile that is offered now. */
  readonly isLastTurn: boolean;
  /** Discards so far, for each seat. */
  readonly turnsTaken: number;
  readonly rivalMelds: number;
  /** The chance that a tile taken at random from those unseen would deal in. */
  readonly threat: number;
  /** The seat's own. */
  readonly flowers: number;
  readonly wallHasFlowers: boolean;
}

/** Means are over the targets that a move keeps, weighted by their worth. */
interface TargetFacts {
  readonly worth: number;
  /** Of all that the search found, before any discard. */
  readonly wholeWorth: number;
  readonly horizon: number;
  readonly nearest: number;
  readonly meanDistance: number;
  readonly meanPoints: number;
  /** The shares of the worth that are sure of 8 points, that need one more tile, and that cannot use a claim. */
  readonly sureShare: number;
  readonly waitingShare: number;
  readonly unclaimableShare: number;
}

export interface MoveFacts extends TableFacts, TargetFacts {
  readonly move: Move;
  /** The move's own discard, or the one that follows its chow or pung. */
  readonly discard?: Tile;
  /** The chance that this deals in at once, as the bot reads the table. 0 if it offers no tile. */
  readonly danger: number;
  /** The danger in the tiles kept, as far as each is likely to be discarded later. */
  readonly dangerKept: number;
  /** Other seats' turns before this seat draws. */
  readonly turnsToDraw: number;
  readonly melds: number;
  readonly concealed: boolean;
}

/** Evaluations are never quite 0. */
const NO_WORTH = 1e-11;

/** Gives the facts of a move, with the discard that follows it if it is a chow or a pung. */
export function moveFactsIn(view: PlayerView): (option: EvaluatedMove, discard?: Tile) => MoveFacts {
  const { seats, own, offer } = view;
  const unseen = unseenCounts(view);
  const dangers = KINDS.map(dangerIn(view, unseen));
  const table: TableFacts = {
    turnsLeft: turnsLeft(view),
    isLastTurn: isLastTurn(view.wall, (offer ?? own).seat),
    turnsTaken: sum(seats.map(({ discards }) => discards.length)) / seats.length,
    rivalMelds: sum(seats.map(({ melds }, seat) => (seat === own.seat ? 0 : melds.length))),
    threat: sum(KINDS.map((tile) => copiesOf(unseen, tile) * at(dangers, tile))) / sum(unseen),
    flowers: at(seats, own.seat).flowers.length,
    wallHasFlowers: view.wall.size > WALL_SIZE,
  };
  return (option, discard = option.discard) => {
    const { move, position, evaluation } = option;
    const offered = move.type === "added-kong" ? move.tile : discard;
    const kept = evaluation.kinds.filter((tile) => tile !== discard || copiesOf(position.held, tile) > 1);
    const turnsToDraw = discard === undefined ? 0 : 3;
    return {
      move,
      discard,
      ...table,
      ...targetFacts(option, discard, table.turnsLeft),
      danger: offered === undefined ? 0 : at(dangers, offered),
      dangerKept: sum(kept.map((tile) => at(dangers, tile) * evaluation.worth(tile))) / evaluation.worth(),
      // The seat that adds to a kong draws next.
      turnsToDraw:
        offer && move.type === "pass"
          ? turnsAfter(offer.seat, own.seat) - Number(!offer.fromKong)
          : turnsToDraw,
      melds: position.melds.length,
      concealed: isConcealed(position),
    };
  };
}

export function afterDiscard(position: Position, discard: Tile | undefined): Position {
  const held = position.held.slice();
  if (discard !== undefined) addCopies(held, discard, -1);
  return { ...position, held };
}

function targetFacts(option: EvaluatedMove, discard: Tile | undefined, turns: number): TargetFacts {
  // A move that gives up every target in the search's reach needs a search of its own.
  const isBeyond = option.evaluation.worth(discard) < NO_WORTH;
  const evaluation = isBeyond ? evaluate(afterDiscard(option.position, discard), turns) : option.evaluation;
  const { horizon } = evaluation;
  const totals = evaluation.totals(isBeyond ? undefined : discard);
  const found = sum(totals.byDistance);
  const worth = NO_WORTH + found;
  return {
    worth,
    wholeWorth: Math.max(worth, evaluation.worth()),
    horizon,
    nearest: found > 0 ? totals.byDistance.findIndex((there) => there > 0) : horizon,
    meanDistance: (totals.distance + NO_WORTH * horizon) / worth,
    meanPoints: (totals.winningPoints + NO_WORTH * MINIMUM_POINTS) / worth,
    sureShare: (found - totals.short) / worth,
    waitingShare: at(totals.byDistance, 1) / worth,
    unclaimableShare: (totals.sevenPairs + totals.knitted) / worth,
  };
}
