import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Tile } from "../../shared/tiles/tile.ts";
import { t } from "../i18n/index.ts";
import { boxStyle } from "./box-style.ts";
import type { Geometry } from "./layout/geometry.ts";
import { boxOf, type Placed } from "./layout/layout.ts";

/** A dot over a tile, and what it means. */
export interface TileMark {
  readonly tone: "good" | "short";
  readonly description: string;
}

interface HandKeysProps {
  readonly geometry: Geometry;
  readonly hand: readonly Placed[];
  readonly marks?: ReadonlyMap<Tile, TileMark>;
  readonly suggested?: Placed;
  readonly onPoint: (tile: Placed) => void;
  readonly onDiscard?: (tile: Placed) => void;
}

let lastInput = "pointerdown";
for (const type of ["keydown", "pointerdown"])
  addEventListener(
    type,
    () => {
      lastInput = type;
    },
    true,
  );

/** Focus follows the game only for someone who is playing by keyboard, and never out of a dialog. */
export const wantsFocus = (): boolean => lastInput === "keydown" && !document.querySelector("dialog[open]");

/** Invisible buttons over the viewer's tiles, for the keyboard and for screen readers. */
export function HandKeys({
  geometry,
  hand,
  marks,
  suggested,
  onPoint,
  onDiscard,
}: HandKeysProps): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  const buttons = (): HTMLElement[] => [...(group.current?.querySelectorAll("button") ?? [])];
  const mayDiscard = onDiscard !== undefined;
  useEffect(() => {
    if (mayDiscard && wantsFocus() && !document.querySelector(".actions .win")) buttons().at(-1)?.focus();
  }, [mayDiscard]);

  useEffect(() => {
    const move = (event: KeyboardEvent): void => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (
        !step ||
        event.altKey ||
        (event.target as Element).closest("dialog") ||
        group.current?.closest(".replay")
      )
        return;
      // The arrows run through the hand and on into the buttons for claims.
      const stops = [...buttons(), ...document.querySelectorAll<HTMLElement>(".actions > button")];
      const from = stops.indexOf(document.activeElement as HTMLElement);
      (from < 0 ? buttons().at(-1) : stops.at((from + step) % stops.length))?.focus();
    };
    addEventListener("keydown", move);
    return () => removeEventListener("keydown", move);
  }, []);

  return (
    <fieldset ref={group} class="hand-keys" aria-label={t.table.yourHand}>
      {hand.map((placed, index) => {
        const mark = placed.face === undefined ? undefined : marks?.get(placed.face);
        return (
          <button
            key={placed.key}
            type="button"
            class={`${mark?.tone ?? ""} ${placed === suggested ? "suggested" : ""}`}
            style={boxStyle(boxOf(geometry, placed))}
            tabIndex={index === hand.length - 1 ? 0 : -1}
            aria-label={placed.face === undefined ? "" : t.tile(placed.face)}
            aria-description={mark?.description}
            aria-disabled={!onDiscard}
            onFocus={() => onPoint(placed)}
            // A key that is held down would go on to discard the next draw.
            onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
            onClick={() => onDiscard?.(placed)}
          />
        );
      })}
    </fieldset>
  );
}
