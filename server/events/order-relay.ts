import type { Logger } from "pino";
import type { Clock } from "../base/clock.ts";
import { Poller } from "../base/poller.ts";
import type { RoomRunner } from "../rooms/room-runner.ts";
import type { Database } from "../store/database.ts";
import { appendToLog } from "../store/event-log.ts";
import { withLockedEvent } from "../store/events.ts";
import { readOrders } from "../store/table-orders.ts";
import { endLongPauses, isPausedTooLong } from "./acts/clocks.ts";

export interface RelayServices {
  readonly db: Database;
  readonly reader: Database;
  readonly runner: RoomRunner;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly serverId: string;
}

/** Gives this server's tables their stored orders, since the server that stored them may have died before it could. */
export class OrderRelay extends Poller {
  readonly #services: RelayServices;

  constructor(services: RelayServices) {
    super(services.logger, "cannot read tables' orders");
    this.#services = services;
  }

  protected async pass(): Promise<void> {
    const { reader, runner, clock, serverId } = this.#services;
    const all = await readOrders(reader, { owner: serverId });
    for (const { roomId, orders } of all) (await runner.room(roomId))?.follow(orders);
    const overdue = all.filter(({ orders }) => isPausedTooLong(orders, clock.date()));
    for (const id of new Set(overdue.map(({ eventId }) => eventId))) await this.#endLongPauses(id);
  }

  #endLongPauses(id: string): Promise<void> {
    const { db, clock } = this.#services;
    return withLockedEvent(db, id, async (db, event) => {
      const now = clock.date();
      // Another server may have been first.
      if (!(await readOrders(db, { event_id: id })).some(({ orders }) => isPausedTooLong(orders, now)))
        return;
      await endLongPauses(db, event, now);
      await appendToLog(db, id, now, { type: "pause-expired", round: event.rounds.length });
    });
  }
}
