import type { Network } from "../../shared/agent/learned.ts";
import { greedy } from "../../shared/bots/greedy.ts";
import type { BotName } from "../../shared/bots/names.ts";
import type { Thinker } from "../../shared/bots/policy.ts";

const LOADERS: Record<BotName, (model?: string) => Promise<Thinker>> = {
  greedy: async () => greedy,
  lookahead: async () => (await import("../../shared/bots/lookahead.ts")).lookahead,
  learned: async (model) => (await import("../../shared/agent/learned.ts")).learned(await networkAt(model)),
};

const networks = new Map<string | undefined, Promise<Network>>();

/** The shipped network, or the one in a file. The runtime is large, and is not loaded until now. */
export function networkAt(path?: string): Promise<Network> {
  const network = networks.get(path) ?? import("./network.ts").then(({ loadNetwork }) => loadNetwork(path));
  networks.set(path, network);
  return network;
}

const bots = new Map<string, Promise<Thinker>>();

/** A bot that thinks in this process. Each is loaded when it is first wanted. `model` is for `learned`. */
export function loadBot(name: BotName, model?: string): Promise<Thinker> {
  const key = `${name} ${model ?? ""}`;
  const bot = bots.get(key) ?? LOADERS[name](model);
  bots.set(key, bot);
  return bot;
}
