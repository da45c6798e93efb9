// However a command fails, it says so in one line, and exits with 2.
import { fstatSync, writeFileSync } from "node:fs";
import { debuglog } from "node:util";
import { XipaiError } from "../../shared/base/errors.ts";
import { EXIT } from "./exit.ts";
import { cannotWrite, printable } from "./output.ts";
import { clearProgress } from "./progress.ts";

/** NODE_DEBUG=xipai shows the stack too. */
const debug = debuglog("xipai");

export function reportFailure(error: unknown): void {
  const text = String(Object(error).message || error);
  // A worker's own failure comes with its stack in the message.
  const [line = ""] = error instanceof XipaiError ? [text] : text.split("\n");
  clearProgress();
  console.error(`xipai: ${printable(line)}`);
  debug("%O", error);
  process.exitCode = EXIT.badInput;
}

export function exitWithFailure(error: unknown): never {
  reportFailure(error);
  process.exit();
}

export function watchStandardStreams(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has had enough, such as `head`, is no error.
    if (error.code === "EPIPE") process.exit();
    exitWithFailure(cannotWrite("standard output", error));
  });
  // Progress and warnings are not worth the work that they describe.
  process.stderr.on("error", () => {});
  if (fstatSync(process.stdout.fd).isFile()) process.stdout._write = writeAll;
}

/** Node's own takes a write that filled the disk half way for a success. */
function writeAll(chunk: Buffer, _encoding: string, done: (error?: Error) => void): void {
  try {
    writeFileSync(process.stdout.fd, chunk);
  } catch (error) {
    done(error as Error);
    return;
  }
  done();
}
