import { greedy } from "../../shared/bots/greedy.ts";
import type { BotName } from "../../shared/bots/names.ts";
import type { Thinker } from "../../shared/bots/policy.ts";

const LOADERS: Record<BotName, () => Promise<Thinker>> = {
  greedy: async () => greedy,
  lookahead: async () => (await import("../../shared/bots/lookahead.ts")).lookahead,
};

const loaded = new Map<BotName, Promise<Thinker>>();

/** A bot that thinks in this process. Each is loaded when it is first wanted. */
export function loadBot(name: BotName): Promise<Thinker> {
  const bot = loaded.get(name) ?? LOADERS[name]();
  loaded.set(name, bot);
  return bot;
}
