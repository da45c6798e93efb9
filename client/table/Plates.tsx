import type { JSX } from "preact";
import { at } from "../../shared/base/lists.ts";
import { turnsAfter } from "../../shared/game/state.ts";
import type { HandView } from "../../shared/game/view.ts";
import { WINDS, type Wind } from "../../shared/tiles/tile.ts";
import { t } from "../i18n/index.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { boxStyle } from "./box-style.ts";
import { type Geometry, platesAt } from "./layout/geometry.ts";
import type { SeatLabel } from "./seat-label.ts";
import { Thinking } from "./Thinking.tsx";

interface PlatesProps {
  readonly view: HandView;
  readonly viewer: Wind;
  readonly labels: readonly SeatLabel[];
  readonly geometry: Geometry;
}

/** More than one line holds, where a Chinese character is as wide as two letters. */
const isLong = (name: string): boolean => name.replace(/\p{Script=Han}/gu, "mm").length > 10;

/** Who sits where. An emote takes the place of its sender's name for a moment, so that it covers no tile. */
export function Plates({ view, viewer, labels, geometry }: PlatesProps): JSX.Element[] {
  const active = view.turn?.seat ?? view.result?.win?.seat;
  return WINDS.map((seat) => {
    const { name, note, bubble, timed } = at(labels, seat);
    return (
      <div
        key={seat}
        class={`plate ${seat === active ? "active" : ""}`}
        style={boxStyle(at(platesAt(geometry, view.result !== undefined), turnsAfter(viewer, seat)))}
      >
        <Avatar seat={seat} />
        <bdi title={name}>{name}</bdi>
        {(note || !isLong(name)) && <small>{note ?? (seat === 0 ? t.table.dealer : t.winds[seat])}</small>}
        {timed && seat === view.turn?.seat && <Thinking key={at(view.seats, seat).melds.length} />}
        {bubble && (
          <q key={bubble.id} role="status">
            {bubble.text}
          </q>
        )}
      </div>
    );
  });
}
