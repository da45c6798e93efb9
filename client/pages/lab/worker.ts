import { JOBS, type Jobs } from "./jobs.ts";

addEventListener(
  "message",
  async ({ data: { job, input } }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
    let reported = 0;
    const report = (progress: number): void => {
      if (progress - reported < 0.005) return;
      reported = progress;
      postMessage({ progress });
    };
    try {
      postMessage({ result: await JOBS[job](input, report) });
    } catch (error) {
      postMessage({ error: error instanceof Error ? error.message : String(error) });
    }
  },
);
