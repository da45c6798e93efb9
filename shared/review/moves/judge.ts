/** Who prices the moves, for a review to say so. docs/bots.md has the matches behind these figures. */
export const JUDGE = {
  bot: "lookahead",
  /** Points a hand, over the `greedy` bot and over a public entry from the IJCAI competition of 2020. */
  leadOverGreedy: 1.9,
  leadOverEntry: 2,
} as const;
