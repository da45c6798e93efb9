import { range } from "../../shared/base/lists.ts";
import { RULES_VERSION } from "../../shared/game/rules.ts";
import type { Signer } from "../../shared/proof/signature.ts";
import type { Attend, CreatedEvent, EventReport, EventSettings } from "../../shared/protocol/events.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { serverCommitment } from "../../shared/wall/commitment.ts";
import { SEED_BYTES } from "../../shared/wall/random.ts";
import type { Credentials } from "../base/caller.ts";
import type { Clock } from "../base/clock.ts";
import { checkLimits } from "../base/limits.ts";
import { digest, randomHex, unguessable } from "../base/secrets.ts";
import { type DirectoryServices, type Opener, refuseIfFull } from "../rooms/directory.ts";
import { requireOtherServers } from "../rooms/other-servers.ts";
import type { OwnedRoom } from "../rooms/room-runner.ts";
import { requireMayOpen } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import { type Author, appendToLog } from "../store/event-log.ts";
import { addRole } from "../store/event-people.ts";
import {
  countEvents,
  insertEvent,
  insertEventTable,
  type StoredEvent,
  type StoredRound,
  updateEvent,
  withEntrant,
  withLockedEvent,
} from "../store/events.ts";
import type { FollowerRunner } from "../store/follower.ts";
import { lockLimit } from "../store/limit-lock.ts";
import { insertRoom } from "../store/rooms.ts";
import type { Timeouts } from "../table/timeouts.ts";
import { eventTable, eventTableTerms } from "./event-table-terms.ts";
import { checkSeating, drawTables, dueToPlay, plannedTables, requireNextRound } from "./next-round.ts";
import { reportEvent } from "./report.ts";
import { requireHost, roleOf } from "./roles.ts";
import { advanceCeremony, boardsId, commit, isOver, reveal } from "./round-ceremony.ts";

export interface OrganiserServices extends DirectoryServices {
  readonly clock: Clock;
  readonly signer: Signer;
  readonly standings: FollowerRunner;
  readonly timeouts: Timeouts;
}

type ForRound = Attend & Credentials;

const DAY_MS = 24 * 3600_000;
const CEREMONY_POLL_MS = 250;

/** Opens events, and seats each round. An event lives in the database alone, so any server can act on it. */
export class Organiser {
  readonly #services: OrganiserServices;

  constructor(services: OrganiserServices) {
    this.#services = services;
  }

  /** `db` may be a transaction that does more. */
  async create(request: EventSettings, opener: Opener, db = this.#services.db): Promise<CreatedEvent> {
    if (!db.isTransaction) return db.transaction().execute((db) => this.create(request, opener, db));
    const { address, person } = opener;
    const { clock, entropy, limits } = this.#services;
    const { hands, shuffle, duplicate } = request.settings;
    checkLimits(limits, { shuffle });
    await requireMayOpen(db, person);
    const [id, token, openedBy] = [unguessable(entropy), unguessable(entropy), digest(address)];
    await lockLimit(db, `events of ${openedBy}`);
    if (
      (await countEvents(db, openedBy, new Date(clock.date() - DAY_MS).toISOString())) >=
      limits.eventsPerAddress
    )
      throw refusal("limit", "events-per-address", { limit: limits.eventsPerAddress });
    // Every board is promised now, before anyone has given a value.
    const seeds = range(duplicate ? request.rounds * hands : 0).map(() => randomHex(entropy, SEED_BYTES));
    await insertEvent(db, {
      id,
      openedAt: new Date(clock.date()).toISOString(),
      openedBy,
      hostHash: digest(token),
      settings: { ...request, settings: { ...request.settings, visibility: "private" } },
      rulesVersion: RULES_VERSION,
      seeds,
      commitments: seeds.map((seed, index) =>
        serverCommitment({ game: boardsId(id), hand: index + 1, shuffle, flowers: false }, seed),
      ),
      people: [],
      rounds: [],
    });
    if (person) await addRole(db, id, person, { host: 1 });
    return { eventId: id, token };
  }

