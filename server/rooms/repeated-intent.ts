import type { Player } from "../../shared/game/match.ts";
import type { Intent } from "../../shared/protocol/messages.ts";
import type { TableView } from "../../shared/protocol/table-view.ts";

/** Whether what the intent asks for is so already, as after a second press of its button. */
export function isAlreadyDone(intent: Intent, sender: Player | undefined, view: () => TableView): boolean {
  const byHost = (): boolean => sender !== undefined && sender === view().host;
  switch (intent.type) {
    case "sit":
      return sender !== undefined;
    case "leave":
      return sender === undefined;
    case "ready":
      return sender !== undefined && intent.ready && view().phase === "playing";
    case "start":
      return byHost() && view().phase !== "waiting";
    case "add-bot":
      return byHost() && view().players[intent.player]?.bot === intent.bot;
    case "remove":
      return byHost() && view().players[intent.player]?.gone !== undefined;
    default:
      return false;
  }
}
