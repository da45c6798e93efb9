import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { Notice } from "../../ui/Page.tsx";
import type { TableEvent } from "./use-table-event.ts";

/** Long enough to read why. */
const BACK_TO_EVENT_MS = 5000;

/** Says why there is no table to show. Whoever takes part in its event is then led back there. */
export function RoomExit({
  title,
  event,
  children,
}: {
  title: string;
  event?: TableEvent;
  children?: ComponentChildren;
}): JSX.Element {
  const path = event && `/event/${event.id}`;
  const returns = event?.report !== undefined;
  useEffect(() => {
    const timer = path && returns ? setTimeout(() => location.replace(path), BACK_TO_EVENT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [returns]);
  if (!path) return <Notice title={title}>{children}</Notice>;
  return (
    <Notice title={title}>
      {returns && <span class="hint returning">{night.returning}</span>}
      <a class="button primary" href={path}>
        {t.events.back}
      </a>
    </Notice>
  );
}
