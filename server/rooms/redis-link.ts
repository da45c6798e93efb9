import { RedisPresence } from "@colyseus/redis-presence";
import { Redis, type RedisOptions } from "ioredis";
import type { Logger } from "pino";
import { XipaiError } from "../../shared/base/errors.ts";

const CHECK_MS = 1000;
const SILENCE_MS = 3000;
/** Nothing is heard on it. To use it shows that Redis answers, and lets this user use channels. */
const CHECK_CHANNEL = "xipai-check";

/** A call to a room is worthless once its caller has given up, so nothing waits for a connection or is sent twice. */
const OPTIONS: RedisOptions = {
  lazyConnect: true,
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  // RedisPresence does this itself, and also for what was subscribed to while Redis was away.
  autoResubscribe: false,
  // If that greeting times out, ioredis takes the dead socket for ready, and never connects again.
  disableClientInfo: true,
  connectTimeout: SILENCE_MS,
  socketTimeout: SILENCE_MS,
  disconnectTimeout: 0,
  retryStrategy: (tries) => Math.min(100 * tries, CHECK_MS),
};

type Listener = Parameters<RedisPresence["subscribe"]>[1];

/**
 * Carries calls between servers, and nothing else. Colyseus handles no failure of its presence: it would leave a room
 * half made, or a rejection unhandled. So nothing here fails, and `isConnected` says whether calls can get through.
 */
export class RedisLink extends RedisPresence {
  readonly #logger: Logger;
  #timer: NodeJS.Timeout | undefined;
  isConnected = false;

  constructor(url: string, logger: Logger) {
    super(new Redis(url, OPTIONS));
    this.#logger = logger;
  }

  async connect(): Promise<this> {
    let cause: unknown;
    const connections = [this.pub, this.sub];
    // In place of a line for each attempt to connect.
    for (const redis of connections) {
      redis.removeAllListeners("error");
      redis.on("error", (error: unknown) => (cause ??= error));
    }
    try {
      await Promise.all(connections.map((redis) => redis.connect()));
      await this.#check();
    } catch (error) {
      this.shutdown();
      const { code, message } = Object(cause ?? error);
      throw new XipaiError("bad-input", `Cannot reach Redis at REDIS_URL (${code ?? message}).`);
    }
    this.isConnected = true;
    const check = (): void =>
      void this.#check().then(
        () => this.#setConnected(true),
        () => this.#setConnected(false),
      );
    for (const redis of connections) redis.on("ready", check).on("close", () => this.#setConnected(false));
    this.#timer = setInterval(check, CHECK_MS);
    return this;
  }

  override subscribe(topic: string, listener: Listener): Promise<this> {
    return super.subscribe(topic, listener).catch(() => this);
  }

  override unsubscribe(topic: string, listener?: Listener): Promise<this> {
    return super.unsubscribe(topic, listener).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => {});
  }

  // Colyseus's counts of each server's rooms, which nothing reads.
  override async hset(): Promise<boolean> {
    return false;
  }

  override async hdel(): Promise<boolean> {
    return false;
  }

  override shutdown(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.pub.disconnect();
    this.sub.disconnect();
  }

  async #check(): Promise<void> {
    // Before that, the rooms' own channels have not been subscribed to again.
    if (this.sub.status !== "ready") throw new Error("not ready");
    await Promise.all([this.pub.publish(`${CHECK_CHANNEL}-out`, ""), this.sub.subscribe(CHECK_CHANNEL)]);
  }

  #setConnected(connected: boolean): void {
    if (connected === this.isConnected || !this.#timer) return;
    this.isConnected = connected;
    if (connected) this.#logger.info("Redis works again");
    else this.#logger.error("cannot reach Redis; tables play on, but no room can be opened");
  }
}
