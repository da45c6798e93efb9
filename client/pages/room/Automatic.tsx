import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Move } from "../../../shared/game/move.ts";
import type { HandView } from "../../../shared/game/view.ts";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { t } from "../../i18n/index.ts";
import { setPreferences, usePreferences } from "../../storage/preferences.ts";
import { Toggle } from "../../ui/fields.tsx";
import type { RoomContext } from "./room-context.ts";

const SWITCHES = ["win", "pass", "discard"] as const;
type Switches = Record<(typeof SWITCHES)[number], boolean>;

export interface Automatic extends Switches {
  set(name: keyof Switches, on: boolean): void;
}

/** Long enough to see the tile. A pass goes at once, since one that outlasts the pause shows that there was a claim. */
const DELAY_MS = 250;

/** A win that is on offer is never passed or thrown away automatically. */
function automaticMove(
  { win, pass, discard }: Switches,
  options: readonly Move[],
  view: HandView,
): Move | undefined {
  const winning = options.find(({ type }) => type === "win");
  if (winning) return win ? winning : undefined;
  return options.find(
    ({ type, tile }) =>
      (pass && type === "pass") || (discard && type === "discard" && tile === view.own?.drawn),
  );
}

/** Passing and discarding are switched off again for each new hand. */
export function useAutomatic({ prompt, connection }: RoomContext, game: GameView, view: HandView): Automatic {
  const hand = `${game.id} ${game.handNumber}`;
  const [onIn, setOnIn] = useState({ pass: "", discard: "" });
  const switches = {
    win: usePreferences().autoWin,
    pass: onIn.pass === hand,
    discard: onIn.discard === hand,
  };
  const move = prompt?.type === "move" ? automaticMove(switches, prompt.options, view) : undefined;
  useEffect(() => {
    const delay = move?.type === "pass" ? 0 : DELAY_MS;
    const timer = move && setTimeout(() => connection.answer({ type: "move", move }, prompt?.id), delay);
    return () => clearTimeout(timer);
  }, [move, prompt?.id]);
  return {
    ...switches,
    set: (name, on) =>
      name === "win" ? setPreferences({ autoWin: on }) : setOnIn({ ...onIn, [name]: on ? hand : "" }),
  };
}

/** Beside the hand, and in the menu. */
export function AutomaticToggles({
  automatic,
  onTable,
}: {
  automatic: Automatic;
  onTable?: boolean;
}): JSX.Element {
  return (
    <div class={onTable ? "table-toggles" : "toggles"}>
      {SWITCHES.map((name) => (
        <Toggle
          key={name}
          label={t.table.automatic[name]}
          value={automatic[name]}
          onChange={(on) => automatic.set(name, on)}
        />
      ))}
    </div>
  );
}
