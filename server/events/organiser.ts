import { at, range } from "../../shared/base/lists.ts";
import { nameKey } from "../../shared/base/plain-text.ts";
import { lineUp } from "../../shared/contest/event.ts";
import { RULES_VERSION } from "../../shared/game/rules.ts";
import type { Signer } from "../../shared/proof/signature.ts";
import type {
  Attend,
  CreatedEvent,
  EnterEvent,
  Entered,
  EventReport,
  EventSettings,
} from "../../shared/protocol/events.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { serverCommitment } from "../../shared/wall/commitment.ts";
import { RandomStream, SEED_BYTES } from "../../shared/wall/random.ts";
import type { Credentials } from "../base/caller.ts";
import type { Clock } from "../base/clock.ts";
import { checkLimits } from "../base/limits.ts";
import { digest, randomHex, unguessable } from "../base/secrets.ts";
import { type DirectoryServices, type Opener, refuseIfFull } from "../rooms/directory.ts";
import type { OwnedRoom } from "../rooms/room-runner.ts";
import type { Database } from "../store/database.ts";
import { addRole, findRole } from "../store/event-people.ts";
import {
  countEvents,
  type Entrant,
  insertEvent,
  insertEventTable,
  type StoredEvent,
  updateEvent,
  withdrawn,
  withLockedEvent,
} from "../store/events.ts";
import type { FollowerRunner } from "../store/follower.ts";
import { insertRoom } from "../store/rooms.ts";
import { distinctName } from "../table/distinct-name.ts";
import { requirePersonIfRated } from "../table/terms.ts";
import type { Timeouts } from "../table/timeouts.ts";
import { eventTable, eventTableTerms } from "./event-table-terms.ts";
import { reportEvent } from "./report.ts";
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

/** Opens events, takes entries, and seats each round. An event lives in the database alone, so any server can act on it. */
export class Organiser {
  readonly #services: OrganiserServices;

  constructor(services: OrganiserServices) {
    this.#services = services;
  }

  async create(request: EventSettings, { address, person }: Opener): Promise<CreatedEvent> {
    const { db, clock, entropy, limits } = this.#services;
    const { hands, shuffle, duplicate } = request.settings;
    checkLimits(limits, { shuffle });
    const [id, token, openedBy] = [unguessable(entropy), unguessable(entropy), digest(address)];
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

  /** A latecomer is seated from the next round. */
  enter(id: string, { value, ...newcomer }: EnterEvent, person?: string): Promise<Entered> {
    const { entropy, limits } = this.#services;
    checkLimits(limits, newcomer);
    return this.#withLockedEvent(id, async (db, event) => {
      const { people, rounds, settings, ceremony } = event;
      const present = people.filter(({ withdrawn }) => !withdrawn);
      requirePersonIfRated(settings.settings, person);
      if (person && present.some((other) => other.person === person))
        throw refusal("seat-taken", "already-entered");
      if ((ceremony?.closed ? ceremony.round : rounds.length) === settings.rounds)
        throw refusal("wrong-phase", "entries-closed");
      if (present.length >= limits.eventPlayers || people.length >= 2 * limits.eventPlayers)
        throw refusal("limit", "event-full", { limit: limits.eventPlayers });
      const taken = people.map(({ name }) => name);
      const name = newcomer.distinctName
        ? distinctName(newcomer.name, taken, limits.nameLength)
        : newcomer.name;
      if (present.map((other) => nameKey(other.name)).includes(nameKey(name)))
        throw refusal("bad-input", "name-taken");
      const token = unguessable(entropy);
      await updateEvent(db, {
        ...event,
        people: [...people, { name, person, value, tokenHash: digest(token) }],
      });
      if (person) await addRole(db, id, person, { number: people.length });
      return { number: people.length, token };
    });
  }

  /** From the next round on. Results so far stand. */
  withdraw(id: string, { number, ...who }: Credentials & { number: number }): Promise<void> {
    return this.#withLockedEvent(id, async (db, event) => {
      const entrant = event.people[number];
      if (!entrant) throw refusal("not-found", "no-such-entrant");
      if (!isEntrant(entrant, who)) await requireHost(db, event, who);
      await updateEvent(db, withdrawn(event, number));
    });
  }

  attend(id: string, request: ForRound): Promise<void> {
    return this.#asEntrant(id, request, (event, number) => ({
      people: event.people.with(number, { ...at(event.people, number), attends: request.round }),
    }));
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
      await requireHost(db, event, who);
      const report = await reportEvent(db, event);
      if (report.status !== "waiting")
        throw refusal("wrong-phase", report.status === "playing" ? "round-in-play" : "event-over");
      if (round !== report.played.length + 1)
        throw refusal("wrong-phase", "other-round", { next: report.played.length + 1 });
      if (!event.settings.settings.duplicate) return this.#seat(db, event, report);
      const now = clock.date();
      const ceremony = advanceCeremony(event, { now, signer, limit: timeouts.roundContributions });
      if (isOver(ceremony, now)) return this.#seat(db, { ...event, ceremony }, report);
      if (ceremony !== event.ceremony) await updateEvent(db, { ...event, ceremony });
      return undefined;
    });
  }

  async #seat(db: Database, before: StoredEvent, { standings, played }: EventReport): Promise<OwnedRoom[]> {
    const { clock, entropy, limits, serverId } = this.#services;
    const { people, openedBy, settings, ceremony } = before;
    // The boards lack the value of anyone who entered after they were promised.
    const inTime = ceremony?.entrants.length ?? people.length;
    const ranked = standings
      .map(({ number }) => number)
      .filter((number) => number < inTime && !at(people, number).withdrawn);
    if (ranked.length === 0) throw refusal("wrong-phase", "no-entrants");
    if (played.length === 0) new RandomStream(entropy(SEED_BYTES)).shuffle(ranked);
    const lineups = lineUp(
      ranked,
      played.map(({ tables }) => tables),
      settings.settings.duplicate ?? false,
    );
    await refuseIfFull(db, limits, openedBy, lineups.length);
    const now = clock.date();
    const times = {
      startedAt: new Date(now).toISOString(),
      endsAt: settings.minutes && now + settings.minutes * 60_000,
    };
    const event = { ...before, rounds: [...before.rounds, times] };
    await updateEvent(db, { ...event, ceremony: undefined });
    const rooms: OwnedRoom[] = [];
    for (const [index, lineup] of lineups.entries()) {
      const place = { id: event.id, round: event.rounds.length, table: index + 1, endsAt: times.endsAt };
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
    return this.#withLockedEvent(id, (db, event) => {
      const number = event.people.findIndex((entrant) => isEntrant(entrant, who) && !entrant.withdrawn);
      if (number < 0) throw refusal("bad-token", "token-without-entry");
      return updateEvent(db, { ...event, ...change(event, number) });
    });
  }

  #withLockedEvent<T>(id: string, change: (db: Database, event: StoredEvent) => Promise<T>): Promise<T> {
    return withLockedEvent(this.#services.db, id, change);
  }
}

const isEntrant = (entrant: Entrant, { token, person }: Credentials): boolean =>
  (person !== undefined && person === entrant.person) ||
  (token !== undefined && digest(token) === entrant.tokenHash);

async function requireHost(
  db: Database,
  { id, hostHash }: StoredEvent,
  { token, person }: Credentials,
): Promise<void> {
  if (token !== undefined && digest(token) === hostHash) return;
  if (!(await findRole(db, id, person))?.host) throw refusal("not-host", "event-host-only");
}
