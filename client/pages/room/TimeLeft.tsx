import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";

const TICK_MS = 250;
const LAST_MS = 3000;

/** The seconds left, in a ring that runs down: first those of this move, then the reserve. */
export function TimeLeft({ dueAt, reserve }: { dueAt?: number; reserve: number }): JSX.Element | null {
  const [, redraw] = useState(0);
  const allowance = useMemo(() => (dueAt ?? 0) - Date.now() - reserve, [dueAt]);
  useEffect(() => {
    const timer = dueAt === undefined ? undefined : setInterval(() => redraw(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [dueAt]);
  if (dueAt === undefined) return null;
  const left = Math.max(0, dueAt - Date.now());
  const inReserve = left <= reserve;
  const [shown, whole] = inReserve ? [left, reserve] : [left - reserve, allowance];
  return (
    <span
      class={`countdown ${inReserve || left < LAST_MS ? "urgent" : ""}`}
      style={{ "--left": `${(100 * shown) / Math.max(1, whole)}%` }}
      role="timer"
      aria-label={t.table.secondsLeft}
    >
      {Math.ceil(shown / 1000)}
      {!inReserve && reserve > 0 && <small>+{Math.round(reserve / 1000)}</small>}
    </span>
  );
}
