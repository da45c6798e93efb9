import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type ErrorCode, XipaiError } from "../../shared/base/errors.ts";

/** What a worker process can be asked to do, by name. A long task may call `stepDone` on its way. */
export type Tasks = Readonly<Record<string, (input: never, stepDone: () => void) => unknown>>;

/** What a worker sends in the middle of a long task. */
export const STEP_DONE = "step";

export type WorkerReply =
  { readonly result: unknown } | { readonly error: { readonly code?: ErrorCode; readonly message: string } };

interface Job {
  readonly message: { readonly task: string; readonly input: unknown };
  readonly resolve: (result: never) => void;
  readonly reject: (error: Error) => void;
  readonly onStep?: () => void;
  readonly queuedAt: number;
  watchdog?: NodeJS.Timeout;
}

/** For tasks beside live tables, which run at a low priority and are soon not worth having. In milliseconds. */
interface BackgroundLimits {
  /** A task that has waited longer for a worker is dropped. */
  readonly longestWait: number;
  /** A worker that takes longer over one is replaced. */
  readonly longestRun: number;
}

interface PoolOptions {
  readonly size?: number;
  readonly background?: BackgroundLimits;
  readonly env?: NodeJS.ProcessEnv;
}

const FROM_SOURCE = import.meta.url.endsWith(".ts");

/**
 * Runs tasks in other processes, which start as they are needed. Processes, not threads: they can run at a lower
 * priority than the server, and can clear up the programs that they started even if this one is killed.
 */
export class Pool<T extends Tasks> {
  readonly #entry: string;
  readonly #size: number;
  readonly #background: BackgroundLimits | undefined;
  readonly #env: NodeJS.ProcessEnv | undefined;
  readonly #queue: Job[] = [];
  /** Each with the job that it is doing. */
  readonly #workers = new Map<ChildProcess, Job | undefined>();
  #closed = false;

  /** `entry` is the module that calls `serveTasks`, without its extension. */
  constructor(entry: URL, { size = availableParallelism(), background, env }: PoolOptions) {
    this.#entry = `${fileURLToPath(entry)}.${FROM_SOURCE ? "ts" : "js"}`;
    this.#size = size;
    this.#background = background;
    this.#env = env;
  }

  run<Name extends keyof T & string>(
    task: Name,
    input: Parameters<T[Name]>[0],
    onStep?: () => void,
  ): Promise<Awaited<ReturnType<T[Name]>>> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ message: { task, input }, resolve, reject, onStep, queuedAt: performance.now() });
      this.#dispatch();
    });
  }

  /** Runs one task on many inputs, and gives the results in order as they come. */
  async *map<Name extends keyof T & string>(
    task: Name,
    inputs: Iterable<Parameters<T[Name]>[0]> | AsyncIterable<Parameters<T[Name]>[0]>,
    onStep?: () => void,
  ): AsyncGenerator<Awaited<ReturnType<T[Name]>>> {
    const running: Promise<Awaited<ReturnType<T[Name]>>>[] = [];
    for await (const input of inputs) {
      const result = this.run(task, input, onStep);
      // A failure is thrown when its turn comes.
      result.catch(() => {});
      if (running.push(result) > 4 * this.#size) yield await (running.shift() as typeof result);
    }
    for (const result of running) yield await result;
  }

  /** Tasks that have not finished never will. */
  async close(): Promise<void> {
    this.#closed = true;
    // A frozen process heeds only SIGKILL, but a command's workers have programs to clear up first.
    const signal = this.#background ? "SIGKILL" : "SIGTERM";
    const exits = [...this.#workers.keys()].map(
      (worker) => new Promise((resolve) => worker.once("exit", resolve).kill(signal)),
    );
    await Promise.all(exits);
  }

  #dispatch(): void {
    const { longestWait = Infinity, longestRun } = this.#background ?? {};
    while (this.#queue[0] && performance.now() - this.#queue[0].queuedAt > longestWait)
      this.#queue.shift()?.reject(new Error("no worker was free in time"));
    while (this.#queue.length > 0 && !this.#closed) {
      const idle = [...this.#workers].find(([, job]) => !job)?.[0];
      if (!idle && this.#workers.size >= this.#size) return;
      const [worker, job] = [idle ?? this.#start(), this.#queue.shift() as Job];
      this.#workers.set(worker, job);
      if (longestRun) job.watchdog = setTimeout(() => worker.kill("SIGKILL"), longestRun);
      // A worker that has died reports that by its exit.
      worker.send(job.message, () => {});
    }
  }

  #start(): ChildProcess {
    const loader = FROM_SOURCE
      ? ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href]
      : [];
    const worker = fork(this.#entry, this.#background ? ["background"] : [], {
      execArgv: loader,
      env: this.#env,
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const gone = (cause: string): void => {
      const job = this.#workers.get(worker);
      clearTimeout(job?.watchdog);
      this.#workers.delete(worker);
      if (!this.#closed) job?.reject(new Error(`A worker process stopped (${cause}).`));
      this.#dispatch();
    };
    return worker
      .on("exit", (code, signal) => gone(signal ?? `exit code ${code}`))
      .on("error", ({ message }) => gone(message))
      .on("message", (reply: WorkerReply | typeof STEP_DONE) => {
        const job = this.#workers.get(worker);
        // Its last word can arrive after its exit, which must not bring it back.
        if (!job) return;
        if (reply === STEP_DONE) return job.onStep?.();
        clearTimeout(job.watchdog);
        this.#workers.set(worker, undefined);
        if ("result" in reply) job.resolve(reply.result as never);
        else
          job.reject(
            reply.error.code
              ? new XipaiError(reply.error.code, reply.error.message)
              : new Error(reply.error.message),
          );
        this.#dispatch();
      });
  }
}
