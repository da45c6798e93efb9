import type { JSX } from "preact";
import { BOT_NAMES } from "../../../shared/bots/names.ts";
import { t } from "../../i18n/index.ts";
import { setPreferences, usePreferences } from "../../net/preferences.ts";
import { Choice } from "./fields.tsx";

/** For every bot that this browser seats. */
export function BotLevel(): JSX.Element {
  return (
    <Choice
      label={t.levels.title}
      options={BOT_NAMES}
      describe={(bot) => t.levels.names[bot]}
      value={usePreferences().bot}
      onChange={(bot) => setPreferences({ bot })}
    />
  );
}
