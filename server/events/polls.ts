import type { Credentials } from "../base/caller.ts";
import type { Clock } from "../base/clock.ts";
import { digest } from "../base/secrets.ts";
import { VersionedCache } from "../base/versioned-cache.ts";
import type { EventReading, EventReports } from "./event-reports.ts";
import type { EventState } from "./report.ts";

const KEPT_EVENTS = 100;
const STALE_MS = 1000;

interface Printed {
  /** The report's JSON, less its last brace. */
  readonly opening: Buffer;
  readonly hash: string;
}

export interface Polled {
  /** The reader's number in the event. */
  readonly number?: number;
  /** JSON, in parts. */
  readonly body: readonly (Buffer | string)[];
}

/**
 * Answers the pages that keep asking for a report. However many they are, the store is asked once a second, and
 * the report is printed once for each change.
 */
export class EventPolls {
  readonly #reports: EventReports;
  readonly #clock: Clock;
  readonly #recent = new VersionedCache<EventReading>(KEPT_EVENTS);
  readonly #printed = new WeakMap<EventState, Printed>();

  constructor(reports: EventReports, clock: Clock) {
    this.#reports = reports;
    this.#clock = clock;
  }

  /** `known` is the version of the answer that the reader has. */
  async poll(id: string, who: Credentials, known: string): Promise<Polled> {
    const reports = this.#reports;
    const period = Math.floor(this.#clock.now() / STALE_MS);
    const reading = await this.#recent.get(id, `${period}`, () => reports.read(id));
    const own = await reports.ownPart(reading, who);
    const { opening, hash } = this.#print(reading.state);
    const version = digest(hash + JSON.stringify(own)).slice(0, 16);
    const body =
      version === known
        ? ['{"unchanged":true}']
        : [opening, `,${JSON.stringify({ ...own, version }).slice(1)}`];
    return { number: own.you?.number, body };
  }

  #print(state: EventState): Printed {
    let printed = this.#printed.get(state);
    if (!printed) {
      const json = JSON.stringify(state.report);
      printed = { opening: Buffer.from(json.slice(0, -1)), hash: digest(json) };
      this.#printed.set(state, printed);
    }
    return printed;
  }
}
