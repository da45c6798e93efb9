import { type Explanation, XipaiError } from "../../shared/base/errors.ts";
import { tryJson } from "../../shared/formats/json-file.ts";
import { EXIT } from "./exit.ts";
import { linesOf } from "./input.ts";
import { write } from "./output.ts";

interface HandCommand {
  readonly example: string;
  readonly fromText: (hand: string) => string;
  readonly fromJson: (hand: unknown) => string;
}

/** A line of --jsonl may give its hand as text: by itself, or as the `hand` among its other fields. */
export function typedLine(json: unknown): { text: string; fields: object } | undefined {
  if (typeof json === "string") return { text: json, fields: {} };
  const { hand, concealed } = Object(json);
  return typeof hand === "string" && concealed === undefined
    ? { text: hand, fields: Object(json) }
    : undefined;
}

/** `notes` is there only if the hand's text has two readings. */
export function jsonWithNotes(answer: object, notes: readonly Explanation[]): string {
  const worded = notes.map(({ reason, message }) => ({ reason, message }));
  return JSON.stringify(notes.length > 0 ? { ...answer, notes: worded } : answer);
}

export const textWithNotes = (answer: string, notes: readonly Explanation[]): string =>
  [answer, ...notes.map(({ message }) => `Note: ${message}`)].join("\n");

/** Answers a typed hand, or one on each line of standard input: as text for `-`, and as JSON for --jsonl. */
export async function answerHands(
  words: readonly string[],
  { json, jsonl }: { json?: boolean; jsonl?: boolean },
  { example, fromText, fromJson }: HandCommand,
): Promise<void> {
  const typed = words.join(" ");
  if (jsonl && typed && typed !== "-")
    throw new XipaiError("bad-input", "--jsonl reads standard input. For a typed hand, use --json.");
  if (jsonl) return answerLines((text) => fromJson(parseJsonLine(text)), true);
  if (typed === "-") return answerLines(fromText, json);
  if (!typed) throw new XipaiError("bad-input", `Give a hand, such as: ${example}`);
  console.log(fromText(typed));
}

/** Answers each line of standard input. A bad one is named and the rest still answered; in JSON it keeps its place in the output. */
async function answerLines(answer: (text: string) => string, json = false): Promise<void> {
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

function parseJsonLine(text: string): unknown {
  const json = tryJson(text);
  if (json === undefined)
    throw new XipaiError("bad-input", "It is not JSON. Give one whole hand on each line.");
  return json;
}
