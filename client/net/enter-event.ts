import type { Entered, EventReport } from "../../shared/protocol/events.ts";
import { t } from "../i18n/index.ts";
import { type SavedEvent, savedEvent, saveEvent } from "../storage/saved.ts";
import { request } from "./api.ts";
import { personOrGuestName } from "./person.ts";
import { randomValue } from "./random-value.ts";

/** Kept until it is taken, so that joining again after a lost reply is the same request. */
let offeredValue: string | undefined;

/** Joins, or joins again under the same row, and keeps what this browser will check the boards against. */
export async function enterEvent(event: EventReport, typedName: string, reserve: boolean): Promise<void> {
  const { id, title, settings, commitments, played } = event;
  const name = await personOrGuestName(typedName);
  // The commitments were shown first, so the server could not pick its seeds to suit this value.
  if (settings.duplicate) offeredValue ??= randomValue();
  const value = offeredValue;
  const before = savedEvent(id);
  const { number, token, valueIgnored, valueFromRound } = await request<Entered>(`/events/${id}/enter`, {
    name,
    value,
    reserve,
    distinctName: typedName === t.lobby.guest,
    token: before?.entered?.token ?? before?.hostToken,
  });
  offeredValue = undefined;
  const kept = (): Partial<SavedEvent> => {
    if (valueIgnored && before?.entry && before.entered?.number === number)
      return { entered: { ...before.entered, token } };
    if (valueIgnored) return { entered: { number, token }, entry: undefined, enteredElsewhere: true };
    // One round may have begun since the page looked. Of later ones, the server's word is not taken.
    const from = valueFromRound && Math.min(valueFromRound, played.length + 2);
    const entry = value ? { commitments, value } : undefined;
    return { entered: { number, token, valueFromRound: from }, entry, enteredElsewhere: undefined };
  };
  saveEvent({ id, title, ...kept() });
}
