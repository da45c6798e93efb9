import { useEffect, useState } from "preact/hooks";
import type { BotName } from "../../shared/bots/names.ts";
import type { PaceName } from "../../shared/protocol/constants.ts";
import type { Language } from "../i18n/index.ts";
import { load, save } from "./saved.ts";

export interface Preferences {
  readonly labels: boolean;
  readonly sound: boolean;
  /** Calls are spoken aloud. */
  readonly voice: boolean;
  /** The shuffle and the deal are acted before each hand. */
  readonly opening: boolean;
  readonly autoWin: boolean;
  readonly coach: boolean;
  readonly bot: BotName;
  /** For every room that this browser opens. */
  readonly pace: PaceName;
  /** The system's, if absent. `client/saved-theme.js` reads it too. */
  readonly theme?: "light" | "dark";
}

const saved = load<Partial<Preferences>>("preferences", {});
let current: Preferences = {
  labels: false,
  sound: true,
  // Someone who has switched sound off does not want a voice either.
  voice: saved.sound ?? true,
  opening: true,
  autoWin: false,
  coach: false,
  bot: "greedy",
  pace: "normal",
  ...saved,
};
const listeners = new Set<(preferences: Preferences) => void>();

export const preferences = (): Preferences => current;

export function setPreferences(change: Partial<Preferences>): void {
  current = { ...current, ...change };
  save("preferences", current);
  for (const listener of listeners) listener(current);
}

// Another page may have changed them while this one waited for Back.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) setPreferences({ theme: undefined, ...load("preferences", {}) });
});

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
