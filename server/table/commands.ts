// What players and the host can ask of a table, apart from answering its prompts.

import { parseWith } from "../../shared/base/parse.ts";
import type { PlainReason } from "../../shared/base/wording.ts";
import type { Player } from "../../shared/game/match.ts";
import type { Intent } from "../../shared/protocol/messages.ts";
import { refusal, type SERVER_REASONS } from "../../shared/protocol/reasons.ts";
import { type Settings, settingsSchema } from "../../shared/protocol/settings.ts";
import type { TableView } from "../../shared/protocol/table-view.ts";
import type { Chairs } from "./chairs.ts";

export type Command = Exclude<
  Intent,
  { prompt: number } | { type: "sit" | "emote" | "deal-shown" | "dismiss-played" }
>;

export interface CommandContext {
  readonly chairs: Chairs;
  readonly phase: TableView["phase"];
  readonly settings: Settings;
  readonly setSettings: (settings: Settings) => void;
  readonly setPaused: (paused: boolean) => void;
  readonly start: () => void;
}

/** Throws a XipaiError, and changes nothing, if the player may not do that now. */
export function runCommand(player: Player, command: Command, context: CommandContext): void {
  const { chairs, phase, settings, setSettings } = context;
  const inGame = phase !== "waiting";
  if (!["leave", "ready", "pause"].includes(command.type) && player !== chairs.host) {
    throw refusal("not-host", "host-only");
  }
  if (command.type === "pause" || command.type === "remove")
    refuseUnless(!settings.rated || phase !== "playing", "rated-in-play");
  switch (command.type) {
    case "leave":
      chairs.release(player, inGame);
      break;
    case "ready":
      refuseUnless(phase !== "playing", "game-begun");
      chairs.setReady(player, command.ready);
      break;
    case "pause":
      refuseUnless(phase === "playing" && settings.visibility === "private", "pause-private-only");
      context.setPaused(command.paused);
      break;
    case "set-shuffle":
      setSettings(parseWith(settingsSchema, { ...settings, shuffle: command.shuffle }));
      // Whoever said "ready" did not say it of this shuffle.
      chairs.clearReady();
      break;
    case "set-coach":
      setSettings(parseWith(settingsSchema, { ...settings, coach: command.coach }));
      if (command.coach !== settings.coach) chairs.clearReady();
      break;
    case "set-hints":
      setSettings({ ...settings, hints: command.hints });
      break;
    case "set-pace":
      setSettings({ ...settings, pace: command.pace });
      break;
    case "add-bot":
      refuseUnless(!inGame, "game-begun");
      chairs.seatBot(command.player, command.bot);
      break;
    case "remove":
      refuseUnless(!inGame || chairs.isHeld(command.player), "no-person-there");
      refuseUnless(
        !inGame || settings.visibility === "private" || !chairs.isConnected(command.player),
        "remove-away-only",
      );
      chairs.release(command.player, inGame, command.player !== player);
      break;
    case "start":
      refuseUnless(!inGame, "game-begun");
      refuseUnless(chairs.empty().length === 0, "seats-empty");
      refuseUnless(
        chairs.holders().every((other) => other === player || chairs.occupant(other)?.ready),
        "not-all-ready",
      );
      context.start();
      break;
  }
}

function refuseUnless(allowed: boolean, reason: PlainReason<typeof SERVER_REASONS>): void {
  if (!allowed) throw refusal("wrong-phase", reason);
}
