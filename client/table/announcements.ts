import type { HandEvent } from "../../shared/game/hand-events.ts";
import type { Tile, Wind } from "../../shared/tiles/tile.ts";
import type { SoundName } from "./audio/samples.ts";
import { gradeOf } from "./win-grade.ts";

/** A hand event as it is called out and read aloud. */
export interface Announcement {
  readonly kind: "deal" | "draw" | "discard" | "flower" | "chow" | "pung" | "kong" | "win" | "drawn-hand";
  readonly seat: Wind;
  /** If the viewer may know it. */
  readonly tile?: Tile;
  /** What a player at a real table would say. */
  readonly call?: "flower" | "chow" | "pung" | "kong" | "win" | "self-draw";
}

export function announce(event: HandEvent): Announcement[] {
  if (event.type === "dealt") return [{ kind: "deal", seat: 0 }];
  if (event.type === "ended")
    return event.result.win || event.result.foul ? [] : [{ kind: "drawn-hand", seat: 0 }];
  const { seat, tile } = event;
  if (event.type === "drew") return [{ kind: "draw", seat, tile }];
  if (event.type === "discarded") return [{ kind: "discard", seat, tile }];
  if (event.type === "won")
    return [{ kind: "win", seat, tile, call: event.from === undefined ? "self-draw" : "win" }];
  const made = event.type === "claimed" ? event.meld.kind : event.type;
  const kind = made === "concealed-kong" || made === "added-kong" ? "kong" : made;
  return [{ kind, seat, tile, call: kind }];
}

const SOUNDS = {
  dealt: undefined,
  drew: "draw",
  discarded: "discard",
  flower: "flower",
  claimed: "meld",
  "concealed-kong": "meld",
  "added-kong": "meld",
} as const;

export function soundOf(event: HandEvent): SoundName | undefined {
  if (event.type === "won") return gradeOf(event) >= 2 ? "great-win" : "win";
  if (event.type === "ended") return event.result.win ? "fall-open" : "drawn-hand";
  return SOUNDS[event.type];
}
