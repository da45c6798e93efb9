import { TaskWorker } from "../../net/task-worker.ts";
import type { Tasks } from "./worker.ts";

/** Apart from the coach's, which must answer while a game is being reviewed. */
export const reviewWorker = new TaskWorker<Tasks>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
