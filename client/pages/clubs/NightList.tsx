import type { ComponentChildren, JSX } from "preact";
import type { Night } from "../../../shared/protocol/clubs.ts";
import { clubs } from "../../i18n/clubs.ts";
import { dayOf } from "./parts.tsx";

interface NightListProps<Row> {
  readonly nights: readonly Row[];
  /** Comes first in the line under its title. */
  readonly label: (night: Row) => string | undefined;
  readonly action?: (night: Row) => ComponentChildren;
}

export function NightList<Row extends Night>({ nights, label, action }: NightListProps<Row>): JSX.Element {
  const words = clubs.nights;
  return (
    <ul class="listing">
      {nights.map((night, index) => {
        const { eventId, title, at, status, players } = night;
        const facts =
          status === "coming"
            ? [words.opened(dayOf(at)), words.entered(players)]
            : [dayOf(at), words.players(players)];
        return (
          <li key={eventId ?? index}>
            <div>
              {eventId ? <a href={`/event/${eventId}`}>{title}</a> : title}{" "}
              {status !== "finished" && <span class="badge">{words.statuses[status]}</span>}
              <small>{[label(night), ...facts].filter(Boolean).join(" · ")}</small>
            </div>
            {action?.(night)}
          </li>
        );
      })}
    </ul>
  );
}
