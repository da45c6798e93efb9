import type { TableView } from "../../shared/protocol/table-view.ts";
import { type Clock, Countdown } from "../base/clock.ts";
import type { Chairs } from "./chairs.ts";
import type { TableTerms } from "./terms.ts";
import type { Timeouts } from "./timeouts.ts";

export type Pause = NonNullable<TableView["paused"]>;

/** What a table does when it has waited long enough. */
export type CountdownActions = Readonly<
  Record<"close" | "newHost" | "unpause" | "restart" | "rematch" | "deal" | "unattended", () => void>
>;

export interface TableMoment {
  readonly phase: TableView["phase"];
  readonly pauses: ReadonlySet<Pause>;
  /** No hand is in play, and none would be dealt with nobody there. */
  readonly isResting: boolean;
  readonly attended: boolean;
  readonly rematchWanted: boolean;
}

/** How long a table waits for people: to arrive, to come back, or to do something. */
export class TableCountdowns {
  readonly #chairs: Chairs;
  readonly #terms: TableTerms;
  readonly #timeouts: Timeouts;
  readonly #all: Record<keyof CountdownActions | "deserted", Countdown>;

  constructor(
    table: { clock: Clock; chairs: Chairs; terms: TableTerms; timeouts: Timeouts },
    actions: CountdownActions,
  ) {
    this.#chairs = table.chairs;
    this.#terms = table.terms;
    this.#timeouts = table.timeouts;
    const countdown = (name: keyof CountdownActions): Countdown => new Countdown(table.clock, actions[name]);
    this.#all = {
      close: countdown("close"),
      deserted: countdown("close"),
      newHost: countdown("newHost"),
      unpause: countdown("unpause"),
      restart: countdown("restart"),
      rematch: countdown("rematch"),
      deal: countdown("deal"),
      unattended: countdown("unattended"),
    };
  }

  /** An empty table's wait starts again at the next `update`. */
  expectArrival(): void {
    for (const name of ["close", "unattended"] as const) this.#all[name].keepRunning(false, 0);
  }

  /** Sets each to suit the table as it now stands. */
  update({ phase, pauses, isResting, attended, rematchWanted }: TableMoment): void {
    const { emptyRoom, absentHost, arrival, restartGrace, reconnectGrace } = this.#timeouts;
    const { close, deserted, deal, newHost, unpause, restart, rematch, unattended } = this.#all;
    const chairs = this.#chairs;
    const { host } = chairs;
    const empty = !chairs.anyoneConnected();
    const awaitsArrivals =
      this.#terms.start === "all-arrived" && phase === "waiting" && !pauses.has("referee");
    deal.keepRunning(awaitsArrivals, chairs.holders().length > 0 ? arrival : 0);
    if (this.#terms.playsUnattended) {
      close.keepRunning(empty && phase === "finished", reconnectGrace);
    } else {
      // A hand that has been promised is always played out, so that its wall reaches the log.
      close.keepRunning(empty && isResting, emptyRoom);
      deserted.keepRunning(empty && isResting && host === undefined, 0);
    }
    unpause.keepRunning(empty && pauses.has("players"), emptyRoom);
    newHost.keepRunning(!empty && host !== undefined && !chairs.isConnected(host), absentHost);
    restart.keepRunning(pauses.has("restart"), restartGrace);
    rematch.keepRunning(rematchWanted, Math.min(reconnectGrace, this.#timeouts.rematch) / 3);
    unattended.keepRunning(empty && attended && phase === "waiting", reconnectGrace);
  }
}
