import type { JSX } from "preact";
import { t } from "../../i18n/index.ts";
import { enterRoom } from "../../net/enter-room.ts";
import { setPreferences } from "../../storage/preferences.ts";
import { useRequest } from "../../ui/use-request.ts";
import { DEFAULT_SETTINGS } from "../lobby/SettingsFields.tsx";

export function GuideOffer({ name }: { name: string }): JSX.Element {
  const { leave, busy, problem } = useRequest();
  const start = (): Promise<void> => {
    setPreferences({ labels: true, autoWin: false });
    const room = {
      name,
      settings: { ...DEFAULT_SETTINGS, hands: 1 },
      against: "greedy",
    } as const;
    return enterRoom("/rooms", room, "?guide");
  };
  return (
    <div class="banner spread">
      <span>{problem ?? t.learn.offer}</span>
      <button type="button" {...busy} onClick={() => leave(start)}>
        {t.learn.guided}
      </button>
    </div>
  );
}
