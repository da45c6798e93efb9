import { useEffect } from "preact/hooks";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { savedEvent, saveEvent, saveToken } from "../../storage/saved.ts";
import { ownNumber, tableOf } from "./event-view.ts";

/** Longer than a poll, so that a tab which is in front gets there first. */
const HIDDEN_WAIT_MS = 4000;

export function ownRoomId(event: EventReport): string | undefined {
  const table = tableOf(event, ownNumber(event))?.table;
  return table?.real ? undefined : table?.roomId;
}

/** A person who entered on another device has no token here, and their key holds the seat. */
function tokenHere(event: EventReport): string | undefined {
  const entered = savedEvent(event.id)?.entered;
  return entered?.number === ownNumber(event) ? entered?.token : undefined;
}

/** Not from a second device, which would take the seat from the first. */
export const isYetToGo = (event: EventReport, roomId: string): boolean =>
  tokenHere(event) !== undefined && savedEvent(event.id)?.visited !== roomId;

export function goToTable(event: EventReport, roomId: string): void {
  const { id, title } = event;
  const [number, token] = [ownNumber(event), tokenHere(event)];
  if (token) saveToken(roomId, token);
  const isOthers = number !== undefined && number !== savedEvent(id)?.entered?.number;
  saveEvent({ id, title, visited: roomId, ...(isOthers && { entered: { number }, entry: undefined }) });
  location.assign(`/room/${roomId}`);
}

/** Takes an entrant to each table of theirs unasked, once. */
export function useGoToOwnTable(event: EventReport | undefined): void {
  const roomId = event && ownRoomId(event);
  useEffect(() => {
    if (!event || !roomId) return;
    const go = (): void => void (isYetToGo(event, roomId) && goToTable(event, roomId));
    const timer = setTimeout(go, document.hidden ? HIDDEN_WAIT_MS : 0);
    return () => clearTimeout(timer);
  }, [roomId]);
}
