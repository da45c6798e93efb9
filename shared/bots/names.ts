/** From the weakest up. Apart from the bots themselves, so that a page can name them without loading them. */
export const BOT_NAMES = ["greedy", "lookahead", "learned"] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** The name that a bot goes by in each of the four chairs. */
export const botLabel = (player: number): string => ["Plum", "Orchid", "Lotus", "Aster"][player] ?? "";
