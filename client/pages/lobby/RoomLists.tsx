import type { JSX } from "preact";
import { PLAYERS } from "../../../shared/game/match.ts";
import type { RoomListing } from "../../../shared/protocol/api.ts";
import type { Account } from "../../../shared/protocol/people.ts";
import { t } from "../../i18n/index.ts";
import { savedSeats } from "../../storage/saved.ts";
import { describeRules, isBotName, nameOf } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { Card, Problem } from "../../ui/Page.tsx";

const ROOM_REFRESH_MS = 3000;

/** A listing only counts its people. If one of them has taken a bot's name, no name is translated. */
function namesAt({ names, people }: Pick<RoomListing, "names" | "people">): string {
  const areBots = names.filter(isBotName).length <= names.length - people;
  return names
    .map((name) => nameOf({ name, bot: areBots && isBotName(name) ? name : undefined }))
    .join(" · ");
}

/** To the seats that this browser holds, and those that its person took on other devices. */
export function WayBack({ account }: { account?: Account }): JSX.Element {
  const ids = savedSeats().map(({ roomId }) => roomId);
  const here =
    useApi<{ rooms: RoomListing[] }>(ids.length > 0 ? `/rooms?ids=${ids.join()}` : undefined).data?.rooms ??
    [];
  const rooms = [...here, ...(account?.rooms ?? []).filter(({ roomId }) => !ids.includes(roomId))];
  return (
    <>
      {rooms
        .filter(({ phase }) => phase !== "finished")
        .map(({ roomId, names, people }) => (
          <div key={roomId} class="banner spread">
            <span>{t.lobby.seated(namesAt({ names, people }))}</span>
            <a class="button primary" href={`/room/${roomId}`}>
              {t.lobby.goBack}
            </a>
          </div>
        ))}
    </>
  );
}

export function OpenRooms(): JSX.Element {
  const { data, error } = useApi<{ rooms: RoomListing[] }>("/rooms", { refreshMs: ROOM_REFRESH_MS });
  return (
    <Card title={t.lobby.rooms}>
      <Problem text={error} />
      {data?.rooms.length === 0 && <p class="empty">{t.lobby.noRooms}</p>}
      <ul class="listing rooms">
        {data?.rooms.map(({ roomId, phase, names, people, settings }) => (
          <li key={roomId}>
            <span class="seats-taken">
              {PLAYERS.map((player) => (
                <i key={player} class={player < names.length ? `seat-${player}` : ""} />
              ))}
              {`${names.length}/4`}
            </span>
            <div>
              <b>{namesAt({ names, people })}</b>
              <small>{t.shuffle.describe(settings.shuffle)}</small>
            </div>
            <a class="button" href={`/room/${roomId}`}>
              {phase === "waiting" && names.length < 4 ? t.lobby.join : t.lobby.watch}
            </a>
            <small class="rules">{describeRules(settings).join(" · ")}</small>
          </li>
        ))}
      </ul>
    </Card>
  );
}
