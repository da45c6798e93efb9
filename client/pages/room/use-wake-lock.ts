import { useEffect } from "preact/hooks";

/** Keeps the screen on. A browser lets go whenever the page is hidden, and has no lock at all on plain http. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const take = (): void => {
      lock = Promise.resolve(lock).then((held) =>
        // Safari may refuse until there has been a tap, and any browser when the battery is low.
        held?.released === false || document.hidden
          ? held
          : navigator.wakeLock?.request("screen").catch(() => undefined),
      );
    };
    const listening = new AbortController();
    for (const type of ["visibilitychange", "pointerup"]) document.addEventListener(type, take, listening);
    take();
    return () => {
      listening.abort();
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
