import { useEffect, useState } from "preact/hooks";
import { TaskWorker } from "../../net/task-worker.ts";
import type { Tasks } from "./worker.ts";

/** Scrubbing through a replay must not queue a question for each move passed. */
const SETTLE_MS = 60;

export const coachWorker = new TaskWorker<Tasks>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** The worker's answer to the latest `input`, and until that comes its answer before, marked as stale. */
export function useCoach<Name extends keyof Tasks>(
  task: Name,
  input: Parameters<Tasks[Name]>[0] | undefined,
): { answer?: ReturnType<Tasks[Name]>; stale: boolean; failed: boolean } {
  const [last, setLast] = useState<{ input: unknown; answer?: ReturnType<Tasks[Name]> }>();
  useEffect(() => {
    if (input === undefined) return;
    let wanted = true;
    const heard = (answer?: ReturnType<Tasks[Name]>): void => void (wanted && setLast({ input, answer }));
    const timer = setTimeout(() => coachWorker.ask(task, input).then(heard, () => heard()), SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [input]);
  const stale = last?.input !== input;
  return { answer: last?.answer, stale, failed: !stale && last !== undefined && !last.answer };
}
