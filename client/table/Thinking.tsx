import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/index.ts";

const QUIET_SECONDS = 3;

/** How long a turn has lasted. The time left is not told, since a spent reserve shows who has had claims to think over. */
export function Thinking(): JSX.Element | null {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const since = performance.now();
    const timer = setInterval(() => setSeconds(Math.round((performance.now() - since) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);
  return seconds < QUIET_SECONDS ? null : <span class="thinking">{t.table.thinking(seconds)}</span>;
}
