import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AddableEvent, Night, SeasonReport } from "../../../shared/protocol/clubs.ts";
import { clubs } from "../../i18n/clubs.ts";
import { request } from "../../net/api.ts";
import { CloseRow, Dialog } from "../../ui/Dialog.tsx";
import { useApi } from "../../ui/hooks.ts";
import { Card, Problem } from "../../ui/Page.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { NightList } from "./NightList.tsx";
import { dayOf } from "./parts.tsx";

interface NightsProps {
  readonly season: SeasonReport;
  readonly reload: () => void;
}

const words = clubs.nights;

export function SeasonNights({ season, reload }: NightsProps): JSX.Element {
  const [adding, setAdding] = useState(false);
  const { run, busy, problem } = useRequest();
  const { id, nights, role } = season;
  const isOrganiser = role === "organiser";
  const takeOut = ({ eventId, title }: Night): void => {
    if (!busy["aria-busy"] && confirm(words.confirmTakeOut(title)))
      run(() => request(`/seasons/${id}/nights/${eventId}`, {}, "DELETE").then(reload));
  };
  const actions = (
    <div class="row">
      <button type="button" class="small" onClick={() => setAdding(true)}>
        {words.add}
      </button>
      <a class="button small primary" href={`/season/${id}/open`}>
        {words.open}
      </a>
    </div>
  );
  return (
    <Card title={words.title} actions={isOrganiser && actions}>
      <Problem text={problem} />
      {nights.length === 0 && <p class="empty">{words.none}</p>}
      <NightList
        nights={nights.toReversed()}
        label={(night) => (night.status === "coming" ? undefined : words.short(nights.indexOf(night) + 1))}
        action={(night) =>
          isOrganiser && (
            <button type="button" class="small" onClick={() => takeOut(night)} {...busy}>
              {words.takeOut}
            </button>
          )
        }
      />
      {adding && <AddEvent season={season} reload={reload} onClose={() => setAdding(false)} />}
    </Card>
  );
}

function AddEvent({ season, reload, onClose }: NightsProps & { onClose: () => void }): JSX.Element {
  const { data, error } = useApi<{ events: AddableEvent[] }>(`/seasons/${season.id}/addable`);
  const { run, busy, problem } = useRequest();
  const add = (event: string): void =>
    run(() => request(`/seasons/${season.id}/nights/${event}`, {}).then(reload).then(onClose), event);
  return (
    <Dialog title={words.add} onClose={onClose}>
      <p class="hint">{words.addHint}</p>
      <Problem text={problem ?? error} />
      {data?.events.length === 0 && <p class="empty">{words.noneToAdd}</p>}
      <ul class="listing">
        {data?.events.map(({ id, title, openedAt }) => (
          <li key={id}>
            <div>
              {title}
              <small>{words.opened(dayOf(openedAt))}</small>
            </div>
            <button type="button" class="small" onClick={() => add(id)} {...busy}>
              {words.addOne}
            </button>
          </li>
        ))}
      </ul>
      <CloseRow onClose={onClose} />
    </Dialog>
  );
}
