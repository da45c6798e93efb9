import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { at, maxBy, sum } from "../../../shared/base/lists.ts";
import { type HandView, heldTiles, ownMelds } from "../../../shared/game/view.ts";
import { shortOfMinimum, valueWaits, type WaitValue } from "../../../shared/game/waits.ts";
import { MINIMUM_POINTS } from "../../../shared/scoring/score.ts";
import { type Tile, without } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import type { TileMark } from "../../table/HandKeys.tsx";
import { TileImage } from "../../tiles/Tiles.tsx";

export interface HandHints {
  /** By discard or, under undefined, for the hand as it stands. */
  readonly waits: ReadonlyMap<Tile | undefined, readonly WaitValue[]>;
  readonly marks: ReadonlyMap<Tile, TileMark>;
  readonly short?: ReturnType<typeof shortOfMinimum>;
}

const canWin = ({ bySelfDraw, byDiscard }: WaitValue): boolean =>
  Math.max(bySelfDraw, byDiscard) >= MINIMUM_POINTS;
const liveTiles = (waits: readonly WaitValue[]): number =>
  sum(waits.filter(canWin).map(({ unseen }) => unseen));

/** From the viewer's own view and nothing else. Why a complete hand cannot win is said even with hints off. */
export function useHints(view: HandView, enabled: boolean): HandHints {
  const missed = useRef<{ short: HandHints["short"]; turn: string }>({ short: undefined, turn: "" });
  return useMemo(() => {
    const { own } = view;
    if (!own || view.result) return { waits: new Map(), marks: new Map() };
    const mine = { ...view, own };
    const held = heldTiles(own);
    const discards = held.length % 3 === 2 ? [...new Set(held)] : [undefined];
    const melds = ownMelds(mine);
    const waits = new Map(
      (enabled ? discards : [])
        .map(
          (tile) =>
            [
              tile,
              valueWaits(mine, { concealed: without(held, tile === undefined ? [] : [tile]), melds }),
            ] as const,
        )
        .filter(([, found]) => found.length > 0),
    );
    const marks = new Map<Tile, TileMark>();
    for (const [tile, found] of waits) {
      if (tile !== undefined)
        marks.set(tile, {
          tone: found.some(canWin) ? "good" : "short",
          description: found.map(describe).join("; "),
        });
    }
    // Another's discard is gone in a moment, so the reason stays up until the hand next changes.
    const turn = `${own.concealed} ${view.dice} ${at(view.seats, own.seat).melds.length} ${view.offer?.seat === own.seat}`;
    const short = shortOfMinimum(mine) ?? (missed.current.turn === turn ? missed.current.short : undefined);
    missed.current = { short, turn };
    return { waits, marks, short };
  }, [view, enabled]);
}

function describe({ tile, unseen, byDiscard, bySelfDraw }: WaitValue): string {
  return `${t.tile(tile)}: ${t.hints.unseen(unseen)}, ${t.hints.byDiscard} ${byDiscard}, ${t.hints.bySelfDraw} ${bySelfDraw}`;
}

/** The waits after the tile that is pointed at or, failing that, after the best discard. */
export function Hints({
  hints: { waits, short },
  chosen,
}: {
  hints: HandHints;
  chosen?: Tile;
}): JSX.Element | null {
  const [discard, shown] =
    (chosen === undefined ? maxBy(waits, ([, found]) => liveTiles(found)) : [chosen, waits.get(chosen)]) ??
    [];
  if (!shown && !short) return null;
  const points = (label: string, value: number): JSX.Element => (
    <span class={value < MINIMUM_POINTS ? "short" : ""}>
      <span class="in-full">{label}</span> <b>{value}</b>
    </span>
  );
  return (
    <div class={`hints ${chosen !== undefined && shown ? "chosen" : ""}`}>
      {short && (
        <p class="short" role="status">
          <span class="in-full">
            {t.hints.cannotWin(
              t.tile(short.tile),
              short.score.total,
              short.score.fan.map(({ id, points }) => `${t.fanName(id)} ${points}`),
            )}
          </span>
          <span class="in-brief" aria-hidden="true">
            <TileImage tile={short.tile} /> {t.hints.tooFew(short.score.total)}
          </span>
        </p>
      )}
      {shown && (
        <div class={`waits ${shown.length > 2 ? "several" : ""} ${shown.length > 4 ? "many" : ""}`}>
          {discard !== undefined && (
            <span class="wait">
              <span class="roomy">{t.table.moves.discard}</span> <TileImage tile={discard} />{" "}
              <span class="cramped">→</span>
            </span>
          )}
          <span class="roomy">{t.hints.waiting}</span>
          {shown.map((wait) => (
            <span key={wait.tile} class="wait" title={describe(wait)}>
              <TileImage tile={wait.tile} />
              <small>
                <span>
                  <span class="in-full">{t.hints.unseen(wait.unseen)}</span>
                  <span class="in-brief" aria-hidden="true">
                    ×{wait.unseen}
                  </span>
                </span>
                {points(t.hints.byDiscard, wait.byDiscard)}
                {points(t.hints.bySelfDraw, wait.bySelfDraw)}
              </small>
            </span>
          ))}
          {!shown.every(({ byDiscard }) => byDiscard >= MINIMUM_POINTS) && (
            <strong class={`short ${shown.some(canWin) ? "roomy" : ""}`}>
              {shown.some(canWin) ? t.hints.partlyShort : t.hints.short}
            </strong>
          )}
        </div>
      )}
    </div>
  );
}
