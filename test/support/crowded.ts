import { range } from "../../shared/base/lists.ts";
import { seatAfter } from "../../shared/game/state.ts";
import { viewOf } from "../../shared/game/view.ts";
import { WINDS } from "../../shared/tiles/tile.ts";
import { rig } from "./rig.ts";

/** More than any real hand holds: a whole wall, and every seat at its fullest at once. */
export function crowded({ discards, kongs, flowers = 8, open = false, result }) {
  const view = viewOf(rig({}), 0);
  const held = (seat) => 13 - 3 * kongs + Number(seat === 0);
  const seats = WINDS.map((seat) => ({
    tileCount: held(seat),
    shown: open ? range(held(seat)) : [],
    melds: range(kongs).map((tile) => ({
      kind: "kong",
      tile,
      claimed: tile,
      from: seatAfter(seat, 1 + (tile % 3)),
      added: true,
    })),
    discards: range(discards).map((index) => index % 34),
    flowers: range(flowers, 34),
  }));
  return {
    ...view,
    seats,
    result,
    wall: { size: 144, start: 0, takenFromFront: 0, takenFromBack: 0 },
    own: open ? undefined : { ...view.own, concealed: range(13 - 3 * kongs) },
  };
}
