import { Readable, Writable } from "node:stream";
import { format } from "node:util";
import { deserialize, serialize } from "node:v8";
import { Pool } from "../../server/bots/pool.ts";
import { runProgram } from "../../server/cli/program.ts";
import { COMMAND_TASKS } from "../../server/cli/tasks.ts";

/**
 * `xipai` and its workers' tasks in this process, one command at a time, where its code is loaded and compiled already.
 * What needs a process, such as a signal, a pipe or `serve`, is tested with cli.ts.
 */
export async function runCommand(args, input = "", env = {}) {
  const printed = { stdout: "", stderr: "" };
  const print = (name, text) => {
    printed[name] += text;
  };
  const streamTo = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        print(name, chunk);
        done();
      },
    });
  const restore = [
    replace(process, "stdin", Readable.from([Buffer.from(input)])),
    replace(process, "stdout", streamTo("stdout")),
    replace(process, "stderr", streamTo("stderr")),
    replace(process, "env", { ...process.env, ...env }),
    replace(Pool.prototype, "run", runHere(Pool.prototype.run)),
    replace(console, "log", (...parts) => print("stdout", `${format(...parts)}\n`)),
    replace(console, "error", (...parts) => print("stderr", `${format(...parts)}\n`)),
  ];
  try {
    await runProgram(args);
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    for (const undo of restore) undo();
  }
}

/** As one worker would: a task at a time, on copies. A server's bots keep their own workers. */
function runHere(runInWorker) {
  const copy = (value) => deserialize(serialize(value));
  let last = Promise.resolve();
  return function (task, input, onStep = () => {}) {
    if (!(task in COMMAND_TASKS)) return runInWorker.call(this, task, input, onStep);
    const sent = copy(input);
    last = last.then(() => COMMAND_TASKS[task](sent, onStep)).then(copy);
    return last;
  };
}

function replace(object, name, value) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true });
  return () => Object.defineProperty(object, name, original);
}
