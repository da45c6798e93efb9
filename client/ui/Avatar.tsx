import outlines from "virtual:glyphs";
import type { JSX } from "preact";
import { at } from "../../shared/base/lists.ts";
import type { Wind } from "../../shared/tiles/tile.ts";
import { t } from "../i18n/index.ts";
import { usePreferences } from "../storage/preferences.ts";

/** A disc in the seat's colour with its wind, as a letter for those who use corner labels. `--avatar` is its size. */
export function Avatar({ seat }: { seat: Wind }): JSX.Element {
  const characters = usePreferences().labels ? "ESWN" : "東南西北";
  return (
    <svg class={`avatar seat-${seat}`} viewBox="-760 -760 1520 1520" role="img" aria-label={t.winds[seat]}>
      <path d={outlines[at(characters, seat)]} />
    </svg>
  );
}
