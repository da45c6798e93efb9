import type { Player } from "../../shared/game/match.ts";
import type { Clock } from "../base/clock.ts";
import type { Chairs } from "./chairs.ts";

export interface RematchContext {
  readonly chairs: Chairs;
  readonly clock: Clock;
  /** The least that it waits for someone who is away. */
  readonly patience: number;
  readonly givesUpAt: (player: Player) => number;
}

/** When a table that has finished its game begins another. */
export class Rematch {
  readonly #context: RematchContext;
  #askedAt: number | undefined;

  constructor(context: RematchContext) {
    this.#context = context;
  }

  get isWanted(): boolean {
    return this.#askedAt !== undefined;
  }

  /** The people who have not asked for it. */
  unready(): Player[] {
    const { chairs } = this.#context;
    return chairs.holders().filter((player) => !chairs.occupant(player)?.ready);
  }

  /** Call whenever the people or the game have changed. */
  update(finished: boolean): void {
    const { chairs, clock } = this.#context;
    const wanted = finished && this.unready().length < chairs.holders().length;
    this.#askedAt = wanted ? (this.#askedAt ?? clock.now()) : undefined;
  }

  /** Someone who has wandered off gets time to hear of it. After that it begins all the same. */
  get isDue(): boolean {
    const { chairs, clock, patience, givesUpAt } = this.#context;
    if (this.#askedAt === undefined || !chairs.anyoneConnected()) return false;
    const earliest = this.#askedAt + patience;
    return this.unready().every((player) => Math.max(earliest, givesUpAt(player)) <= clock.now());
  }
}
