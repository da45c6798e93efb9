// What players and the host can ask of a table, apart from answering its prompts.

import { XipaiError } from "../../shared/base/errors.ts";
import { parseWith } from "../../shared/base/parse.ts";
import type { Player } from "../../shared/game/match.ts";
import type { Intent } from "../../shared/protocol/messages.ts";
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
    throw new XipaiError("not-host", "Only the host can do that.");
  }
  switch (command.type) {
    case "leave":
      chairs.release(player, inGame);
      break;
    case "ready":
      refuseUnless(phase !== "playing", "The game has already begun.");
      chairs.setReady(player, command.ready);
      break;
    case "pause":
      refuseUnless(
        phase === "playing" && settings.visibility === "private",
        "Only a private game can pause.",
      );
      context.setPaused(command.paused);
      break;
    case "set-shuffle":
      setSettings(parseWith(settingsSchema, { ...settings, shuffle: command.shuffle }));
      // Whoever said "ready" did not say it of this shuffle.
      chairs.clearReady();
      break;
    case "set-coach":
      setSettings({ ...settings, coach: command.coach });
      if (command.coach !== settings.coach) chairs.clearReady();
      break;
    case "set-hints":
      setSettings({ ...settings, hints: command.hints });
      break;
    case "set-pace":
      setSettings({ ...settings, pace: command.pace });
      break;
    case "add-bot":
      refuseUnless(!inGame, "The game has already begun.");
      chairs.seatBot(command.player, command.bot);
      break;
    case "remove":
      refuseUnless(!inGame || chairs.isPerson(command.player), "No person holds that seat.");
      refuseUnless(
        !inGame || settings.visibility === "private" || !chairs.isConnected(command.player),
        "In a game, only someone who is away can be removed, unless it is private.",
      );
      chairs.release(command.player, inGame, command.player !== player);
      break;
    case "start":
      refuseUnless(!inGame, "The game has already begun.");
      refuseUnless(chairs.empty().length === 0, "Four players are needed. Invite someone, or add a bot.");
      refuseUnless(
        chairs.people().every((other) => other === player || chairs.occupant(other)?.ready),
        "Not everyone is ready.",
      );
      context.start();
      break;
  }
}

function refuseUnless(allowed: boolean, reason: string): void {
  if (!allowed) throw new XipaiError("wrong-phase", reason);
}
