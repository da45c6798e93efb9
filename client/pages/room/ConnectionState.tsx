import type { JSX } from "preact";
import { t } from "../../i18n/index.ts";
import type { RoomSnapshot } from "../../net/connection.ts";

export function ConnectionState({ status }: Pick<RoomSnapshot, "status">): JSX.Element {
  const connected = status === "connected";
  return (
    <span class={`connection ${connected ? "" : "lost"}`}>
      <span>{connected ? t.room.connected : t.room.offline}</span>
    </span>
  );
}
