import { Pool } from "../bots/pool.ts";
import type { COMMAND_TASKS } from "./worker.ts";

export type CommandPool = Pool<typeof COMMAND_TASKS>;

/** A pool that lasts as long as `work` does. */
export async function withPool<T>(
  size: number | undefined,
  work: (pool: CommandPool) => Promise<T>,
): Promise<T> {
  const pool: CommandPool = new Pool(new URL("./worker", import.meta.url), { size });
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
