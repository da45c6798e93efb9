import { useEffect, useState } from "preact/hooks";
import { XipaiError } from "../../shared/base/errors.ts";
import { t } from "../i18n/index.ts";
import { request } from "../net/api.ts";

export function describeError(error: unknown): string {
  return error instanceof XipaiError ? t.errors.describe(error) : t.errors.network;
}

/** Fetches from the API, and again every `refreshMs` while the page is visible, and when it becomes so. */
export function useApi<T>(
  path: string | undefined,
  { refreshMs, parse }: { refreshMs?: number; parse?: (json: unknown) => T } = {},
): { data?: T; error?: string; reload: () => void } {
  const [loads, setLoads] = useState(0);
  const [state, setState] = useState<{ data?: T; error?: string }>({});
  useEffect(() => {
    if (path === undefined) return;
    let wanted = true;
    const load = (): Promise<unknown> =>
      request<T>(path)
        .then((json) => parse?.(json) ?? json)
        .then(
          (data) => wanted && setState({ data }),
          (error: unknown) => wanted && setState(({ data }) => ({ data, error: describeError(error) })),
        );
    void load();
    const refresh = (): void => void (refreshMs && !document.hidden && load());
    const timer = refreshMs ? setInterval(refresh, refreshMs) : undefined;
    document.addEventListener("visibilitychange", refresh);
    return () => {
      wanted = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [path, refreshMs, loads]);
  return { ...state, reload: () => setLoads((count) => count + 1) };
}
