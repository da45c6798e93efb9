import type { ActRequest } from "../../shared/protocol/desk.ts";
import { eventToken, savedEvent } from "../storage/saved.ts";
import { request } from "./api.ts";

/** After so long, the same act again is meant anew: another host may have undone the first. */
const RETRY_MS = 120_000;

let unanswered: { readonly text: string; readonly id: string; readonly expires: number } | undefined;

/** Each act has an id of its own. One that failed keeps it, so that trying again cannot do it twice. */
export async function sendAct(eventId: string, act: ActRequest["act"]): Promise<void> {
  const text = JSON.stringify([eventId, act]);
  if (unanswered?.text !== text || unanswered.expires < Date.now())
    unanswered = {
      text,
      id: crypto.getRandomValues(new Uint32Array(4)).join("-"),
      expires: Date.now() + RETRY_MS,
    };
  const sent = unanswered;
  const saved = savedEvent(eventId);
  // A host's token is nobody's entry.
  const token = act.type === "call" ? saved?.entered?.token : eventToken(saved);
  await request(`/events/${eventId}/acts`, { token, id: sent.id, act });
  if (unanswered === sent) unanswered = undefined;
}
