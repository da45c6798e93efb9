import type { JSX } from "preact";
import type { RoomOverview } from "../../../shared/protocol/operator.ts";
import { t } from "../../i18n/index.ts";
import { operator } from "../../i18n/operator.ts";
import { request } from "../../net/api.ts";
import { AskingButton } from "./acts.tsx";
import { Names } from "./names.tsx";
import { PagedList } from "./PagedList.tsx";

const words = operator.rooms;

function whatClosingDoes({ setAside, event }: RoomOverview): string {
  if (setAside) return words.closeSetAsideHint;
  return event ? `${words.closeHint} ${words.closeTableHint}` : words.closeHint;
}

export function RoomList(): JSX.Element {
  return (
    <PagedList<RoomOverview> list="rooms">
      {(room, reload) => (
        <li key={room.ref}>
          <div>
            <div class="operator-line">
              <b>
                {room.event
                  ? words.table(room.event.title, room.event.round, room.event.table)
                  : room.visibility === "public"
                    ? words.public
                    : t.people.private}
              </b>
              <span class={`badge ${room.setAside ? "suspect" : ""}`}>
                {room.setAside ? words.setAside : words.phases[room.phase]}
              </span>
              {room.rated && <span class="badge">{t.rated.name}</span>}
              <code>{room.ref}</code>
            </div>
            <Names names={room.names} people={room.people} reload={reload} />
          </div>
          {room.closing ? (
            <span class="badge suspect">{words.closing}</span>
          ) : (
            <AskingButton
              danger
              label={words.close}
              title={words.closeTitle}
              hint={whatClosingDoes(room)}
              act={() => request(`/operator/rooms/${room.ref}`, {}, "DELETE").then(reload)}
            />
          )}
        </li>
      )}
    </PagedList>
  );
}
