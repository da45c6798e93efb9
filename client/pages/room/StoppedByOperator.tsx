import type { JSX } from "preact";
import { t } from "../../i18n/index.ts";
import type { RoomSnapshot } from "../../net/connection.ts";
import { Notice } from "../../ui/Page.tsx";

/** For a room that the operator has closed, or a person whom they have banned. */
export function StoppedByOperator({ room: { status, table, error } }: { room: RoomSnapshot }): JSX.Element {
  const { event, game } = (status !== "banned" && table) || {};
  const path = event ? `/event/${event.id}` : game && `/game/${game.id}`;
  return (
    <Notice title={error ? t.errors.describe(error) : t.room.gone}>
      {path && (
        <a class="button primary" href={path}>
          {event ? t.access.toEvent : t.result.readLog}
        </a>
      )}
    </Notice>
  );
}
