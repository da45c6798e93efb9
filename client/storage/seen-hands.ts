import type { Witness } from "../../shared/proof/witness.ts";
import { save, savedWitnesses } from "./saved.ts";

/** What this browser saw of one game. It is held in memory too, since every patch of the table reads it. */
export class SeenHands {
  readonly game: string;
  #witnesses: Readonly<Record<number, Witness>>;

  constructor(game: string) {
    this.game = game;
    this.#witnesses = savedWitnesses(game);
  }

  get all(): Witness[] {
    return Object.values(this.#witnesses);
  }

  of(hand: number): Witness | undefined {
    return this.#witnesses[hand];
  }

  /** Takes in what another tab has seen. */
  reload(): void {
    this.#witnesses = { ...this.#witnesses, ...savedWitnesses(this.game) };
  }

  keep(witness: Witness): void {
    const { hand } = witness.terms;
    if (witness === this.of(hand)) return;
    this.#witnesses = { ...this.#witnesses, [hand]: witness };
    save(`seen.${this.game}`, { ...savedWitnesses(this.game), [hand]: witness });
  }
}
