import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LogEntry } from "../../../shared/protocol/desk.ts";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { desk } from "../../i18n/desk.ts";
import { dateTime, nameOf, timeOfDay } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { Problem } from "../../ui/Page.tsx";
import { describeAct } from "./log-words.ts";

const FIRST_SHOWN = 50;

/** Newest first. */
export function EventLog({ event }: { event: EventReport }): JSX.Element {
  const { data, error } = useApi<{ log: LogEntry[] }>(`/events/${event.id}/log?size=${event.logSize}`);
  const [showsAll, setShowsAll] = useState(false);
  const log = data?.log ?? [];
  const shown = showsAll ? log : log.slice(-FIRST_SHOWN);
  const words = desk.log;
  const authorOf = ({ by, act }: LogEntry): string => {
    if (by) return nameOf({ name: by });
    if (act.type === "table-closed") return words.operator;
    return act.type === "pause-expired" ? words.server : words.host;
  };
  return (
    <>
      <Problem text={error} />
      {data && log.length === 0 && <p class="empty">{words.empty}</p>}
      <ul class="event-log">
        {shown.toReversed().map((entry) => (
          <li key={entry.id}>
            <time class="hint" dateTime={entry.at} title={dateTime(entry.at)}>
              {timeOfDay(entry.at)}
            </time>
            <span>
              <b>
                <bdi>{authorOf(entry)}</bdi>
              </b>{" "}
              {describeAct(entry.act, event, log)}
            </span>
          </li>
        ))}
      </ul>
      {shown.length < log.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          {words.showAll(log.length)}
        </button>
      )}
    </>
  );
}
