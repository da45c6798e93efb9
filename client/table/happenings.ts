import { at } from "../../shared/base/lists.ts";
import type { HandView, MeldView } from "../../shared/game/view.ts";
import { type Tile, WINDS, type Wind } from "../../shared/tiles/tile.ts";

export interface Happening {
  readonly kind: "deal" | "draw" | "discard" | "flower" | "chow" | "pung" | "kong" | "win" | "drawn-hand";
  readonly seat: Wind;
  /** If the viewer may know it. */
  readonly tile?: Tile;
}

const taken = ({ wall }: HandView): number => wall.takenFromFront + wall.takenFromBack;
const callFor = ({ kind }: MeldView): Happening["kind"] => (kind === "concealed-kong" ? "kong" : kind);

/** What a watcher would say has just happened, for call-outs, sounds and screen readers. */
export function happenings(before: HandView, after: HandView): Happening[] {
  if (taken(after) === 0 || before.result) return [];
  if (taken(before) === 0) return [{ kind: "deal", seat: 0 }];
  if (after.result?.foul) return [];
  const win = after.result?.win;
  if (after.result)
    return [win ? { kind: "win", seat: win.seat, tile: win.tile } : { kind: "drawn-hand", seat: 0 }];

  const found = WINDS.flatMap((seat): Happening[] => {
    const [was, is] = [at(before.seats, seat), at(after.seats, seat)];
    const declared = is.melds.filter((meld, index) => meld.kind !== was.melds[index]?.kind);
    return [
      ...declared.map((meld) => ({ kind: callFor(meld), seat, tile: meld.claimed })),
      ...is.flowers.slice(was.flowers.length).map((tile) => ({ kind: "flower" as const, seat, tile })),
      ...is.discards.slice(was.discards.length).map((tile) => ({ kind: "discard" as const, seat, tile })),
    ];
  });

  if (after.turn?.drew && taken(after) > taken(before)) {
    found.push({ kind: "draw", seat: after.turn.seat, tile: after.own?.drawn });
  }
  return found;
}
