import { Argument, type Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { BOT_NAMES, type BotName } from "../../shared/bots/names.ts";
import { KEEP_RUNNING } from "../../shared/botzone/modes.ts";
import { BotzoneSeat } from "../../shared/botzone/seat.ts";
import { tryJson } from "../../shared/formats/json-file.ts";
import { type Line, MAX_LINE_LENGTH } from "../../shared/formats/lines.ts";
import { loadBot } from "../bots/built-in.ts";
import { linesOf } from "./input.ts";
import { write } from "./output.ts";

export function addBotCommand(program: Command): void {
  program
    .command("bot")
    .description("play a built-in bot over the Botzone protocol, on standard input and output")
    .addArgument(new Argument("<name>", "the bot").choices(BOT_NAMES))
    .option("--keep-running", "stay for the next request after each answer")
    .option("--model <file>", "for learned: an ONNX file in place of the shipped one")
    .addHelpText("after", "\nIt answers JSON in JSON, and simple input in simple output.")
    .action(play);
}

const refusal = (reason: string): XipaiError => new XipaiError("bad-input", reason);

async function play(
  name: BotName,
  { keepRunning, model }: { keepRunning?: boolean; model?: string },
): Promise<void> {
  if (model !== undefined && name !== "learned")
    throw refusal(`Only learned has a model, and ${name} has none.`);
  const [think, seat, lines] = [await loadBot(name, model), new BotzoneSeat(), linesOf("-")];
  try {
    const first = await nextLine(lines);
    const json = first.startsWith("{");
    const history = await (json ? jsonHistory(first, lines) : simpleHistory(first, lines));
    const answer = async (): Promise<void> => {
      const response = await seat.answer(think);
      await write(
        `${json ? JSON.stringify({ response }) : response}\n${keepRunning ? `${KEEP_RUNNING}\n` : ""}`,
      );
    };
    for (const [index, text] of history.entries()) seat[index % 2 === 0 ? "hear" : "recall"](text);
    await answer();
    if (!keepRunning) return;
    for await (const { text } of lines) {
      // Runners differ in whether they quote a lone request.
      const quoted = tryJson(text);
      const request = typeof quoted === "string" ? quoted : (Object(quoted).requests?.at?.(-1) ?? text);
      if (typeof request !== "string") throw refusal("A request must be text.");
      seat.hear(request);
      await answer();
    }
  } finally {
    process.stdin.destroy();
  }
}

async function nextLine(lines: AsyncGenerator<Line>): Promise<string> {
  const { value } = await lines.next();
  if (!value) throw refusal("The input ends before the request does.");
  return value.text;
}

/** Both give requests and answers in turn, and read no further than they must: the input may stay open. */
async function simpleHistory(first: string, lines: AsyncGenerator<Line>): Promise<string[]> {
  if (!/^[1-9]\d{0,3}$/.test(first))
    throw refusal("The input must start with the number of requests, or be JSON.");
  const history: string[] = [];
  while (history.length < 2 * Number(first) - 1) history.push(await nextLine(lines));
  return history;
}

async function jsonHistory(first: string, lines: AsyncGenerator<Line>): Promise<string[]> {
  let text = first;
  while (!(text.endsWith("}") && tryJson(text)) && text.length < MAX_LINE_LENGTH)
    text += await nextLine(lines);
  const { requests, responses = [] } = Object(tryJson(text));
  const areStrings = (list: unknown): list is string[] =>
    Array.isArray(list) && list.every((item) => typeof item === "string");
  if (!areStrings(requests) || !areStrings(responses) || requests.length !== responses.length + 1) {
    throw refusal('The JSON must have "requests", and "responses" to all but the last.');
  }
  return requests.flatMap((request, index) => [request, ...responses.slice(index, index + 1)]);
}
