import { useState } from "preact/hooks";
import type { EventReport, PlaceInEvent } from "../../../shared/protocol/events.ts";
import type { RoomSnapshot } from "../../net/connection.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { savedEvent, savedEvents } from "../../storage/saved.ts";
import { useApi } from "../../ui/hooks.ts";
import { useCallBell } from "../events/calls.tsx";
import { ownNumber } from "../events/event-view.ts";
import { useEvent } from "../events/use-event.ts";
import { useGoToOwnTable } from "../events/use-own-table.ts";

const SHUT: readonly RoomSnapshot["status"][] = ["gone", "set-aside", "sealed", "closed-by-operator"];

export interface TableEvent {
  readonly id: string;
  /** Only for someone who takes part in it. */
  readonly report?: EventReport;
  readonly reload: () => void;
}

/**
 * The event that a room belongs to, also when the room has closed. Whoever is not playing here follows it as its own
 * page would, and so is taken to their next table.
 */
export function useTableEvent(roomId: string, { status, table, me }: RoomSnapshot): TableEvent | undefined {
  const isShut = SHUT.includes(status);
  // A room that was never seen is asked about only by a browser that has had to do with some event.
  const asks = isShut && !table && (status === "sealed" || savedEvents().length > 0);
  const place = useApi<PlaceInEvent>(asks ? `/rooms/${roomId}/event` : undefined).data;
  const id = table?.event?.id ?? place?.event?.id;
  const [isStranger, setStranger] = useState(false);
  const mayTakePart = id !== undefined && (savedEvent(id) ?? savedIdentity()) !== undefined && !isStranger;
  const isPlaying = !isShut && me !== undefined && table?.phase !== "finished";
  // A seat that is open elsewhere is followed from there.
  const follows = !isPlaying && (isShut || status === "connected");
  const { data, reload } = useEvent(mayTakePart ? id : undefined, {
    version: table?.event?.news,
    polls: follows,
  });
  const report = data && (data.you || ownNumber(data) !== undefined) ? data : undefined;
  if (data && !report && !isStranger) setStranger(true);
  useGoToOwnTable(follows ? report : undefined);
  useCallBell(report);
  return id ? { id, report, reload } : undefined;
}
