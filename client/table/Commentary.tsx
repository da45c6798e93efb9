import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { at } from "../../shared/base/lists.ts";
import type { HandEvent } from "../../shared/game/hand-events.ts";
import { tilesLeft } from "../../shared/game/live-wall.ts";
import { turnsAfter } from "../../shared/game/state.ts";
import type { HandView, SeatView } from "../../shared/game/view.ts";
import { meldTiles } from "../../shared/tiles/meld.ts";
import { type Tile, WINDS, type Wind } from "../../shared/tiles/tile.ts";
import { t } from "../i18n/index.ts";
import { usePreferences } from "../storage/preferences.ts";
import { type Announcement, announce } from "./announcements.ts";
import { type Geometry, onSide } from "./geometry.ts";
import type { SeatLabel } from "./seat-label.ts";
import { playSound } from "./sounds.ts";

interface CommentaryProps {
  readonly view: HandView;
  readonly events: readonly HandEvent[];
  readonly viewer: Wind;
  readonly labels: readonly SeatLabel[];
  readonly geometry: Geometry;
}

const KEPT = 12;
const CALLS = ["chow", "pung", "kong", "win"] as const;

/** Says what happens: as call-outs, as sounds, and to a screen reader, which can also read the whole table. */
export function Commentary({ view, events, viewer, labels, geometry }: CommentaryProps): JSX.Element {
  const { sound } = usePreferences();
  const before = useRef<readonly HandEvent[]>([]);
  const [recent, setRecent] = useState<(Announcement & { id: number })[]>([]);
  useEffect(() => {
    // After a jump, as on returning to a tab, only the latest is news.
    const news = events
      .filter((event) => !before.current.includes(event))
      .flatMap(announce)
      .slice(-3);
    before.current = events;
    if (news.length === 0) return;
    if (sound) for (const { kind } of news) playSound(kind);
    const worthSaying = news.filter(({ kind, tile }) => kind !== "draw" || tile !== undefined);
    setRecent((old) =>
      [
        ...old,
        ...worthSaying.map((said, index) => ({ ...said, id: (old.at(-1)?.id ?? 0) + index + 1 })),
      ].slice(-KEPT),
    );
  }, [events]);

  const callOut = ({ id, kind, seat }: Announcement & { id: number }): JSX.Element | undefined => {
    const call = CALLS.find((name) => name === kind);
    const side = turnsAfter(viewer, seat);
    const { x, y } = onSide(geometry, side, 0, at(geometry.lanes, side).wall - 1.2);
    return (
      call && (
        <div key={id} class={`call-out ${call}`} style={{ left: `${x}px`, top: `${y}px` }} aria-hidden="true">
          {t.table.moves[call]}
        </div>
      )
    );
  };
  return (
    <>
      {recent.map(callOut)}
      <div class="unseen" role="log" aria-live="polite">
        {recent.map(({ id, kind, seat, tile }) => (
          <p key={id}>{t.spoken[kind](at(labels, seat).name, tile === undefined ? "" : t.tile(tile))}</p>
        ))}
      </div>
      <section class="unseen" aria-label={t.table.mirror}>
        <p>{t.table.tilesLeft(tilesLeft(view.wall))}</p>
        {view.wall.subWalls && (
          <p>
            {view.wall.subWalls
              .map((left, seat) => `${t.winds[seat]}: ${t.table.tilesLeft(left)}`)
              .join(", ")}
          </p>
        )}
        {WINDS.map((seat) => (
          <p key={seat}>{describeSeat(at(view.seats, seat), at(labels, seat), seat)}</p>
        ))}
      </section>
    </>
  );
}

function describeSeat(
  { shown, melds, discards, flowers }: SeatView,
  { name, score }: SeatLabel,
  seat: Wind,
): string {
  const list = (tiles: readonly Tile[]): string => tiles.map(t.tile).join(", ");
  const sets = melds.map(({ kind, tile }) =>
    tile === undefined ? t.table.moves.kong : list(meldTiles({ kind, tile })),
  );
  const parts = [
    [t.table.parts.hand, list(shown)],
    [t.table.parts.melds, sets.join("; ")],
    [t.table.parts.discards, list(discards)],
    [t.table.parts.flowers, list(flowers)],
  ];
  return [
    `${t.winds[seat]}, ${name}, ${score}`,
    ...parts.filter(([, text]) => text).map((part) => part.join(": ")),
  ].join(". ");
}
