// Calls functions in a web worker. `serveTasks` is the worker's end, and `TaskWorker` the page's.

export type TaskTable = Readonly<Record<string, (input: never) => unknown>>;

interface Answer {
  readonly id: number;
  readonly result?: unknown;
  readonly failed?: true;
}

export function serveTasks(tasks: TaskTable): void {
  addEventListener(
    "message",
    ({ data: { id, task, input } }: MessageEvent<{ id: number; task: string; input: never }>) => {
      try {
        postMessage({ id, result: tasks[task]?.(input) } satisfies Answer);
      } catch (error) {
        console.error(error);
        postMessage({ id, failed: true } satisfies Answer);
      }
    },
  );
}

/** The worker starts with the first question, and again with the first after it has stopped or failed to load. */
export class TaskWorker<Tasks extends TaskTable> {
  readonly #start: () => Worker;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #worker?: Worker;
  #lastId = 0;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  ask<Name extends keyof Tasks & string>(
    task: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]>> {
    const id = ++this.#lastId;
    this.#running().postMessage({ id, task, input });
    return new Promise((resolve, reject) =>
      this.#waiting.set(id, ({ result, failed }) =>
        failed ? reject(new Error(`The task ${task} failed`)) : resolve(result as ReturnType<Tasks[Name]>),
      ),
    );
  }

  /** At once. Questions that are still open fail. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const id of this.#waiting.keys()) this.#settle({ id, failed: true });
  }

  #running(): Worker {
    if (this.#worker) return this.#worker;
    this.#worker = this.#start();
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#settle(data);
    this.#worker.onerror = () => this.stop();
    return this.#worker;
  }

  #settle(answer: Answer): void {
    this.#waiting.get(answer.id)?.(answer);
    this.#waiting.delete(answer.id);
  }
}
