/** From the weakest up. Apart from the bots themselves, so that a page can name them without loading them. */
export const BOT_NAMES = ["greedy"] as const;
export type BotName = (typeof BOT_NAMES)[number];
