// Sees to it that no entrant's process outlives its hand, or this process.

import { type ChildProcess, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { constants } from "node:os";

const running = new Set<ChildProcess>();
const marks = new Set<string>();

process.on("exit", () => {
  running.forEach(killGroup);
  marks.forEach(killMarked);
});

/** The child must lead a process group of its own. */
export function watch(child: ChildProcess): void {
  running.add(child);
  child.on("exit", () => killGroup(child)).on("error", () => killGroup(child));
}

export const isRunning = (child: ChildProcess): boolean => running.has(child);

export function killGroup(child: ChildProcess): void {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
    else process.kill(-child.pid, "SIGKILL");
  } catch {
    // The whole group has ended by itself.
  }
}

export function newMark(): string {
  const mark = randomUUID();
  marks.add(mark);
  return mark;
}

/** A process can leave its group, but it inherits this, with the marks of all that led to it. */
export const markedEnvironment = (mark: string): NodeJS.ProcessEnv => ({
  ...process.env,
  XIPAI_ENTRANT: `${process.env.XIPAI_ENTRANT ?? ""}${mark}`,
});

export function killMarked(mark: string): void {
  if (!marks.delete(mark) || process.platform !== "linux") return;
  for (const id of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      if (readFileSync(`/proc/${id}/environ`).includes(mark)) process.kill(Number(id), "SIGKILL");
    } catch {
      // It has ended, or is another user's.
    }
  }
}

/** A signal would end this process without its `exit` listeners. */
export async function exitingOnSignals<T>(work: () => Promise<T>): Promise<T> {
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  const exit = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  for (const signal of signals) process.on(signal, exit);
  try {
    return await work();
  } finally {
    for (const signal of signals) process.off(signal, exit);
  }
}
