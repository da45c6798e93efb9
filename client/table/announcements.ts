import type { HandEvent } from "../../shared/game/hand-events.ts";
import type { Tile, Wind } from "../../shared/tiles/tile.ts";

/** A hand event as it is called out, sounded and spoken. */
export interface Announcement {
  readonly kind: "deal" | "draw" | "discard" | "flower" | "chow" | "pung" | "kong" | "win" | "drawn-hand";
  readonly seat: Wind;
  /** If the viewer may know it. */
  readonly tile?: Tile;
}

const KINDS = {
  drew: "draw",
  discarded: "discard",
  flower: "flower",
  "concealed-kong": "kong",
  "added-kong": "kong",
  won: "win",
} as const;

export function announce(event: HandEvent): Announcement[] {
  if (event.type === "dealt") return [{ kind: "deal", seat: 0 }];
  if (event.type === "ended")
    return event.result.win || event.result.foul ? [] : [{ kind: "drawn-hand", seat: 0 }];
  const { seat, tile } = event;
  if (event.type !== "claimed") return [{ kind: KINDS[event.type], seat, tile }];
  return [{ kind: event.meld.kind === "concealed-kong" ? "kong" : event.meld.kind, seat, tile }];
}
