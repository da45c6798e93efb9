import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { setPreferences, usePreferences } from "../storage/preferences.ts";
import { Icon } from "./Icon.tsx";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Switches to the other theme. Switching to the system's own follows the system again. `quiet` shows only the icon. */
export function ThemeButton({ quiet }: { quiet?: boolean }): JSX.Element {
  const { theme } = usePreferences();
  const [dark, setDark] = useState(systemIsDark.matches);
  useEffect(() => {
    const follow = (): void => setDark(systemIsDark.matches);
    systemIsDark.addEventListener("change", follow);
    return () => systemIsDark.removeEventListener("change", follow);
  }, []);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme ?? "";
  }, [theme]);

  const system = dark ? "dark" : "light";
  const other = (theme ?? system) === "dark" ? "light" : "dark";
  return (
    <button
      type="button"
      class={quiet ? "quiet" : ""}
      title={t.themes[other]}
      onClick={() => setPreferences({ theme: other === system ? undefined : other })}
    >
      <Icon name={other} />
      <span class={quiet ? "unseen" : ""}>{t.themes[other]}</span>
    </button>
  );
}
