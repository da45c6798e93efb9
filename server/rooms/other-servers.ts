import { matchMaker } from "@colyseus/core";
import { refusal } from "../../shared/protocol/reasons.ts";

/** True of a server that is the only one, too. It asks the `RedisLink` without loading it. */
function canReachOtherServers(): boolean {
  const { presence } = matchMaker;
  return !("isConnected" in presence) || presence.isConnected === true;
}

/** Also before opening a room, which only those who happened on this server could join. */
export function requireOtherServers(): void {
  if (!canReachOtherServers()) throw refusal("unavailable", "redis-unreachable");
}
