import { useEffect, useState } from "preact/hooks";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { contributeToRound } from "../../net/round-value.ts";
import { savedEvent } from "../../storage/saved.ts";
import { useApi } from "../../ui/hooks.ts";

const REFRESH_MS = 3000;
const CEREMONY_REFRESH_MS = 1000;

/** Follows an event, and gives this browser's value to the boards of each round that begins meanwhile. */
export function useEvent(id: string | undefined): ReturnType<typeof useApi<EventReport>> {
  const [refreshMs, setRefreshMs] = useState(REFRESH_MS);
  // An entrant is taken to the next round's table, whichever tab is in front.
  const waitsIfHidden = ({ id, people, played, rounds }: EventReport): boolean => {
    const entered = savedEvent(id)?.entered;
    return entered !== undefined && !people[entered.number]?.withdrawn && played.length < rounds;
  };
  const answer = useApi(id && `/events/${id}`, { refreshMs, waitsIfHidden });
  const { data: event } = answer;
  useEffect(() => {
    if (id && event) contributeToRound(id, event);
    setRefreshMs(event?.ceremony ? CEREMONY_REFRESH_MS : REFRESH_MS);
  }, [event]);
  return answer;
}
