import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { t } from "../../i18n/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { onSubmit } from "../../ui/fields.tsx";
import { refusalOf, ShuffleFields, ShuffleNote, sameShuffle } from "../../ui/shuffle.tsx";
import { isHost, type RoomContext } from "./room-context.ts";

/** The host's form for the shuffle of the next hand. */
export function ShuffleForm({ room, onDone }: { room: RoomContext; onDone: () => void }): JSX.Element {
  const [shuffle, setShuffle] = useState(room.table.settings.shuffle);
  const { duplicate } = room.table.settings;
  const apply = (): void => {
    room.connection.send({ type: "set-shuffle", shuffle });
    onDone();
  };
  return (
    <form class="stack" onSubmit={onSubmit(apply)}>
      <ShuffleFields value={shuffle} onChange={setShuffle} duplicate={duplicate} />
      <div class="row end">
        <button type="button" onClick={onDone}>
          {t.close}
        </button>
        <button type="submit" class="primary" disabled={refusalOf({ shuffle, duplicate }) !== undefined}>
          {room.table.game ? t.shuffle.apply : t.shuffle.applyNow}
        </button>
      </div>
    </form>
  );
}

/** Always on the table: the shuffle in use and any change to come. Opens the details, or the host's form. */
export function ShuffleChip({ room, game }: { room: RoomContext; game: GameView }): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const next = room.table.settings.shuffle;
  const changing = !sameShuffle(next, game.shuffle);
  return (
    <>
      <button
        type="button"
        class={`chip shuffle ${game.shuffle.mode}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span>
          <span class="optional">{t.shuffle.title}: </span>
          {t.shuffle.brief(game.shuffle)}
        </span>
        {changing && <small>{`${t.shuffle.next}: ${t.shuffle.brief(next)}`}</small>}
      </button>
      {open && (
        <Dialog title={`${t.shuffle.thisHand}: ${t.shuffle.describe(game.shuffle)}`} onClose={close}>
          {isHost(room) && !room.table.settings.rated ? (
            <ShuffleForm room={room} onDone={close} />
          ) : (
            <div class="stack">
              <ShuffleNote shuffle={game.shuffle} />
              {changing && <h3>{`${t.shuffle.nextHand}: ${t.shuffle.describe(next)}`}</h3>}
              {changing && <ShuffleNote shuffle={next} />}
              {!room.table.event && !room.table.settings.rated && <p class="hint">{t.shuffle.hostOnly}</p>}
              <button type="button" onClick={close}>
                {t.close}
              </button>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}

/** Tells everyone, once, of a shuffle by hand that they find on arriving and of every change after that. */
export function useShuffleAnnouncement(room: RoomContext, game: GameView): JSX.Element | undefined {
  const next = room.table.settings.shuffle;
  const changing = !sameShuffle(next, game.shuffle);
  const name = t.shuffle.describe(next);
  const [seen, setSeen] = useState(next.mode === "rng" && !changing ? name : "");
  if (seen === name) return undefined;
  return (
    <div class="announcement stack" role="status">
      <h2>{`${changing ? t.shuffle.nextHand : t.shuffle.title}: ${name}`}</h2>
      <ShuffleNote shuffle={next} />
      <button type="button" onClick={() => setSeen(name)}>
        {t.shuffle.understood}
      </button>
    </div>
  );
}
