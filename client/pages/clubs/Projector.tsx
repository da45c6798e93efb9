import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EventReport, RoundClock } from "../../../shared/protocol/events.ts";
import { clubs } from "../../i18n/clubs.ts";
import { t } from "../../i18n/index.ts";
import { reportPollPath } from "../../net/report-poll.ts";
import { useApi } from "../../ui/hooks.ts";
import { useWakeLock } from "../room/use-wake-lock.ts";
import { Pages } from "./Pages.tsx";
import { Waiting } from "./parts.tsx";
import { SheetTable } from "./SheetTable.tsx";
import { eventSheet, type Sheet, seasonSheet, withColumns } from "./sheet.ts";
import { TableCard } from "./TableCard.tsx";
import { useSeason } from "./use-season.ts";
import "./projector.css";

const REFRESH_MS = 3000;
// In ems, as projector.css has them.
const ROW_HEIGHT = 1.9;
const FIXED_COLUMNS_WIDTH = 22;
const COLUMN_WIDTH = 3.4;
const CARD = { width: 9.5, height: 8 };

const words = clubs.sheet;

export function SeasonProjector({ id }: { id: string }): JSX.Element {
  const { data, error } = useSeason(id);
  if (!data) return <Waiting error={error} />;
  return <Projector sheet={seasonSheet(data)} empty={clubs.seasons.empty} isStale={error !== undefined} />;
}

export function EventProjector({ id }: { id: string }): JSX.Element {
  const { data: event, error } = useApi<EventReport>(`/events/${id}`, {
    refreshMs: REFRESH_MS,
    refreshPath: reportPollPath,
  });
  if (!event) return <Waiting error={error} />;

  const round = event.status === "playing" ? event.played.at(-1) : undefined;
  return (
    <Projector
      sheet={eventSheet(event)}
      empty={t.events.nobody}
      isStale={error !== undefined}
      clock={round && <Clock {...round} />}
      announcement={event.announcement?.text}
    >
      {round && (
        <Pages
          label={words.seating}
          items={[...round.tables.entries()]}
          capacity={(width, height) =>
            Math.max(1, Math.floor(width / CARD.width)) * Math.floor(height / CARD.height)
          }
        >
          {(tables) => (
            <div class="table-cards">
              {tables.map(([index, table]) => (
                <TableCard key={index} event={event} table={table} number={index + 1} />
              ))}
            </div>
          )}
        </Pages>
      )}
    </Projector>
  );
}

interface ProjectorProps {
  readonly sheet: Sheet;
  /** Said in place of a sheet with no rows. */
  readonly empty: string;
  readonly isStale: boolean;
  readonly clock?: ComponentChildren;
  readonly announcement?: string;
  /** Beside the standings. */
  readonly children?: ComponentChildren;
}

function Projector({ sheet, empty, isStale, clock, announcement, children }: ProjectorProps): JSX.Element {
  const { title, lead, rows, columns, notes } = sheet;
  useWakeLock(true);
  useEffect(() => {
    document.title = `${title} · Xipai`;
  }, [title]);
  /** The latest columns that fit. */
  const fitted = (shown: Sheet["rows"], width: number): Sheet => {
    const room = Math.max(0, Math.floor((width - FIXED_COLUMNS_WIDTH) / COLUMN_WIDTH));
    return withColumns({ ...sheet, rows: shown }, Math.max(0, columns.length - room));
  };
  return (
    <main class="projector night">
      <header>
        <div>
          <h1>{title}</h1>
          <p>{lead}</p>
        </div>
        {clock}
      </header>
      {announcement && (
        <p class="news" role="status">
          {announcement}
        </p>
      )}
      <div class="panels">
        <Pages
          label={t.events.standings}
          items={rows}
          capacity={(_, height) => Math.floor(height / ROW_HEIGHT) - 1}
        >
          {(shown, width) =>
            shown.length > 0 ? <SheetTable sheet={fitted(shown, width)} /> : <p class="empty">{empty}</p>
          }
        </Pages>
        {children}
      </div>
      <footer class={isStale ? "loss" : ""}>{isStale ? words.stale : !children && notes.join(" ")}</footer>
    </main>
  );
}

function Clock({ endsAt, pausedAt }: RoundClock): JSX.Element {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = endsAt && Math.ceil((endsAt - (pausedAt ?? now)) / 1000);
  const left = (seconds: number): string =>
    seconds > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : words.timeUp;
  return (
    <p class="round-clock" role="timer">
      {pausedAt !== undefined && <small>{words.paused}</small>} {seconds !== undefined && left(seconds)}
    </p>
  );
}
