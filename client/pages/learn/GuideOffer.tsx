import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { enterRoom } from "../../net/api.ts";
import { setPreferences } from "../../storage/preferences.ts";
import { describeError } from "../../ui/hooks.ts";
import { DEFAULT_SETTINGS } from "../lobby/SettingsFields.tsx";

export function GuideOffer({ name }: { name: string }): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const start = (): void => {
    setPreferences({ labels: true, autoWin: false });
    const room = {
      name: name.trim() || t.lobby.guest,
      settings: { ...DEFAULT_SETTINGS, hands: 1 },
      against: "greedy",
    } as const;
    enterRoom("/rooms", room, "?guide").catch((error) => setProblem(describeError(error)));
  };
  return (
    <div class="banner spread">
      <span>{problem ?? t.learn.offer}</span>
      <button type="button" onClick={start}>
        {t.learn.guided}
      </button>
    </div>
  );
}
