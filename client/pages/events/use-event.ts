import { useEffect, useState } from "preact/hooks";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { reportPollMs, reportPollPath } from "../../net/report-poll.ts";
import { contributeToRound } from "../../net/round-value.ts";
import { savedEvent, saveEvent } from "../../storage/saved.ts";
import { useApi } from "../../ui/hooks.ts";
import { tableLost } from "./event-view.ts";

const HOUR_MS = 3600_000;
/** After the last sign that an event was under way. One that its host has abandoned is not polled for ever. */
const FOLLOW_MS = 3 * HOUR_MS;

interface Following {
  /** The report is fetched again when this changes. */
  readonly version?: number;
  /** A table in play has no need to poll, since its room says when there is news. */
  readonly polls?: boolean;
}

/** Whether this browser's entrant may yet be given a table, or has one. */
function awaitsTable({ id, people, status }: EventReport): boolean {
  const entered = savedEvent(id)?.entered;
  return entered?.token !== undefined && !people[entered.number]?.withdrawn && status !== "finished";
}

/** An entrant is taken to their table, and a host hears a call, whichever tab is in front. */
const waitsIfHidden = (event: EventReport): boolean =>
  awaitsTable(event) || (event.you?.host === true && event.status === "playing");

/** Follows an event, and gives this browser's value to the boards of each round that begins meanwhile. */
export function useEvent(
  id: string | undefined,
  { version, polls = true }: Following = {},
): ReturnType<typeof useApi<EventReport>> {
  const [refreshMs, setRefreshMs] = useState(reportPollMs());
  const path = id && `/events/${id}${version ? `?version=${version}` : ""}`;
  const [failed, setFailed] = useState(false);
  const answer = useApi(path, {
    refreshMs: polls || failed ? refreshMs : undefined,
    refreshPath: reportPollPath,
    waitsIfHidden,
  });
  const { data: event, error } = answer;
  useEffect(() => setFailed(error !== undefined), [error]);
  useEffect(() => {
    if (!event) return;
    // A table's page does not poll, so a round that began now would wait for its value in vain.
    if (polls) contributeToRound(event.id, event);
    setRefreshMs(reportPollMs(event));
    noteProgress(event);
  }, [event]);
  return answer;
}

function noteProgress(event: EventReport): void {
  const saved = savedEvent(event.id);
  if (!saved) return;
  const { id, title, followUntil, visited, entered } = saved;
  const until = Date.now() + FOLLOW_MS;
  const isOwnPage = /^\/(event|room)\//.test(location.pathname);
  if (!awaitsTable(event)) {
    if (followUntil) saveEvent({ id, title, followUntil: undefined });
  } else if (isOwnPage && (followUntil ?? 0) < until - HOUR_MS) saveEvent({ id, title, followUntil: until });
  // They may be given that seat back, and are then to be taken there again.
  const lost = tableLost(event, entered?.number)?.table;
  if (lost && !lost.real && lost.roomId === visited) saveEvent({ id, title, visited: undefined });
}
