// Which tile goes where, and when: from the events, and the layouts before and after them.
import { advance, placeTaken, type WallProgress } from "../../../shared/game/live-wall.ts";
import type { Wind } from "../../../shared/tiles/tile.ts";
import { type Placed, wallTileKey } from "../layout/layout.ts";
import type { Beat } from "./beats.ts";

export interface Flight {
  /** The key of the tile, in the layout before, that this one was. */
  readonly from: string;
  readonly start: number;
  readonly duration: number;
  readonly arc: number;
}

/** The hand closes up when the tile that left it is this far on its way. */
const CLOSING = 0.6;
const RIPPLE_MS = 22;

/** By key, for each tile of `after` that the events moved. `wall` is as it stood before them. */
export function planMotion(
  before: readonly Placed[],
  after: readonly Placed[],
  beats: readonly Beat[],
  wall: WallProgress,
): Map<string, Flight> {
  const flights = new Map<string, Flight>();
  const [had, has] = [new Set(before.map(({ key }) => key)), new Set(after.map(({ key }) => key))];
  const unused = new Set(before);
  const left = (seat: Wind, role: Placed["role"]): Placed[] =>
    [...unused].filter((tile) => tile.seat === seat && tile.role === role);
  const open = (seat: Wind, role: Placed["role"]): Placed[] =>
    after.filter((tile) => tile.seat === seat && tile.role === role && !flights.has(tile.key));
  const added = (seat: Wind, role: Placed["role"]): Placed[] =>
    open(seat, role).filter(({ key }) => !had.has(key));
  const vanished = (seat: Wind, role: Placed["role"]): Placed | undefined =>
    left(seat, role).findLast(({ key }) => !has.has(key));
  const fly = (
    from: Placed | undefined,
    to: Placed | undefined,
    { start, duration }: Omit<Beat, "event">,
    arc: number,
  ): void => {
    if (!from || !to) return;
    unused.delete(from);
    flights.set(to.key, { from: from.key, start, duration, arc });
  };
  /** A tile that was drawn and given up between the two layouts comes straight from the wall. */
  const justDrawn = new Map<Wind, Placed | undefined>();
  const outOfHand = (seat: Wind, face: Placed["face"], wasDrawn = false): Placed | undefined => {
    const hand = left(seat, "hand");
    if (wasDrawn) return justDrawn.get(seat) ?? hand.find(({ apart }) => apart);
    // Where in a hidden hand a tile stood is not known, so it comes from the middle.
    return (
      hand.findLast((tile) => face !== undefined && tile.face === face) ??
      hand[Math.floor((hand.length - 1) / 2)]
    );
  };

  let progress = wall;
  const closing = new Map<Wind, Omit<Beat, "event">>();
  for (const [index, beat] of beats.entries()) {
    const { event, start, duration } = beat;
    if (event.type === "dealt" || event.type === "ended") continue;
    const { seat } = event;
    closing.set(seat, { start: start + CLOSING * duration, duration });
    if (event.type === "drew" || event.type === "flower") {
      const key = wallTileKey(placeTaken(progress, seat, event.end));
      const from = before.find((tile) => tile.key === key);
      progress = advance(progress, seat, event.end);
      const keeps = !beats
        .slice(index + 1)
        .some(({ event }) => event.type === "discarded" && event.seat === seat);
      if (event.type === "flower")
        fly(
          from,
          added(seat, "flower").find(({ face }) => face === event.tile),
          beat,
          1.5,
        );
      else if (keeps)
        fly(
          from,
          open(seat, "hand").find(({ apart }) => apart),
          beat,
          1,
        );
      else justDrawn.set(seat, from);
    } else if (event.type === "discarded") {
      const to = added(seat, "discard").find(({ face }) => face === event.tile);
      fly(outOfHand(seat, event.tile, event.wasDrawn), to, beat, 1);
    } else if (event.type === "won") {
      const from =
        event.from === undefined
          ? outOfHand(seat, event.tile, true)
          : (vanished(event.from, "discard") ?? vanished(event.from, "meld"));
      fly(
        from,
        open(seat, "hand").find(({ apart }) => apart),
        beat,
        3,
      );
    } else {
      const parts = added(seat, "meld");
      if (event.type === "claimed")
        fly(
          vanished(event.from, "discard"),
          parts.find(({ sideways }) => sideways),
          beat,
          2,
        );
      for (const part of added(seat, "meld")) fly(outOfHand(seat, part.face ?? event.tile), part, beat, 0.5);
    }
  }

  // The rest of each hand closes up or, at the end, falls open from left to right.
  const end = beats.find(({ event }) => event.type === "ended");
  for (const seat of new Set(after.map((tile) => tile.seat))) {
    const beat = end ?? closing.get(seat);
    if (!beat) continue;
    for (const [place, tile] of open(seat, "hand").entries()) {
      const hand = left(seat, "hand");
      const from = hand.find(({ face }) => face === tile.face) ?? hand.find(({ face }) => face === undefined);
      fly(from, tile, { ...beat, start: beat.start + (end ? place * RIPPLE_MS : 0) }, 0);
    }
  }
  return flights;
}
