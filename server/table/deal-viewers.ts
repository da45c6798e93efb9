import type { Player } from "../../shared/game/match.ts";

/** The players whose clients act out each deal, and which of them are still at it. */
export class DealViewers {
  readonly #showing = new Set<Player>();
  #watching = new Set<Player>();

  /** A client that comes after the deal has missed it, and is not waited for. */
  setShowsDeal(player: Player, showsDeal: boolean): void {
    if (showsDeal) this.#showing.add(player);
    else this.#showing.delete(player);
    this.#watching.delete(player);
  }

  /** `connected` leaves out whoever has given up a seat since. */
  dealt(connected: readonly Player[]): void {
    this.#watching = new Set(connected.filter((player) => this.#showing.has(player)));
  }

  /** Whether the player was being waited for. */
  finish(player: Player): boolean {
    return this.#watching.delete(player);
  }

  isWatching(player: Player): boolean {
    return this.#watching.has(player);
  }
}
