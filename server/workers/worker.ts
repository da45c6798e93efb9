import { constants, setPriority } from "node:os";
import { XipaiError } from "../../shared/base/errors.ts";
import type { Reply } from "./pool.ts";
import { TASKS, type Tasks } from "./tasks.ts";

if (process.argv.includes("background")) setPriority(constants.priority.PRIORITY_LOW);

// By `exit`, so that its listeners can end the programs that this process started.
for (const event of ["disconnect", "SIGTERM", "SIGHUP"]) process.on(event, () => process.exit());
// Ctrl-C reaches the parent too, which decides what happens.
process.on("SIGINT", () => {});

process.on("message", async ({ task, input }: { task: keyof Tasks; input: never }) => {
  let reply: Reply;
  try {
    reply = { result: await TASKS[task](input) };
  } catch (error) {
    reply = {
      error:
        error instanceof XipaiError
          ? { code: error.code, message: error.message }
          : { message: String(Object(error).stack) },
    };
  }
  process.send?.(reply, undefined, undefined, () => {});
});

if (!process.connected) process.exit();
