import { useEffect, useState } from "preact/hooks";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { usePreferences } from "../../storage/preferences.ts";
import { load, save } from "../../storage/saved.ts";
import { mayAnimate } from "../../table/may-animate.ts";
import type { OpeningCue } from "../../table/TableScreen.tsx";
import type { RoomContext } from "./room-context.ts";

/** The opening is shown once for a hand, and only until its first move. The room is told when it need wait no more. */
export function useOpening(
  { connection, status }: RoomContext,
  { id, handNumber, hand, shuffle }: GameView,
): OpeningCue | undefined {
  const decoy = `${id} ${handNumber}`;
  const [seen, setSeen] = useState(() => load("opening", ""));
  const untouched =
    !hand ||
    (hand.turn !== undefined &&
      hand.seats.every(({ discards, melds }) => discards.length + melds.length === 0));
  const shown = usePreferences().opening && mayAnimate() && untouched && seen !== decoy;
  const dealt = hand !== undefined;
  useEffect(() => {
    if (shown || !dealt) return;
    setSeen(decoy);
    save("opening", decoy);
    connection.send({ type: "deal-shown" });
  }, [shown, dealt, decoy, status]);
  return shown ? { shuffle, decoy, onEnd: () => setSeen(decoy) } : undefined;
}
