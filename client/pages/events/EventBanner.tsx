import type { JSX } from "preact";
import { followedEvent } from "../../storage/saved.ts";
import { YourTable } from "./notices.tsx";
import { useEvent } from "./use-event.ts";
import { isYetToGo, ownRoomId } from "./use-own-table.ts";
import "../room/seat-banner.css";

/** Calls an entrant who is elsewhere on the site to their next table, and gives their value to its boards. */
export function EventBanner({ id }: { id: string }): JSX.Element {
  const { data: event } = useEvent(followedEvent()?.id === id ? id : undefined);
  const roomId = event && ownRoomId(event);
  return (
    <div class="seat-banner" aria-live="polite">
      {event && roomId && isYetToGo(event, roomId) && <YourTable event={event} />}
    </div>
  );
}
