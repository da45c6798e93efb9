import type { Request } from "express";
import type { Clock } from "../base/clock.ts";
import { digest } from "../base/secrets.ts";
import { callerOf } from "./caller.ts";

const KEPT_MS = 5 * 60_000;
const MAX_KEPT = 10_000;

/** Lets a request be sent twice and done once, if it has an `Idempotency-Key`. Answers hold tokens, so none is stored. */
export class Repeats {
  readonly #clock: Clock;
  readonly #addressOf: (request: Request) => string;
  /** Oldest first. */
  readonly #answers = new Map<string, { readonly until: number; readonly answer: Promise<unknown> }>();

  constructor(clock: Clock, addressOf: (request: Request) => string) {
    this.#addressOf = addressOf;
    this.#clock = clock;
  }

  /** The first answer to this key, path and body from this address and person. A refusal is not kept, so that it can be tried again. */
  once(request: Request, act: () => Promise<unknown>): Promise<unknown> {
    const id = this.idOf(request);
    if (!id) return act();
    this.#forgetOld();
    const earlier = this.#answers.get(id);
    if (earlier) return earlier.answer;
    const answer = act();
    this.#answers.set(id, { until: this.#clock.now() + KEPT_MS, answer });
    answer.catch(() => this.#answers.delete(id));
    return answer;
  }

  /** The same for two copies of a request with a key, on any server. */
  idOf(request: Request): string | undefined {
    const key = request.get("idempotency-key");
    // With the address, a guessable key does not hand one client's token to another.
    const sender = [this.#addressOf(request), callerOf(request)?.id];
    return key ? digest(JSON.stringify([key, ...sender, request.originalUrl, request.body])) : undefined;
  }

  #forgetOld(): void {
    for (const [id, { until }] of this.#answers) {
      if (until > this.#clock.now() && this.#answers.size < MAX_KEPT) return;
      this.#answers.delete(id);
    }
  }
}
