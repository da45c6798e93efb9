import { getMessageBytes, Protocol } from "@colyseus/core";
import { eventFor, type HandEvent, hasSecretFor } from "../../shared/game/hand-events.ts";
import { type Player, seatOf } from "../../shared/game/match.ts";

export interface UntoldEvent {
  readonly event: HandEvent;
  readonly handNumber: number;
}

/** One `hand-events` message, as each viewer may know it. Most hold no secret, and are packed once for all. */
export class EventMessages {
  readonly #events: readonly UntoldEvent[];
  #forSpectators: Uint8Array | undefined;

  constructor(events: readonly UntoldEvent[]) {
    this.#events = events;
  }

  /** Undefined if nothing has happened. */
  bytesFor(player?: Player): Uint8Array | undefined {
    if (this.#events.length === 0) return undefined;
    const knowsMore =
      player !== undefined &&
      this.#events.some(({ event, handNumber }) => hasSecretFor(event, seatOf(player, handNumber)));
    if (knowsMore) return this.#pack(player);
    this.#forSpectators ??= this.#pack();
    return this.#forSpectators;
  }

  #pack(player?: Player): Uint8Array {
    const events = this.#events.map(({ event, handNumber }) =>
      eventFor(event, player === undefined ? undefined : seatOf(player, handNumber)),
    );
    return getMessageBytes.raw(Protocol.ROOM_DATA, "hand-events", events);
  }
}
