import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { at } from "../../shared/base/lists.ts";
import type { HandEvent } from "../../shared/game/hand-events.ts";
import { turnsAfter } from "../../shared/game/state.ts";
import type { Wind } from "../../shared/tiles/tile.ts";
import { t } from "../i18n/index.ts";
import { type Announcement, announce, soundOf } from "./announcements.ts";
import { playSound } from "./audio/sounds.ts";
import { speak } from "./audio/speech.ts";
import { project } from "./layout/camera.ts";
import type { Geometry } from "./layout/geometry.ts";
import { onSide } from "./layout/piece.ts";
import { beatsOf } from "./motion/beats.ts";
import type { SeatLabel } from "./seat-label.ts";

interface CommentaryProps {
  readonly events: readonly HandEvent[];
  readonly viewer: Wind;
  readonly labels: readonly SeatLabel[];
  readonly geometry: Geometry;
  readonly tempo: number;
}

type Said = Announcement & { readonly id: number };

const KEPT = 12;
/** After a jump, as on returning to a tab, only the latest are news. */
const MOST_NEWS = 4;
/** A tile is heard to land a little before it has quite come to rest. */
const LANDING = 0.85;

/** Says what happens: as call-outs, as sounds, aloud, and to a screen reader. */
export function Commentary({ events, viewer, labels, geometry, tempo }: CommentaryProps): JSX.Element {
  const before = useRef<readonly HandEvent[]>([]);
  const [recent, setRecent] = useState<Said[]>([]);
  useEffect(() => {
    const fresh = events.filter((event) => !before.current.includes(event));
    before.current = events;
    for (const { event, start, duration } of beatsOf(fresh, tempo) ?? []) {
      const sound = soundOf(event);
      if (sound) playSound(sound, start + (event.type === "ended" ? 0 : LANDING * duration));
    }
    const news = fresh.flatMap(announce).slice(-MOST_NEWS);
    const called = news.findLast(({ call }) => call);
    if (called?.call) speak(t.table.calls[called.call], called.seat);
    const worthSaying = news.filter(({ kind, tile }) => kind !== "draw" || tile !== undefined);
    if (worthSaying.length === 0) return;
    setRecent((old) =>
      [
        ...old,
        ...worthSaying.map((said, index) => ({ ...said, id: (old.at(-1)?.id ?? 0) + index + 1 })),
      ].slice(-KEPT),
    );
  }, [events]);

  const callOut = ({ id, call, seat }: Said): JSX.Element | undefined => {
    const side = turnsAfter(viewer, seat);
    const { x, y } = project(geometry.camera, onSide(side, 0, at(geometry.board.lanes, side).wall + 0.3));
    return (
      call && (
        <div
          key={id}
          class={`call-out ${call}`}
          style={{ "--x": `${x}px`, top: `${y}px` }}
          aria-hidden="true"
        >
          {t.table.calls[call]}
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
    </>
  );
}
