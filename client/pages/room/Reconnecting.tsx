import type { JSX } from "preact";
import { t } from "../../i18n/index.ts";
import type { RoomSnapshot } from "../../net/connection.ts";

export function Reconnecting({ status }: Pick<RoomSnapshot, "status">): JSX.Element | null {
  if (status !== "reconnecting") return null;
  return (
    <p class="toast" role="status">
      {t.room.reconnecting}
    </p>
  );
}
