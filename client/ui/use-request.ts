import { useEffect, useRef, useState } from "preact/hooks";
import { pause } from "../net/pause.ts";
import { describeError, useBackInTouch } from "./hooks.ts";

/** Longer than a double-click, whose second press may come after a quick answer. */
const LEAST_MS = 500;
/** A page that is still here by then was stopped from leaving. */
const LEAVING_MS = 15_000;

export interface Requester {
  /** Why the last request failed. */
  readonly problem?: string;
  /** For its buttons. Unlike `disabled`, these leave the focus where it is. */
  readonly busy: { readonly "aria-disabled"?: true; readonly "aria-busy"?: true };
  /** `act` tells its buttons apart. The same one again is ignored while it is pending, and another is not. */
  run(request: () => Promise<unknown>, act?: string): void;
  /** The same, for a request that ends by opening another page: it is pending until this one has gone. */
  leave(request: () => Promise<unknown>): void;
}

/** Makes buttons safe to press twice. They work again after an answer, an error or Back. */
export function useRequest(): Requester {
  const [{ pending, problem }, setState] = useState<{ pending?: boolean; problem?: string }>({});
  // State would be seen too late by a second press in the same frame.
  const current = useRef<{ act?: string; answered: Promise<unknown> } | undefined>(undefined);
  const release = (): void => {
    current.current = undefined;
    setState(({ problem }) => ({ problem }));
  };
  useEffect(() => {
    const cameBack = ({ persisted }: PageTransitionEvent): void => void (persisted && release());
    addEventListener("pageshow", cameBack);
    return () => removeEventListener("pageshow", cameBack);
  }, []);
  useBackInTouch(problem, () => setState(({ pending }) => ({ pending })));

  const run: Requester["run"] = (request, act) => {
    const earlier = current.current;
    if (earlier && earlier.act === act) return;
    setState({ pending: true });
    const answered = request().catch((error: unknown) => {
      if (current.current) setState({ pending: true, problem: describeError(error) });
    });
    const press = { act, answered: Promise.all([earlier?.answered, answered]) };
    current.current = press;
    void Promise.all([press.answered, pause(LEAST_MS)]).then(() => current.current === press && release());
  };
  return {
    problem,
    busy: pending ? { "aria-disabled": true, "aria-busy": true } : {},
    run,
    leave: (request) => run(() => request().then(() => pause(LEAVING_MS))),
  };
}
