import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { t } from "../../i18n/index.ts";
import { savedName, saveName } from "../../storage/saved.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { NameField, onSubmit } from "../../ui/fields.tsx";
import type { RoomContext } from "./room-context.ts";

/** A spectator asks for a bot's seat, and is given it as soon as the hand ends. */
export function Latecomer({ room, game }: { room: RoomContext; game: GameView }): JSX.Element {
  const [stage, setStage] = useState<"watching" | "naming" | "queued">("watching");
  const [name, setName] = useState(savedName);
  const betweenHands = game.hand?.result !== undefined;
  useEffect(() => {
    if (stage !== "queued" || !betweenHands) return;
    saveName(name.trim());
    void room.connection.sit(name);
  }, [stage, betweenHands]);

  const queue = (): void => {
    // Now, since there is little time between two hands.
    void room.connection.becomePerson(name);
    setStage("queued");
  };

  if (!room.table.players.some(({ open }) => open)) return <span class="chip">{t.room.watching}</span>;
  return (
    <>
      <button
        type="button"
        class="chip warned"
        onClick={() => setStage(stage === "queued" ? "watching" : "naming")}
      >
        <span>
          <small aria-hidden="true">{t.room.watching}</small>
          {stage === "queued" ? t.room.queued : t.room.takeBotSeat}
        </span>
      </button>
      {stage === "naming" && (
        <Dialog title={t.room.takeBotSeat} onClose={() => setStage("watching")}>
          <form class="row" onSubmit={onSubmit(queue)}>
            <NameField value={name} onChange={setName} />
            <button type="submit" class="primary">
              {t.room.sitNextHand}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
