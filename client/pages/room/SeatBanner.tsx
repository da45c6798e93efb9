import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { type SeatNews, watchSeats } from "../../net/seat-news.ts";
import "./seat-banner.css";

/** Calls someone who is elsewhere on the site back to their table. */
export function SeatBanner(): JSX.Element {
  const [news, setNews] = useState<readonly SeatNews[]>([]);
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  useEffect(() => void watchSeats(setNews), []);
  const latest = news.find(({ id }) => !dismissed.includes(id));
  // A screen reader speaks only what changes in a live region that was already there.
  return (
    <div class="seat-banner" aria-live="polite">
      {latest && (
        <div class="banner">
          <strong>{latest.names.length > 0 ? t.room.wantsRematch(latest.names) : t.room.begun}</strong>
          <a class="button primary" href={`/room/${latest.roomId}`}>
            {t.room.backToTable}
          </a>
          <button type="button" onClick={() => setDismissed([...dismissed, latest.id])}>
            {t.room.notNow}
          </button>
        </div>
      )}
    </div>
  );
}
