import type { JSX } from "preact";
import { MAX_TITLE_LENGTH } from "../../../shared/protocol/constants.ts";
import type { EventOverview } from "../../../shared/protocol/operator.ts";
import { operator } from "../../i18n/operator.ts";
import { request } from "../../net/api.ts";
import { dateTime } from "../../ui/format.ts";
import { AskingButton } from "./acts.tsx";
import { Names, PersonLink } from "./names.tsx";
import { PagedList } from "./PagedList.tsx";

export function EventList(): JSX.Element {
  const words = operator.events;
  return (
    <PagedList<EventOverview> list="events">
      {({ ref, title, openedAt, rounds, roundsStarted, tablesPlaying, hosts, names }, reload) => (
        <li key={ref}>
          <div>
            <div class="operator-line">
              <b>{title}</b>
              {tablesPlaying > 0 && <span class="badge">{words.playing(tablesPlaying)}</span>}
              <code>{ref}</code>
            </div>
            <small>{`${dateTime(openedAt)} · ${words.progress(roundsStarted, rounds)}`}</small>
            {hosts.map((host) => (
              <small key={host.id}>
                {words.host} <PersonLink person={host} />
              </small>
            ))}
            {names.length > 0 && (
              <details>
                <summary>{words.entrants(names.length)}</summary>
                <Names names={names} reload={reload} />
              </details>
            )}
          </div>
          <AskingButton
            label={words.retitle}
            title={title}
            field={{ label: words.newTitle, longest: MAX_TITLE_LENGTH, initial: title }}
            act={(title) => request(`/operator/events/${ref}/title`, { title }).then(reload)}
          />
        </li>
      )}
    </PagedList>
  );
}
