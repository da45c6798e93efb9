import { plainRefusal, XipaiError } from "../../../shared/base/errors.ts";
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
      if (error instanceof XipaiError) return postMessage({ refusal: plainRefusal(error) });
      console.error(error);
      postMessage({ crashed: true });
    }
  },
);
