import { useEffect, useState } from "preact/hooks";
import type { Tasks } from "./worker.ts";

/** Scrubbing through a replay must not queue a question for each move passed. */
const SETTLE_MS = 60;

let worker: Worker | undefined;
let lastId = 0;

/** The worker's answer to the latest `input`, and until that comes its answer before, marked as stale. */
export function useCoach<Name extends keyof Tasks>(
  task: Name,
  input: Parameters<Tasks[Name]>[0] | undefined,
): { answer?: ReturnType<Tasks[Name]>; stale: boolean } {
  const [last, setLast] = useState<{ input: unknown; answer: ReturnType<Tasks[Name]> }>();
  useEffect(() => {
    if (input === undefined) return;
    worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const id = ++lastId;
    const heard = ({ data }: MessageEvent): void => {
      if (data.id === id) setLast({ input, answer: data.result });
    };
    worker.addEventListener("message", heard);
    const timer = setTimeout(() => worker?.postMessage({ id, task, input }), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      worker?.removeEventListener("message", heard);
    };
  }, [input]);
  return { answer: last?.answer, stale: last?.input !== input };
}
