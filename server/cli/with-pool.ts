import { killMarked, markedEnvironment, newMark } from "../arena/processes.ts";
import { Pool } from "../bots/pool.ts";
import type { COMMAND_TASKS } from "./tasks.ts";

export type CommandPool = Pool<typeof COMMAND_TASKS>;

/** A pool that lasts as long as `work` does. */
export async function withPool<T>(
  size: number | undefined,
  work: (pool: CommandPool) => Promise<T>,
): Promise<T> {
  // A worker that is killed cannot end the programs that it started.
  const mark = newMark();
  const pool: CommandPool = new Pool(new URL("./worker", import.meta.url), {
    size,
    env: markedEnvironment(mark),
  });
  try {
    return await work(pool);
  } finally {
    await pool.close();
    killMarked(mark);
  }
}