  attend(id: string, request: ForRound): Promise<void> {
    return this.#asEntrant(id, request, (event, number) =>
      withEntrant(event, number, { attends: request.round }),
    );
  }

  commit(id: string, request: ForRound & { commitment: string }): Promise<void> {
    return this.#asEntrant(id, request, (event, number) => ({
      ceremony: commit(event, request.round, number, request.commitment),
    }));
  }

  reveal(id: string, request: ForRound & { value: string }): Promise<void> {
    return this.#asEntrant(id, request, (event, number) => ({
      ceremony: reveal(event, request.round, number, request.value),
    }));
  }

  /** Ends once the round is seated, which in a duplicate event waits a few seconds for values. */
  async startRound(id: string, request: ForRound): Promise<void> {
    const { clock, runner, standings } = this.#services;
    await standings.caughtUp();
    let rooms = await this.#seatIfReady(id, request);
    while (!rooms) {
      // The values may come to any server, so it looks in the database.
      await new Promise<void>((resolve) => clock.after(CEREMONY_POLL_MS, resolve));
      rooms = await this.#seatIfReady(id, request);
    }
    // A room that fails to start is this server's all the same, so its failover takes it up or sets it aside.
    for (const room of rooms) await runner.run(room.lease.id, async () => room).catch(() => {});
  }

  #seatIfReady(id: string, { round, ...who }: ForRound): Promise<OwnedRoom[] | undefined> {
    const { clock, signer, timeouts } = this.#services;
    return this.#withLockedEvent(id, async (db, event) => {
      const author = { entrant: (await requireHost(db, event, who)).number, person: who.person };
      const report = await reportEvent(db, event);
      requireNextRound(report, round);
      checkSeating(event, report);
      if (!event.settings.settings.duplicate) return this.#seat(db, event, report, author);
      const now = clock.date();
      const ceremony = advanceCeremony(event, { now, signer, limit: timeouts.roundContributions });
      if (isOver(ceremony, now)) return this.#seat(db, { ...event, ceremony }, report, author);
      if (ceremony !== event.ceremony) await updateEvent(db, { ...event, ceremony });
      return undefined;
    });
  }

  async #seat(db: Database, before: StoredEvent, report: EventReport, author: Author): Promise<OwnedRoom[]> {
    const { clock, entropy, limits, serverId } = this.#services;
    const { id, openedBy, settings } = before;
    const planned = plannedTables(before, report) ?? drawTables(before, report, "swiss", entropy);
    const tables = planned.map((table, index) => ({ ...table, number: index + 1 }));
    const online = tables.filter(({ real }) => !real);
    if (online.length > 0) requireOtherServers();
    await refuseIfFull(db, limits, openedBy, online.length);
    const now = clock.date();
    const endsAt = settings.minutes && now + settings.minutes * 60_000;
    const realTables = tables
      .filter(({ real }) => real)
      .map(({ number, lineup }) => ({ number, lineup, endsAt }));
    const { leftOut } = dueToPlay(before, report);
    const started: StoredRound = {
      version: 2,
      startedAt: new Date(now).toISOString(),
      endsAt,
      realTables,
      leftOut,
    };
    const event = { ...before, rounds: [...before.rounds, started] };
    const round = event.rounds.length;
    await updateEvent(db, { ...event, ceremony: undefined, seating: undefined });
    await appendToLog(db, id, now, { type: "start", round }, author);
    const rooms: OwnedRoom[] = [];
    for (const { number, lineup } of online) {
      const place = { id, round, table: number, endsAt };
      const ids = { roomId: unguessable(entropy), gameId: unguessable(entropy) };
      const snapshot = eventTable(event, eventTableTerms(event, place, ids.gameId), lineup);
      await insertEventTable(db, place, ids, lineup);
      const lease = await insertRoom(db, { id: ids.roomId, owner: serverId, opened_by: openedBy }, snapshot);
      rooms.push({ lease, saved: { snapshot, epoch: lease.epoch, event: place } });
    }
    return rooms;
  }

  #asEntrant(
    id: string,
    who: Credentials,
    change: (event: StoredEvent, number: number) => Partial<StoredEvent>,
  ): Promise<void> {
    return this.#withLockedEvent(id, async (db, event) => {
      const number = (await roleOf(db, event, who))?.number;
      if (number === undefined || event.people[number]?.withdrawn)
        throw refusal("bad-token", "token-without-entry");
      return updateEvent(db, { ...event, ...change(event, number) });
    });
  }

  #withLockedEvent<T>(id: string, change: (db: Database, event: StoredEvent) => Promise<T>): Promise<T> {
    return withLockedEvent(this.#services.db, id, change);
  }
}
