import { constants, setPriority } from "node:os";
import { XipaiError } from "../../shared/base/errors.ts";
import { STEP_DONE, type Tasks, type WorkerReply } from "./pool.ts";

/** A parent that has gone is noticed by `disconnect`. */
function send(message: WorkerReply | typeof STEP_DONE): void {
  process.send?.(message, undefined, undefined, () => {});
}

/** Makes this process a worker of the pool that started it. */
export function serveTasks(tasks: Tasks): void {
  if (process.argv.includes("background")) setPriority(constants.priority.PRIORITY_LOW);

  // By `exit`, so that its listeners can end the programs that this process started.
  for (const event of ["disconnect", "SIGTERM", "SIGHUP"]) process.on(event, () => process.exit());
  // Ctrl-C reaches the parent too, which decides what happens.
  process.on("SIGINT", () => {});

  process.on("message", async ({ task, input }: { task: string; input: never }) => {
    let reply: WorkerReply;
    try {
      reply = { result: await tasks[task]?.(input, () => send(STEP_DONE)) };
    } catch (error) {
      const known = error instanceof XipaiError;
      reply = {
        error: known ? { code: error.code, message: error.message } : { message: Object(error).stack },
      };
    }
    send(reply);
  });

  if (!process.connected) process.exit();
}
