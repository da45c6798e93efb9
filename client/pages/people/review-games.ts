// Reviews one person's part in a stored game, for their trend.
import { at } from "../../../shared/base/lists.ts";
import { seatOf } from "../../../shared/game/match.ts";
import type { GameRecord } from "../../../shared/game/record.ts";
import { handFromRecord } from "../../../shared/game/recording.ts";
import type { GamePeople, PlayedGame } from "../../../shared/protocol/people.ts";
import { type HandReview, REVIEW_VERSION } from "../../../shared/review/moves/hand-review.ts";
import { summarise } from "../../../shared/review/moves/summary.ts";
import { request } from "../../net/api.ts";
import { type SavedReview, savedReviews } from "../../storage/reviews.ts";
import { reviewWorker } from "../review/review-worker.ts";

/** Undefined if there is none, or it is out of date. */
export const savedReviewOf = (person: string, { id, part }: PlayedGame): SavedReview | undefined =>
  savedReviews().find(
    (saved) =>
      saved.game === id &&
      saved.person === person &&
      saved.version === REVIEW_VERSION &&
      saved.handsThen === part.hands,
  );

/** Hands that a stand-in mostly played are left out, or being away would pass for faultless play. */
export async function reviewGame(
  person: string,
  { id, part }: PlayedGame,
  onHand: () => void,
  signal: AbortSignal,
): Promise<SavedReview> {
  const [game, { people }] = await Promise.all([
    request<GameRecord>(`/games/${id}`),
    request<GamePeople>(`/games/${id}/people`),
  ]);
  const seatings = (people.find((one) => one.id === person)?.played ?? [])
    .filter(({ number }) => number <= game.hands.length && !part.standInHands.includes(number))
    .map(({ number, player }) => ({ hand: number, seat: seatOf(player, number) }));
  const reviews: HandReview[] = [];
  for (const { hand: number, seat } of seatings) {
    signal.throwIfAborted();
    const hand = handFromRecord(game, at(game.hands, number - 1));
    reviews.push((await reviewWorker.ask("review", { hand, seat })).review);
    onHand();
  }
  const { hands, loss } = summarise(reviews);
  return {
    game: id,
    person,
    version: REVIEW_VERSION,
    handsThen: part.hands,
    hands,
    loss,
    seating: seatings[0],
  };
}
