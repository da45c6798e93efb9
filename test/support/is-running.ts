import { readFileSync } from "node:fs";

/** A process that has ended may linger unreaped where nothing adopts orphans. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
