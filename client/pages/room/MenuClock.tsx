import type { JSX } from "preact";
import { t } from "../../i18n/index.ts";
import type { RoomContext } from "./room-context.ts";
import { TimeLeft } from "./TimeLeft.tsx";

/** For a dialog, which covers the table's own clock. */
export function MenuClock({ room: { prompt } }: { room: RoomContext }): JSX.Element | null {
  if (prompt?.type !== "move" || prompt.dueAt === undefined) return null;
  return (
    <p class="pinned menu-clock">
      {t.table.yourMove} · <TimeLeft dueAt={prompt.dueAt} reserve={0} />
    </p>
  );
}
