import { greedy } from "../../shared/bots/greedy.ts";
import type { BotName } from "../../shared/bots/names.ts";
import type { Thinker } from "../../shared/bots/policy.ts";
import type { LoadedNetwork } from "./network.ts";

const LOADERS: Record<BotName, (model?: string) => Promise<Thinker>> = {
  greedy: async () => greedy,
  lookahead: async () => (await import("../../shared/bots/lookahead.ts")).lookahead,
  learned: async (model) =>
    (await import("../../shared/bots/learned/learned.ts")).learned(await networkAt(model)),
};

/** A failure is not kept, so that the next call tries again. */
function once<T>(loaded: Map<string, Promise<T>>, key: string, load: () => Promise<T>): Promise<T> {
  const known = loaded.get(key);
  if (known) return known;
  const loading = load();
  loaded.set(key, loading);
  loading.catch(() => loaded.delete(key));
  return loading;
}

const networks = new Map<string, Promise<LoadedNetwork>>();
const bots = new Map<string, Promise<Thinker>>();

/** The shipped network, or the one in a file. The runtime is large, and is not loaded until now. */
export function networkAt(path?: string): Promise<LoadedNetwork> {
  return once(networks, path ?? "", async () => (await import("./network.ts")).loadNetwork(path));
}

/** A bot that thinks in this process. Each is loaded when it is first wanted. `model` is for `learned`. */
export function loadBot(name: BotName, model?: string): Promise<Thinker> {
  return once(bots, `${name} ${model ?? ""}`, () => LOADERS[name](model));
}
