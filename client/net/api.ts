import { type Refusal, XipaiError } from "../../shared/base/errors.ts";
import type { CreatedRoom, CreateRoom } from "../../shared/protocol/api.ts";
import { saveToken } from "../storage/saved.ts";

export function request<T>(path: string, body?: unknown): Promise<T> {
  return fetchJson(`/api${path}`, body);
}

/** With a body it posts. A refusal is thrown with its code. */
export async function fetchJson<T>(path: string, body?: unknown): Promise<T> {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, body === undefined ? undefined : post);
  if (response.ok) return response.json();
  const refusal: Refusal = await response.json();
  throw new XipaiError(refusal.code, refusal);
}

/** Asks for a seat, keeps its token, and goes there. */
export async function enterRoom(
  path: "/rooms" | "/quick-match",
  body: Pick<CreateRoom, "name"> & Partial<CreateRoom>,
  query = "",
): Promise<void> {
  const { roomId, token } = await request<CreatedRoom>(path, body);
  saveToken(roomId, token);
  location.assign(`/room/${roomId}${query}`);
}
