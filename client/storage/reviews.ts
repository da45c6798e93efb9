// What the reviews of a profile's games came to, so that its trend need not be worked out again.
import type { Wind } from "../../shared/tiles/tile.ts";
import { load, save } from "./saved.ts";

export const MAX_SAVED_REVIEWS = 200;

export interface SavedReview {
  readonly game: string;
  readonly person: string;
  /** The `REVIEW_VERSION` that it was made under. */
  readonly version: number;
  /** The hands that the person had finished by then. A game in progress gains more. */
  readonly handsThen: number;
  /** Those of them that count, and the points lost in those. */
  readonly hands: number;
  readonly loss: number;
  /** One seat that the person had, by which the replay knows them. Absent if no hand counts. */
  readonly seating?: { readonly hand: number; readonly seat: Wind };
}

/** Newest first. */
export const savedReviews = (): SavedReview[] => load("reviews", []);

export function saveReview(review: SavedReview): void {
  const others = savedReviews().filter(
    ({ game, person, version }) =>
      version === review.version && (game !== review.game || person !== review.person),
  );
  save("reviews", [review, ...others].slice(0, MAX_SAVED_REVIEWS));
}

export const forgetReviews = (): void => save("reviews", []);
