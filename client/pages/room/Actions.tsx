import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatMove, type Move } from "../../../shared/game/move.ts";
import type { HandView } from "../../../shared/game/view.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { type Tile, without } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { playSound } from "../../table/audio/sounds.ts";
import { wantsFocus } from "../../table/HandKeys.tsx";
import { Tiles } from "../../tiles/Tiles.tsx";

interface ActionsProps {
  readonly view: HandView;
  /** Empty while the viewer has nothing to decide. */
  readonly options: readonly Move[];
  /** Changes with each new decision. */
  readonly promptId?: number;
  readonly onMove: (move: Move) => void;
  readonly clock?: ComponentChildren;
  /** A tile that a finger has chosen, and that a second tap or this button discards. */
  readonly chosen?: Tile;
  readonly children?: ComponentChildren;
}

/** Every move but a discard is a button, with a picture of the set that it would make. */
export function Actions({
  view,
  options,
  promptId,
  onMove,
  clock,
  chosen,
  children,
}: ActionsProps): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  const calls = options.filter((move) => move.type !== "discard");
  const buttons: Move[] = chosen === undefined ? calls : [...calls, { type: "discard", tile: chosen }];
  useEffect(() => {
    if (calls.length > 0) playSound("offer");
    // Enter then wins or passes. It never claims by accident.
    if (wantsFocus()) bar.current?.querySelector<HTMLElement>(".win, .pass")?.focus();
  }, [promptId]);

  return (
    <div ref={bar} class="actions">
      {children}
      {options.length > 0 && buttons.length === 0 && <span class="cue">{t.table.yourTurn}</span>}
      {buttons.map((move) => (
        <button key={formatMove(move)} type="button" class={move.type} onClick={() => onMove(move)}>
          {t.table.moves[move.type]}
          <Tiles
            tiles={pictureOf(move, view)}
            markOf={(tile) => (tile === view.offer?.tile ? "latest" : "")}
          />
        </button>
      ))}
      {clock}
      <span class="unseen" role="status">
        {options.length > 0 && t.spoken.options([...new Set(options.map(({ type }) => t.table.moves[type]))])}
      </span>
    </div>
  );
}

export function pictureOf({ type, tile }: Move, { offer }: HandView): Tile[] {
  const subject = tile ?? offer?.tile;
  if (subject === undefined || type === "pass") return [];
  return type === "chow" ? meldTiles({ kind: type, tile: subject }) : [subject];
}

/** The tiles of the hand that the claims on offer would take. A win takes them all. */
export function claimableTiles(options: readonly Move[], view: HandView): Tile[] | undefined {
  const { offer } = view;
  if (!offer || options.length === 0 || options.some(({ type }) => type === "win")) return undefined;
  return options.flatMap((move) =>
    move.type === "chow" ? without(pictureOf(move, view), [offer.tile]) : pictureOf(move, view),
  );
}
