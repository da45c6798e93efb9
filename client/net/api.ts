import { type Refusal, XipaiError } from "../../shared/base/errors.ts";
import { EVENT_TOKEN_HEADER } from "../../shared/protocol/constants.ts";
import { noteSignOut, savedIdentity } from "../storage/identity.ts";
import { eventToken, savedEvent, savedEvents } from "../storage/saved.ts";

type Method = "POST" | "PATCH" | "DELETE";

/** Records and the log are fetched with no key, so that the server is not told who is checking it. */
const PERSONAL =
  /^\/api\/(me|access|operator|people|events|clubs|invites|seasons|rooms\/\w+\/chat|games\/\w+\/(people|event))\b/;
const LIMIT_MS = 20_000;
/** For so long after its answer, the same request again is taken for a second press of its button. */
const SECOND_PRESS_MS = 3000;

/** Told of each request that the server has answered. */
export const answerListeners = new Set<() => void>();

let lastPost: { readonly text: string; readonly key: string; expires: number } | undefined;

/** With a body it posts. The server acts once on a post that is repeated, or tried again after no answer. */
export async function request<T>(path: string, body?: unknown, method?: Method): Promise<T> {
  if (body === undefined) return fetchJson(`/api${path}`);
  const text = JSON.stringify([method, path, body]);
  if (lastPost?.text !== text || lastPost.expires < Date.now())
    lastPost = { text, key: crypto.getRandomValues(new Uint32Array(4)).join("-"), expires: Infinity };
  const post = lastPost;
  const answer = await fetchJson<T>(`/api${path}`, body, { method, key: post.key, limitMs: LIMIT_MS });
  post.expires = Date.now() + SECOND_PRESS_MS;
  return answer;
}

/** For a check, which must not be put off for ever by an answer that never comes. */
export const askInTime = (path: string): Promise<unknown> =>
  fetchJson(`/api${path}`, undefined, { limitMs: LIMIT_MS });

interface Sending {
  readonly method?: Method;
  /** For `Idempotency-Key`. */
  readonly key?: string;
  readonly limitMs?: number;
}

/** With a body it posts. A refusal is thrown with its code. */
export async function fetchJson<T>(
  path: string,
  body?: unknown,
  { method = "POST", key, limitMs }: Sending = {},
): Promise<T> {
  const post = {
    method,
    headers: { "content-type": "application/json", ...(key && { "idempotency-key": key }) },
    body: JSON.stringify(body),
  };
  const abort = new AbortController();
  const timer = limitMs && setTimeout(() => abort.abort(), limitMs);
  try {
    return await (await fetchAnswer(path, { signal: abort.signal, ...(body !== undefined && post) })).json();
  } finally {
    clearTimeout(timer);
  }
}

/** A game does not say whose it is, so it is asked with the token of the latest event. */
function eventTokenFor(path: string): string | undefined {
  if (/^\/api\/games\/\w+\/event\b/.test(path)) return eventToken(savedEvents()[0]);
  const id = /^\/api\/events\/(\w+)/.exec(path)?.[1];
  return id && eventToken(savedEvent(id));
}

/** As this browser's person, where that matters. A refusal is thrown with its code. */
export async function fetchAnswer(path: string, options: RequestInit = {}): Promise<Response> {
  const isPersonal = options.method ? path !== "/api/sign-in" : PERSONAL.test(path);
  const key = isPersonal ? savedIdentity()?.key : undefined;
  const token = options.method ? undefined : eventTokenFor(path);
  const headers = {
    ...options.headers,
    ...(key && { authorization: `Bearer ${key}` }),
    ...(token && { [EVENT_TOKEN_HEADER]: token }),
  };
  const response = await fetch(path, { ...options, headers });
  if (response.ok) {
    for (const listener of answerListeners) listener();
    return response;
  }
  const refusal: Refusal = await response.json();
  if (key && refusal.reason === "unknown-key") {
    noteSignOut(key);
    // A guest may read most things, but nothing is done in a guest's name unasked.
    if (!options.method && !path.startsWith("/api/me")) return fetchAnswer(path, options);
  }
  throw new XipaiError(refusal.code, refusal);
}
