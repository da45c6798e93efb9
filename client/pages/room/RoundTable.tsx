import type { ComponentChildren, JSX } from "preact";
import { range } from "../../../shared/base/lists.ts";
import { PLAYERS, seatOf } from "../../../shared/game/match.ts";
import { Chairs } from "./Chairs.tsx";
import type { RoomContext } from "./room-context.ts";

const STACKS = 9;

/** The chairs round a felt, with the viewer's own in front. Each player who is here has built their wall. */
export function RoundTable({
  room,
  children,
}: {
  room: RoomContext;
  children: ComponentChildren;
}): JSX.Element {
  const front = seatOf(room.me ?? 0, 1);
  const sides = PLAYERS.map((player) => `side-${(seatOf(player, 1) + 4 - front) % 4}`);
  const present = room.table.players.map(({ bot, connected }) => bot !== undefined || connected);
  return (
    <section class="round-table felt night">
      <Chairs room={room} sides={sides} />
      <div class="square" aria-hidden="true">
        {PLAYERS.map((player) => (
          <div key={player} class={`stacks ${sides[player]} ${present[player] ? "built" : ""}`}>
            {range(STACKS).map((stack) => (
              <i key={stack} />
            ))}
          </div>
        ))}
        <b class="count">{`${present.filter(Boolean).length}/4`}</b>
      </div>
      <div class="next-step">{children}</div>
    </section>
  );
}
