import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { range } from "../../../shared/base/lists.ts";
import type { SeasonReport } from "../../../shared/protocol/clubs.ts";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { clubs } from "../../i18n/clubs.ts";
import { t } from "../../i18n/index.ts";
import { dateTime } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { Scrolls } from "../../ui/Page.tsx";
import { dayOf, Waiting } from "./parts.tsx";
import { SheetTable } from "./SheetTable.tsx";
import { eventSheet, type Sheet, seasonSheet, withColumns } from "./sheet.ts";
import { TableCard } from "./TableCard.tsx";
import "./print.css";

/** What an upright sheet of A4 or Letter has room for. More go into another table. */
const COLUMNS_ON_PAPER = 10;

export function SeasonPrint({ id }: { id: string }): JSX.Element {
  const { data: season, error } = useApi<SeasonReport>(`/seasons/${id}`);
  if (!season) return <Waiting error={error} />;
  const begun = season.nights.filter(({ status }) => status !== "coming");
  return (
    <Paper sheet={seasonSheet(season)} back={`/season/${id}`}>
      <ul class="night-key">
        {begun.map(({ title, at }, index) => (
          <li key={index}>
            <b>{clubs.nights.short(index + 1)}</b> {title} <span class="hint">{dayOf(at)}</span>
          </li>
        ))}
      </ul>
    </Paper>
  );
}

export function EventPrint({ id }: { id: string }): JSX.Element {
  const { data: event, error } = useApi<EventReport>(`/events/${id}`);
  if (!event) return <Waiting error={error} />;
  return (
    <Paper sheet={eventSheet(event)} back={`/event/${id}`}>
      {event.played.map(({ tables }, round) => (
        <section key={round}>
          <h2>{t.events.round(round + 1)}</h2>
          <div class="table-cards">
            {tables.map((table, index) => (
              <TableCard key={index} event={event} table={table} number={index + 1} results />
            ))}
          </div>
        </section>
      ))}
    </Paper>
  );
}

function Paper({
  sheet,
  back,
  children,
}: {
  sheet: Sheet;
  back: string;
  children: ComponentChildren;
}): JSX.Element {
  const { title, lead, columns, notes } = sheet;
  const words = clubs.sheet;
  useEffect(() => {
    document.title = `${title} · Xipai`;
  }, [title]);
  const starts = range(Math.max(1, Math.ceil(columns.length / COLUMNS_ON_PAPER))).map(
    (part) => part * COLUMNS_ON_PAPER,
  );
  return (
    <main class="paper">
      <nav class="spread">
        <a class="button" href={back}>
          {words.back}
        </a>
        <button type="button" class="primary" onClick={() => print()}>
          {words.print}
        </button>
      </nav>
      <header>
        <h1>{title}</h1>
        <p class="hint">{`${lead} · ${words.asOf(dateTime(new Date().toISOString()))}`}</p>
      </header>
      {starts.map((start) => (
        <Scrolls key={start} label={`${t.events.standings} ${columns[start]?.label ?? ""}`}>
          <SheetTable sheet={withColumns(sheet, start, start + COLUMNS_ON_PAPER)} />
        </Scrolls>
      ))}
      {notes.length > 0 && <p class="hint">{notes.join(" ")}</p>}
      {children}
    </main>
  );
}
