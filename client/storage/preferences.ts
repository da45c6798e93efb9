import { useEffect, useState } from "preact/hooks";
import type { BotName } from "../../shared/bots/names.ts";
import type { Language } from "../i18n/index.ts";
import { load, save } from "./saved.ts";

export interface Preferences {
  readonly labels: boolean;
  readonly sound: boolean;
  readonly autoWin: boolean;
  readonly coach: boolean;
  readonly bot: BotName;
}

let current: Preferences = {
  labels: false,
  sound: true,
  autoWin: false,
  coach: false,
  bot: "greedy",
  ...load("preferences", {}),
};
const listeners = new Set<(preferences: Preferences) => void>();

export function setPreferences(change: Partial<Preferences>): void {
  current = { ...current, ...change };
  save("preferences", current);
  for (const listener of listeners) listener(current);
}

export function usePreferences(): Preferences {
  const [preferences, update] = useState(current);
  useEffect(() => {
    listeners.add(update);
    update(current);
    return () => void listeners.delete(update);
  }, []);
  return preferences;
}

export function switchLanguage(to: Language): void {
  save("language", to);
  location.reload();
}
