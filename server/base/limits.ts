import { XipaiError } from "../../shared/base/errors.ts";
import { MAX_NAME_LENGTH } from "../../shared/protocol/constants.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { MAX_PASSES } from "../../shared/wall/hand-cut.ts";
import { passesOf, type Shuffle } from "../../shared/wall/shuffles.ts";

/** Each is set by a variable such as XIPAI_MAX_MESSAGE_BYTES. docs/operations.md explains them. */
export const DEFAULT_LIMITS = {
  messageBytes: 4096,
  messagesPerSecond: 30,
  requestsPerSecond: 100,
  uploadBytes: 4096,
  connectionsPerAddress: 400,
  connectionsPerRoom: 100,
  roomsPerAddress: 100,
  rooms: 5000,
  eventsPerAddress: 20,
  eventPlayers: 128,
  peoplePerAddress: 400,
  guessesPerAddress: 30,
  chatLinesPerMinute: 20,
  nameLength: MAX_NAME_LENGTH,
  passes: MAX_PASSES,
  pageSize: 100,
};
export type Limits = Readonly<typeof DEFAULT_LIMITS>;

/** Records and pages are made for these at most, so they can only be lowered. */
const CEILINGS: Partial<Limits> = { nameLength: MAX_NAME_LENGTH, passes: MAX_PASSES };

export const variableFor = (limit: string): string =>
  `XIPAI_MAX_${limit.replace(/[A-Z]/g, "_$&").toUpperCase()}`;

export function readLimits(environment: NodeJS.ProcessEnv): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof Limits)[]) {
    const text = environment[variableFor(name)];
    if (!text) continue;
    const ceiling = CEILINGS[name] ?? 1e9;
    if (!/^[1-9]\d*$/.test(text) || Number(text) > ceiling) {
      throw new XipaiError("bad-input", `${variableFor(name)} must be a whole number from 1 to ${ceiling}.`);
    }
    limits[name] = Number(text);
  }
  return limits;
}

/** For what the shared schemas allow, but this server's operator does not. */
export function checkLimits(
  limits: Limits,
  { name, shuffle, limit }: { name?: string; shuffle?: Shuffle; limit?: number },
): void {
  if ((name?.length ?? 0) > limits.nameLength)
    throw refusal("bad-input", "name-limit", { limit: limits.nameLength });
  if (shuffle && passesOf(shuffle) > limits.passes)
    throw refusal("bad-input", "passes-limit", { limit: limits.passes });
  if ((limit ?? 0) > limits.pageSize) throw refusal("bad-input", "page-limit", { limit: limits.pageSize });
}

/** Allows a steady rate, and a burst of some seconds' worth. */
export class RateLimit {
  readonly #perMillisecond: number;
  readonly #burst: number;
  #allowance: number;
  #checkedAt = performance.now();

  constructor(perSecond: number, burst: number) {
    this.#perMillisecond = perSecond / 1000;
    this.#burst = burst;
    this.#allowance = burst;
  }

  /** Whether it is as good as new. */
  get isRested(): boolean {
    return this.#refill() === this.#burst;
  }

  allows(): boolean {
    if (this.#refill() < 1) return false;
    this.#allowance--;
    return true;
  }

  /** Takes back the last use. */
  refund(): void {
    this.#allowance++;
  }

  #refill(): number {
    const now = performance.now();
    this.#allowance = Math.min(this.#burst, this.#allowance + (now - this.#checkedAt) * this.#perMillisecond);
    this.#checkedAt = now;
    return this.#allowance;
  }
}

const FORGET_MS = 60_000;

/** The same limit for each of many, such as network addresses. */
export class RateLimits {
  readonly #create: () => RateLimit;
  readonly #limits = new Map<string, RateLimit>();
  #forgottenAt = performance.now();

  constructor(perSecond: number, burst: number) {
    this.#create = () => new RateLimit(perSecond, burst);
  }

  of(who: string): RateLimit {
    if (performance.now() - this.#forgottenAt > FORGET_MS) {
      for (const [other, limit] of this.#limits) if (limit.isRested) this.#limits.delete(other);
      this.#forgottenAt = performance.now();
    }
    const limit = this.#limits.get(who) ?? this.#create();
    this.#limits.set(who, limit);
    return limit;
  }
}
