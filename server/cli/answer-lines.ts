import { XipaiError } from "../../shared/base/errors.ts";
import { tryJson } from "../../shared/formats/json-file.ts";
import { EXIT } from "./exit.ts";
import { linesOf } from "./input.ts";
import { write } from "./output.ts";

/** Answers each line of standard input. A bad one is named and the rest still answered; in JSON it keeps its place in the output. */
export async function answerLines(answer: (text: string) => string, json = false): Promise<void> {
  let refused = false;
  for await (const { number, text } of linesOf("-")) {
    try {
      await write(`${answer(text)}\n`);
    } catch (error) {
      if (!(error instanceof XipaiError)) throw error;
      console.error(`xipai: line ${number}: ${error.message}`);
      if (json) await write(`${JSON.stringify({ error: { code: error.code, message: error.message } })}\n`);
      refused = true;
    }
  }
  if (refused) process.exitCode = EXIT.badInput;
}

export function parseJsonLine(text: string): unknown {
  const json = tryJson(text);
  if (json === undefined)
    throw new XipaiError("bad-input", "It is not JSON. Give one whole hand on each line.");
  return json;
}
