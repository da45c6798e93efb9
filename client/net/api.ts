import { type Refusal, XipaiError } from "../../shared/base/errors.ts";
import type { CreatedRoom, CreateRoom } from "../../shared/protocol/api.ts";
import { MAX_HELD_SEATS } from "../../shared/protocol/constants.ts";
import { savedSeats, saveToken } from "../storage/saved.ts";

const LIMIT_MS = 20_000;
/** For so long after its answer, the same request again is taken for a second press of its button. */
const SECOND_PRESS_MS = 3000;

let lastPost: { readonly text: string; readonly key: string; expires: number } | undefined;

/** With a body it posts. The server acts once on a post that is repeated, or tried again after no answer. */
export async function request<T>(path: string, body?: unknown): Promise<T> {
  if (body === undefined) return fetchJson(`/api${path}`);
  const text = JSON.stringify([path, body]);
  if (lastPost?.text !== text || lastPost.expires < Date.now())
    lastPost = { text, key: crypto.getRandomValues(new Uint32Array(4)).join("-"), expires: Infinity };
  const post = lastPost;
  const answer = await fetchJson<T>(`/api${path}`, body, { key: post.key, limitMs: LIMIT_MS });
  post.expires = Date.now() + SECOND_PRESS_MS;
  return answer;
}

/** For a check, which must not be put off for ever by an answer that never comes. */
export const askInTime = (path: string): Promise<unknown> =>
  fetchJson(`/api${path}`, undefined, { limitMs: LIMIT_MS });

/** With a body it posts. A refusal is thrown with its code. */
export async function fetchJson<T>(
  path: string,
  body?: unknown,
  { key, limitMs }: { key?: string; limitMs?: number } = {},
): Promise<T> {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json", ...(key && { "idempotency-key": key }) },
    body: JSON.stringify(body),
  };
  const abort = new AbortController();
  const timer = limitMs && setTimeout(() => abort.abort(), limitMs);
  try {
    const response = await fetch(path, { signal: abort.signal, ...(body !== undefined && post) });
    if (response.ok) return await response.json();
    const refusal: Refusal = await response.json();
    throw new XipaiError(refusal.code, refusal);
  } finally {
    clearTimeout(timer);
  }
}

/** Asks for a seat, keeps its token, and goes there. */
export async function enterRoom(
  path: "/rooms" | "/quick-match",
  body: Pick<CreateRoom, "name"> & Partial<CreateRoom>,
  query = "",
): Promise<void> {
  const seats = savedSeats()
    .slice(0, MAX_HELD_SEATS)
    .map(({ roomId, token }) => ({ roomId, token }));
  const asked = path === "/quick-match" ? { ...body, distinctName: true, seats } : body;
  const { roomId, token } = await request<CreatedRoom>(path, asked);
  saveToken(roomId, token);
  location.assign(`/room/${roomId}${query}`);
}
