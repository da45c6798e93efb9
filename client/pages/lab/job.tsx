import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../../shared/base/errors.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import { Problem } from "../../ui/Page.tsx";
import type { Jobs } from "./jobs.ts";

type Input<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type Output<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

interface JobState<Name extends keyof Jobs> {
  readonly progress?: number;
  readonly error?: string;
  readonly input?: Input<Name>;
  readonly result?: Output<Name>;
}

interface WorkerMessage<Name extends keyof Jobs> extends Pick<JobState<Name>, "progress" | "result"> {
  readonly refusal?: Refusal;
  readonly crashed?: true;
}

export interface Job<Name extends keyof Jobs> extends JobState<Name> {
  run(input: Input<Name>, done?: (result: Output<Name>) => void): void;
  cancel(): void;
}

export function useJob<Name extends keyof Jobs>(job: Name): Job<Name> {
  const [state, setState] = useState<JobState<Name>>({});
  const running = useRef<Worker | undefined>(undefined);
  useEffect(() => () => running.current?.terminate(), []);
  const cancel = (): void => {
    running.current?.terminate();
    setState({});
  };
  const run: Job<Name>["run"] = (input, done) => {
    running.current?.terminate();
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    running.current = worker;
    worker.onerror = () => setState({ error: t.errors.network });
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage<Name>>) => {
      const { progress, result, refusal, crashed } = data;
      const error = crashed ? checks.stopped : refusal && checks.describe(refusal);
      setState({ progress, result, input, error });
      if (progress === undefined) worker.terminate();
      if (result) done?.(result);
    };
    setState({ progress: 0 });
    worker.postMessage({ job, input });
  };
  return { ...state, run, cancel };
}

export function JobStatus({
  job,
}: {
  job: Pick<Job<keyof Jobs>, "progress" | "error" | "cancel">;
}): JSX.Element {
  if (job.progress === undefined) return <Problem text={job.error} />;
  return (
    <div class="row">
      <progress value={job.progress} aria-label={t.lab.progress} />
      <button type="button" onClick={job.cancel}>
        {t.lab.cancel}
      </button>
    </div>
  );
}
