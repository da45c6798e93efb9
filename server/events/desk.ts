import { ascending } from "../../shared/base/lists.ts";
import type { Act, DeskView, LoggedAct } from "../../shared/protocol/desk.ts";
import type { EventRole } from "../../shared/protocol/events.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Credentials } from "../base/caller.ts";
import type { Clock } from "../base/clock.ts";
import type { Limits } from "../base/limits.ts";
import { digest, type Entropy } from "../base/secrets.ts";
import { askRoom, askRooms } from "../rooms/ask-room.ts";
import type { Database } from "../store/database.ts";
import { appendToLog, isLogged } from "../store/event-log.ts";
import { hasAsked, withLockedEvent } from "../store/events.ts";
import type { FollowerRunner } from "../store/follower.ts";
import { readOrders } from "../store/table-orders.ts";
import { CLOCK_ACTS } from "./acts/clocks.ts";
import type { ActContext, Handlers } from "./acts/context.ts";
import { NOTICE_ACTS } from "./acts/notices.ts";
import { PEOPLE_ACTS } from "./acts/people.ts";
import { SEATING_ACTS } from "./acts/seating.ts";
import { TABLE_ACTS } from "./acts/tables.ts";
import type { EventReports } from "./event-reports.ts";
import { previewSeating } from "./next-round.ts";
import type { Presence } from "./presence.ts";
import { readEventState } from "./report.ts";
import { requireHost, roleOf } from "./roles.ts";

export interface DeskServices {
  readonly db: Database;
  readonly reader: Database;
  readonly clock: Clock;
  readonly entropy: Entropy;
  readonly limits: Limits;
  readonly standings: FollowerRunner;
  readonly eventReports: EventReports;
  readonly presence: Presence;
}

const HANDLERS: Handlers<Act["type"]> = {
  ...PEOPLE_ACTS,
  ...SEATING_ACTS,
  ...CLOCK_ACTS,
  ...TABLE_ACTS,
  ...NOTICE_ACTS,
};

const carryOut = <Type extends Act["type"]>(
  type: Type,
  act: Parameters<Handlers<Type>[Type]>[0],
  context: ActContext,
): Promise<LoggedAct | undefined> => HANDLERS[type](act, context);

/** An entrant may call, and say whether they are there and whether they play. All else is a host's to do. */
function mayDo({ host, number }: EventRole, act: Act): boolean {
  const isOwn = (act.type === "check-in" || act.type === "reserve") && act.number === number;
  return host || isOwn || act.type === "call";
}

/** The referee's desk: what hosts see of the tables, and all that they do to an event between its rounds' starts. */
export class Desk {
  readonly #services: DeskServices;

  constructor(services: DeskServices) {
    this.#services = services;
  }

  /** An act and its entry in the log are one transaction, and that entry is how a second copy is known. */
  async act(eventId: string, { id, act, ...who }: Credentials & { id: string; act: Act }): Promise<void> {
    const { db, reader, clock, entropy, limits, standings } = this.#services;
    await standings.caughtUp();
    const before = await readOrders(reader, { event_id: eventId });
    await withLockedEvent(db, eventId, async (db, event) => {
      const role = await roleOf(db, event, who);
      if (!role && act.type === "call") throw refusal("bad-token", "token-without-entry");
      if (!role || !mayDo(role, act)) throw refusal("not-host", "event-host-only");
      const request = digest(JSON.stringify([who.person ?? who.token, id, act]));
      if (hasAsked(event.people[role.number ?? -1], request) || (await isLogged(db, eventId, request)))
        return;
      const now = clock.date();
      const context = { ...(await readEventState(db, event)), db, role, request, now, entropy, limits };
      const logged = await carryOut(act.type, act, context);
      if (logged)
        await appendToLog(db, eventId, now, logged, { entrant: role.number, person: who.person, request });
    });
    // A room that does not answer is told by its own server within a second.
    const rooms = (await readOrders(reader, { event_id: eventId })).filter(
      ({ roomId, orders }) => orders.version !== before.find((old) => old.roomId === roomId)?.orders.version,
    );
    await Promise.allSettled(rooms.map(({ roomId, orders }) => askRoom(reader, roomId, "follow", orders)));
  }

  async view(eventId: string, who: Credentials): Promise<DeskView> {
    const { reader, eventReports, presence } = this.#services;
    const { event, report } = await eventReports.state(eventId);
    await requireHost(reader, event, who);
    const playing = (report.played.at(-1)?.tables ?? []).flatMap((table, index) =>
      table.real || table.finished ? [] : { ...table, table: index + 1 },
    );
    const glances = await askRooms(
      reader,
      playing.map(({ roomId }) => roomId),
      "glance",
    );
    const atTables = playing.flatMap(({ lineup }, index) =>
      lineup.flatMap((number, player) =>
        number !== null && glances[index]?.away[player] === false ? number : [],
      ),
    );
    return {
      present: [...new Set([...atTables, ...(await presence.present(eventId))])].sort(ascending),
      seating: previewSeating(event, report),
      tables: playing.map(({ table }, index) => ({ table, glance: glances[index] })),
    };
  }
}
