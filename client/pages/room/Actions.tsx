import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatMove, type Move } from "../../../shared/game/move.ts";
import type { HandView } from "../../../shared/game/view.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import type { Tile } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { Tiles } from "../../tiles/Tiles.tsx";
import type { Joined } from "./joined.ts";

/** Every move but a discard is a button, with a picture of the set that it would make. */
export function Actions({ room, view }: { room: Joined; view: HandView }): JSX.Element | null {
  const { prompt, connection } = room;
  if (prompt?.type !== "move") return null;
  const buttons = prompt.options.filter((move) => move.type !== "discard");
  return (
    <div class="actions">
      {buttons.length === 0 && <span class="cue">{t.table.yourTurn}</span>}
      {buttons.map((move) => (
        <button
          key={formatMove(move)}
          type="button"
          class={move.type}
          onClick={() => connection.answer({ type: "move", move })}
        >
          {t.table.moves[move.type]}
          <Tiles tiles={pictureOf(move, view)} />
        </button>
      ))}
      <Countdown dueAt={prompt.dueAt} reserve={prompt.reserve} />
    </div>
  );
}

function pictureOf({ type, tile }: Move, { offer }: HandView): Tile[] {
  const subject = tile ?? offer?.tile;
  if (subject === undefined || type === "pass") return [];
  return type === "chow" ? meldTiles({ kind: type, tile: subject }) : [subject];
}

export function Countdown({ dueAt, reserve }: { dueAt?: number; reserve: number }): JSX.Element | null {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = dueAt === undefined ? undefined : setInterval(() => redraw(Date.now()), 250);
    return () => clearInterval(timer);
  }, [dueAt]);
  if (dueAt === undefined) return null;
  const left = Math.max(0, dueAt - Date.now());
  const inReserve = left <= reserve;
  return (
    <span class={`countdown ${inReserve ? "urgent" : ""}`} role="timer" aria-label={t.table.secondsLeft}>
      {Math.ceil((inReserve ? left : left - reserve) / 1000)}
      {!inReserve && reserve > 0 && <small>+{Math.round(reserve / 1000)}</small>}
    </span>
  );
}
