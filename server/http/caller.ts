import type { Request, RequestHandler } from "express";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Caller } from "../base/caller.ts";
import type { Accounts } from "../people/accounts.ts";
import type { Opener } from "../rooms/directory.ts";

/** What cannot be one of our keys, such as a password or a JWT, is meant for a proxy in front. */
const BEARER = /^Bearer +([\w-]+)$/i;

const callers = new WeakMap<object, Caller>();

/** Whom a request erases, or whose data it downloads. A ban takes neither right away. */
function ownerOfData({ method, baseUrl, path }: Request): string | undefined {
  const [, erased, exported] =
    /^(?:DELETE \/api\/people\/(\w+)|GET \/api\/people\/(\w+)\/export)$/.exec(
      `${method} ${baseUrl}${path}`,
    ) ?? [];
  return erased ?? exported;
}

/** A request with a wrong key is refused, so that nobody plays as a guest by mistake. */
export function identifyCallers(accounts: Accounts, addressOf: (request: Request) => string): RequestHandler {
  return async (request, response, next) => {
    const [, key] = BEARER.exec(request.get("authorization") ?? "") ?? [];
    if (key) {
      response.set("Cache-Control", "no-store");
      callers.set(request, await accounts.identify(key, addressOf(request), ownerOfData(request)));
    }
    next();
  };
}

/** Undefined for a guest. */
export const callerOf = (request: Request): Caller | undefined => callers.get(request);

export const openerOf = (request: Request, address: string): Opener => ({
  address,
  person: callerOf(request)?.id,
});

export function requireCaller(request: Request): Caller {
  const caller = callerOf(request);
  if (!caller) throw refusal("unauthorized", "key-needed");
  return caller;
}

/** The body, in which a person may leave out their name. */
export function namedBody(request: Request): unknown {
  const caller = callerOf(request);
  return caller ? { name: caller.name, ...request.body } : request.body;
}
