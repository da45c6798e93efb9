import { useEffect, useRef, useState } from "preact/hooks";
import { XipaiError } from "../../shared/base/errors.ts";
import { t } from "../i18n/index.ts";
import { answerListeners, request } from "../net/api.ts";

/** The words in which the server has said that it is unavailable. Pages keep only a problem's words. */
const outages = new Set<string>();

export function describeError(error: unknown): string {
  if (!(error instanceof XipaiError)) return t.errors.network;
  const problem = t.errors.describe(error);
  if (error.code === "unavailable") outages.add(problem);
  return problem;
}

export const isOutage = (problem: string): boolean => problem === t.errors.network || outages.has(problem);

/** When only one request was lost, the next answer comes before anyone has read of it. */
const READING_MS = 4000;

/** If the problem is that the server could not be reached, `then` is called once it answers again. */
export function useBackInTouch(problem: string | undefined, then: () => void): void {
  useEffect(() => {
    if (problem !== t.errors.network) return;
    const answered = (): void => void (answerListeners.delete(answered) && then());
    const timer = setTimeout(() => answerListeners.add(answered), READING_MS);
    return () => {
      clearTimeout(timer);
      answerListeners.delete(answered);
    };
  }, [problem]);
}

/** After the server has said that it is unavailable for now. */
const RETRY_MS = 5000;

interface ApiOptions<T> {
  readonly refreshMs?: number;
  /** A cheaper way to refresh, whose answer may be `{unchanged: true}`. */
  readonly refreshPath?: (latest: T) => string;
  readonly parse?: (json: unknown) => T;
  /** A hidden page rests, unless this says that it is waiting for something. */
  readonly waitsIfHidden?: (latest: T) => boolean;
}

interface Answer<T> {
  readonly data?: T;
  readonly error?: string;
  /** The error's, if it is a refusal. */
  readonly reason?: string;
}

/** Fetches from the API, and again every `refreshMs` and when the page is shown. */
export function useApi<T>(
  path: string | undefined,
  { refreshMs, refreshPath, parse, waitsIfHidden }: ApiOptions<T> = {},
): Answer<T> & { reload: () => void } {
  const [loads, setLoads] = useState(0);
  const [state, setState] = useState<Answer<T>>({});
  const waits = useRef(false);
  waits.current = state.data !== undefined && Boolean(waitsIfHidden?.(state.data));
  useEffect(() => {
    if (path === undefined) return;
    let wanted = true;
    let latest: T | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const load = (): Promise<unknown> =>
      request<T & { unchanged?: true }>((latest && refreshPath?.(latest)) ?? path)
        // A copy, so that whatever follows each answer is done for this one too.
        .then((json) => (json.unchanged && latest ? { ...latest } : (parse?.(json) ?? json)))
        .then(
          (data) => {
            latest = data;
            if (wanted) setState({ data });
          },
          (error: unknown) => {
            if (!wanted) return;
            const refusal = error instanceof XipaiError ? error : undefined;
            setState(({ data }) => ({ data, error: describeError(error), reason: refusal?.reason }));
            if (refusal?.code === "unavailable" && !refreshMs) retry = setTimeout(load, RETRY_MS);
          },
        );
    void load();
    const refresh = (): void => void (refreshMs && (!document.hidden || waits.current) && load());
    const timer = refreshMs ? setInterval(refresh, refreshMs) : undefined;
    document.addEventListener("visibilitychange", refresh);
    return () => {
      wanted = false;
      clearInterval(timer);
      clearTimeout(retry);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [path, refreshMs, loads]);
  const reload = (): void => setLoads((count) => count + 1);
  useBackInTouch(refreshMs ? undefined : state.error, reload);
  return { ...state, reload };
}
