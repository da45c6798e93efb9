// One player's review, as `xipai review --json` prints it.
import { at } from "../../shared/base/lists.ts";
import type { LogMatch } from "../../shared/formats/log-match.ts";
import { formatPlace } from "../../shared/formats/place.ts";
import { momentsOf } from "../../shared/game/moments.ts";
import { formatMove, type Move } from "../../shared/game/move.ts";
import { heldTiles, ownMelds, type PlayerView, viewOf } from "../../shared/game/view.ts";
import type { Decision, HandReview, MoveGrade } from "../../shared/review/moves/hand-review.ts";
import type { PricedMove } from "../../shared/review/moves/move-points.ts";
import { explainMove } from "../../shared/review/moves/move-reasons.ts";
import { type ReviewSummary, summarise, worstMoves } from "../../shared/review/moves/summary.ts";
import { luckOver, seatLuck } from "../../shared/review/seat-luck.ts";
import { meldTiles } from "../../shared/tiles/meld.ts";
import { formatMeld, formatTile, formatTiles } from "../../shared/tiles/notation.ts";
import { describeReason } from "./review-reasons.ts";

export interface ReportOptions {
  readonly mistakes: number;
  readonly moves?: boolean;
}

/** `number` counts all the hands that were read, from 1. */
interface PlayedHand {
  readonly number: number;
  readonly match: LogMatch;
}

export interface MoveReport {
  readonly hand: number;
  /** Where that hand is in its file. */
  readonly place: string;
  /** As a replay numbers them. */
  readonly move: number;
  readonly tiles: string;
  /** The tile that could be claimed. */
  readonly offer?: string;
  readonly played: string;
  readonly cost: number;
  readonly grade: MoveGrade;
  readonly byStandIn: boolean;
  /** Best first. */
  readonly options: readonly { move: string; points: number; winChance: number; danger: number }[];
}

export interface PlayerReport extends ReviewSummary {
  readonly name: string;
  /** The share of players whose deals and draws would have been worse. Absent for someone who played no hand. */
  readonly luckierThan?: number;
  readonly mistakes: readonly (MoveReport & { readonly reasons: readonly string[] })[];
  readonly moves?: readonly MoveReport[];
}

/** `reviews` are of this player's `hands`, in the same order. */
export function reportOn(
  name: string,
  hands: readonly PlayedHand[],
  reviews: readonly HandReview[],
  { mistakes, moves }: ReportOptions,
): PlayerReport {
  const moments = hands.map(({ match }) => momentsOf(match.hand));
  const viewAt = (hand: number, { step }: Decision): PlayerView =>
    viewOf(at(at(moments, hand), step).state, at(reviews, hand).seat);
  // A foul can come before the deal.
  const dealt = reviews.flatMap(({ seat }, hand) =>
    at(moments, hand).length > 0 ? seatLuck(at(hands, hand).match.hand, seat) : [],
  );
  return {
    name,
    ...summarise(reviews),
    luckierThan: dealt.length > 0 ? luckOver(dealt).luckierThan : undefined,
    mistakes: worstMoves(reviews, mistakes).map(({ hand, decision }) => {
      const view = viewAt(hand, decision);
      const reasons = explainMove(view, decision.played, at(decision.options, 0)).map(describeReason);
      return { ...moveReport(at(hands, hand), view, decision), reasons };
    }),
    moves: moves
      ? reviews.flatMap(({ decisions }, hand) =>
          decisions.map((decision) => moveReport(at(hands, hand), viewAt(hand, decision), decision)),
        )
      : undefined,
  };
}

function moveReport({ number, match }: PlayedHand, view: PlayerView, decision: Decision): MoveReport {
  const { step, played, cost, grade, byStandIn, options } = decision;
  const concealed = formatTiles(heldTiles(view.own).toSorted((a, b) => a - b));
  return {
    hand: number,
    place: formatPlace(match.where),
    move: step,
    tiles: [...ownMelds(view).map(formatMeld), concealed].join(" "),
    offer: view.offer && formatTile(view.offer.tile),
    played: describeMove(played.move),
    cost,
    grade,
    byStandIn,
    options: options.map((option) => {
      const { points, winChance, danger } = option;
      return { move: withDiscard(option), points, winChance, danger };
    }),
  };
}

/** A chow is written whole, since platforms name one by different tiles. */
const describeMove = (move: Move): string =>
  move.type === "chow"
    ? `chow ${formatTiles(meldTiles({ kind: "chow", tile: move.tile }))}`
    : formatMove(move);

const withDiscard = ({ move, discard }: PricedMove): string =>
  describeMove(move) +
  (move.type === "discard" || discard === undefined ? "" : `, then discard ${formatTile(discard)}`);
