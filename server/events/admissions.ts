import { nameKey } from "../../shared/base/plain-text.ts";
import type { EnterEvent, Entered } from "../../shared/protocol/events.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Credentials } from "../base/caller.ts";
import type { Clock } from "../base/clock.ts";
import { checkLimits, type Limits } from "../base/limits.ts";
import { digest, type Entropy, unguessable } from "../base/secrets.ts";
import type { Database } from "../store/database.ts";
import { appendToLog } from "../store/event-log.ts";
import { addRole } from "../store/event-people.ts";
import {
  type Entrant,
  hasAsked,
  requestsWith,
  type StoredEvent,
  updateEvent,
  withdrawn,
  withLockedEvent,
} from "../store/events.ts";
import { callOffSubstitute } from "../store/table-orders.ts";
import { requirePersonIfRated } from "../table/terms.ts";
import { freeName, hasRoundsToSeat, refuseIfEventFull, roundsFixed, rowForName } from "./entries.ts";
import { type EventState, reportEvent } from "./report.ts";
import { entryOf, roleOf } from "./roles.ts";

export interface AdmissionServices {
  readonly db: Database;
  readonly clock: Clock;
  readonly entropy: Entropy;
  readonly limits: Limits;
}

export interface Applicant {
  /** Absent for a guest. */
  readonly person?: string;
  /** The same for two copies of one request, if its sender has said so. */
  readonly request?: string;
}

/** Takes entries and withdrawals. Whoever enters again, by any server, gets the row and the token that they had. */
export class Admissions {
  readonly #services: AdmissionServices;

  constructor(services: AdmissionServices) {
    this.#services = services;
  }

  /** A latecomer is seated from the next round. */
  enter(id: string, entry: EnterEvent, { person, request }: Applicant): Promise<Entered> {
    const { db, entropy, limits } = this.#services;
    checkLimits(limits, entry);
    return withLockedEvent(db, id, async (db, stored) => {
      requirePersonIfRated(stored.settings.settings, person);
      const event = { ...stored, entryKey: stored.entryKey ?? unguessable(entropy) };
      // Derived, so that it can be given again although only its hash is stored.
      const derived = digest(`${event.entryKey} ${person ?? request ?? unguessable(entropy)}`).slice(0, 32);
      const known = knownEntry(event, { token: entry.token, person }) ?? entryOf(event, { token: derived });
      const { number, entrant } = await this.#rowFor(db, event, entry, { known, person, request });
      const token = entry.token && isTokenOf(event.people[number], entry.token) ? entry.token : derived;
      const row = {
        ...entrant,
        addedByHost: undefined,
        tokenHash: digest(token),
        requests: requestsWith(event.people[number], request),
      };
      await updateEvent(db, { ...event, people: event.people.toSpliced(number, 1, row) });
      if (person && row.person === person) await addRole(db, id, person, { number });
      return { number, token, ...newsOfValue(event, row, entry.value) };
    });
  }

  /** From the next round on. Results so far stand. */
  withdraw(id: string, { number, ...who }: Credentials & { number: number }): Promise<void> {
    const { db, clock } = this.#services;
    return withLockedEvent(db, id, async (db, event) => {
      const entrant = event.people[number];
      if (!entrant) throw refusal("not-found", "no-such-entrant");
      const role = await roleOf(db, event, who);
      const isOwn = role?.number === number || entryOf(event, { token: who.token }) === number;
      if (!isOwn && !role?.host) throw refusal("not-host", "event-host-only");
      if (!isOwn && role?.cohost && entrant.cohost) throw refusal("not-host", "cohosts-by-host");
      if (entrant.withdrawn) return;
      await updateEvent(db, withdrawn(event, number));
      await callOffSubstitute(db, event, number);
      const author = { entrant: role?.number, person: who.person };
      if (!isOwn) await appendToLog(db, id, clock.date(), { type: "remove", number }, author);
      else if (entrant.cohost)
        await appendToLog(db, id, clock.date(), { type: "cohost", number, cohost: false }, author);
    });
  }

  /** `known` is the number that their token or key leads to. Someone who is still entered costs no report. */
  async #rowFor(
    db: Database,
    event: StoredEvent,
    entry: EnterEvent,
    { known, person, request }: Applicant & { known?: number },
  ): Promise<{ number: number; entrant: Omit<Entrant, "tokenHash"> }> {
    // First, since it refuses a banned person's token.
    const role = await roleOf(db, event, { token: entry.token, person });
    const own = event.people[known ?? -1];
    const isRepeat = hasAsked(own, request);
    if (known !== undefined && own && (isRepeat || !own.withdrawn)) {
      if (!isRepeat && !entry.distinctName && nameKey(entry.name) !== nameKey(own.name))
        throw refusal("seat-taken", "already-entered");
      return { number: known, entrant: own };
    }
    const report = await reportEvent(db, event);
    const named = own || entry.distinctName ? undefined : rowForName(event, report, entry.name, person);
    const number = known ?? named ?? event.people.length;
    const before = event.people[number];
    const entrant = {
      ...(before ?? { value: entry.value, person }),
      ...(before && !own && takenUpByName(before, person)),
      name: this.#admittedName({ event, report }, entry, number),
      withdrawn: undefined,
      reserve: entry.reserve || undefined,
      pending: (event.settings.admission && !role?.host) || undefined,
    };
    return { number, entrant };
  }

  /** Throws if they cannot enter now. */
  #admittedName(
    { event, report }: Pick<EventState, "event" | "report">,
    entry: EnterEvent,
    number: number,
  ): string {
    const { limits } = this.#services;
    const before = event.people[number];
    if (entry.reserve ? report.status === "finished" : !hasRoundsToSeat(event))
      throw refusal("wrong-phase", entry.reserve ? "event-over" : "entries-closed");
    if (before && !before.withdrawn) return before.name;
    refuseIfEventFull(event, limits, !before);
    // Others have played against that name.
    const isRanked = before && report.standings.some((row) => row.number === number);
    return isRanked ? before.name : freeName(entry, report, limits);
  }
}

const isTokenOf = (entrant: Entrant | undefined, token: string): boolean =>
  [entrant?.tokenHash, entrant?.firstTokenHash].includes(digest(token));

/** Says so if the value that came with an entry will not go into every board. */
function newsOfValue(event: StoredEvent, entrant: Entrant, value?: string): Partial<Entered> {
  if (!value) return {};
  if (value !== entrant.value) return { valueIgnored: true };
  return roundsFixed(event) > 0 ? { valueFromRound: roundsFixed(event) + 1 } : {};
}

const takenUpByName = (before: Entrant, person?: string): Partial<Entrant> =>
  before.addedByHost ? { person } : { firstTokenHash: before.firstTokenHash ?? before.tokenHash };

/** A token that is another person's does not make its bearer that person. */
function knownEntry(event: StoredEvent, who: Credentials): number | undefined {
  const hash = who.token && digest(who.token);
  const first = event.people.findIndex(
    ({ firstTokenHash, person }) => hash && firstTokenHash === hash && !person,
  );
  const number = entryOf(event, who) ?? (first >= 0 ? first : undefined);
  const holder = event.people[number ?? -1]?.person;
  return who.person && holder && holder !== who.person ? undefined : number;
}
