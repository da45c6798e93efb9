import { getMessageBytes, Protocol } from "@colyseus/core";
import { eventFor, type HandEvent } from "../../shared/game/hand-events.ts";
import { type Player, seatOf } from "../../shared/game/match.ts";

/** Hand events that wait, like the state, until what caused them is stored. */
export class EventOutbox {
  #waiting: { readonly event: HandEvent; readonly handNumber: number }[] = [];
  /** What a spectator is told. Most players are told the same, so it is encoded once. */
  #common: Uint8Array | undefined;

  add(events: readonly HandEvent[], handNumber: number): void {
    for (const event of events) this.#waiting.push({ event, handNumber });
  }

  clear(): void {
    this.#waiting = [];
    this.#common = undefined;
  }

  /** The `hand-events` message, if there is any news. */
  messageFor(player: Player | undefined): Uint8Array | undefined {
    if (this.#waiting.length === 0) return undefined;
    if (player !== undefined && this.#holdsSecretOf(player)) return this.#encode(player);
    this.#common ??= this.#encode();
    return this.#common;
  }

  #holdsSecretOf(player: Player): boolean {
    return this.#waiting.some(
      ({ event, handNumber }) =>
        eventFor(event) !== event && (!("seat" in event) || event.seat === seatOf(player, handNumber)),
    );
  }

  #encode(player?: Player): Uint8Array {
    const events = this.#waiting.map(({ event, handNumber }) =>
      eventFor(event, player === undefined ? undefined : seatOf(player, handNumber)),
    );
    return getMessageBytes.raw(Protocol.ROOM_DATA, "hand-events", events);
  }
}
