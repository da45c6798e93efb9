import { greedy } from "./greedy.ts";
import type { Policy } from "./policy.ts";

export const BOT_NAMES = ["greedy"] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const BOTS: Readonly<Record<BotName, Policy>> = { greedy };
