import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import type { RequestHandler } from "express";
import proxyAddress from "proxy-addr";
import { refusal } from "../../shared/protocol/reasons.ts";
import { type Limits, RateLimits } from "../base/limits.ts";

export interface GateOptions {
  readonly limits: Limits;
  readonly publicUrl?: string;
  /** Addresses and ranges of proxies whose X-Forwarded-For is believed. */
  readonly trustedProxies?: readonly string[];
}

/** Who may come in: the same checks of origin and address for requests and for sockets. */
export class Gate {
  readonly #options: GateOptions;
  readonly #trusts: (address: string, hop: number) => boolean;
  readonly #sockets = new Map<string, number>();
  readonly #requests: RateLimits;

  constructor(options: GateOptions) {
    const { requestsPerSecond } = options.limits;
    this.#options = options;
    this.#requests = new RateLimits(requestsPerSecond, 10 * requestsPerSecond);
    this.#trusts = proxyAddress.compile([...(options.trustedProxies ?? [])]);
  }

  /** One IPv6 customer has a whole /64, so that counts as one address. */
  addressOf(request: IncomingMessage): string {
    const address = (proxyAddress(request, this.#trusts) ?? "").replace(/^::ffff:(?=\d+\.)/, "");
    if (!isIPv6(address)) return address;
    const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
    const groups = [...head, ...new Array(8 - head.length - tail.length).fill("0"), ...tail];
    return groups
      .slice(0, 4)
      .map((group) => Number.parseInt(group, 16).toString(16))
      .join(":");
  }

  /** For routes that do work. Files and health checks are not counted. */
  readonly requests: RequestHandler = (request, _response, next) => {
    const { requestsPerSecond } = this.#options.limits;
    if (request.method !== "GET") this.#checkOrigin(request);
    if (!this.#requests.of(this.addressOf(request)).allows())
      throw refusal("limit", "requests-per-second", { limit: requestsPerSecond });
    next();
  };

  /** Throws, or counts the socket until it closes. */
  admitSocket(request: IncomingMessage): void {
    const { connectionsPerAddress } = this.#options.limits;
    this.#checkOrigin(request);
    const address = this.addressOf(request);
    const count = (change: number): void => {
      const open = (this.#sockets.get(address) ?? 0) + change;
      if (open > connectionsPerAddress)
        throw refusal("limit", "connections-per-address", { limit: connectionsPerAddress });
      if (open === 0) this.#sockets.delete(address);
      else this.#sockets.set(address, open);
    };
    count(1);
    request.socket.once("close", () => count(-1));
  }

  /** Browsers always say which page is asking. Other programs have no page, and send no origin. */
  #checkOrigin({ headers: { origin, host } }: IncomingMessage): void {
    if (origin === undefined || origin === this.#options.publicUrl) return;
    if (URL.canParse(origin) && new URL(origin).host === host) return;
    throw refusal("forbidden", "other-site");
  }
}
