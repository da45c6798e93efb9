import type { JSX } from "preact";
import { BOT_NAMES } from "../../shared/bots/names.ts";
import { t } from "../i18n/index.ts";
import { setPreferences, usePreferences } from "../storage/preferences.ts";
import { Choice } from "./fields.tsx";

/** For every bot that this browser seats. */
export function BotLevel(): JSX.Element {
  const chosen = usePreferences().bot;
  return (
    <Choice
      label={t.levels.title}
      options={BOT_NAMES}
      describe={(bot) => t.levels.names[bot]}
      hint={t.levels.hints[chosen]}
      value={chosen}
      onChange={(bot) => setPreferences({ bot })}
    />
  );
}
