import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { describeEnding, endingOf } from "../../shared/formats/ending.ts";
import { isBroken, readLogs } from "../../shared/formats/log-file.ts";
import type { LogMatch } from "../../shared/formats/log-match.ts";
import { formatPlace } from "../../shared/formats/place.ts";
import { placed } from "../../shared/formats/refusals.ts";
import { formatTextLog } from "../../shared/formats/text-export.ts";
import { EXIT } from "./exit.ts";
import { initdataFor, linesOf } from "./input.ts";
import { write } from "./output.ts";
import { Progress } from "./progress.ts";

const LISTED_HANDS = 20;

const HELP = `
A file is the organisers' text, or Botzone's JSON with one match or one on each line, and may be gzipped.
The wall of X.json is looked for in X.initdata.json too.

Exit code: 0 if every hand agrees, 1 if a log's own result differs, 2 if one is cut short or illegal.`;

interface ReplayOptions {
  readonly jsonl?: boolean;
  readonly text?: boolean;
}

export function addReplayCommand(program: Command): void {
  program
    .command("replay")
    .description("play the competition's logs through the engine, and compare the results")
    .argument("<file...>", "logs, or - for standard input")
    .option("--jsonl", 'print {"score":[…]} for each hand, as the engine computes it')
    .option("--text", "print each hand in the organisers' text format")
    .addHelpText("after", HELP)
    .action(replay);
}

async function replay(paths: string[], { jsonl, text }: ReplayOptions): Promise<void> {
  if (jsonl && text) throw new XipaiError("bad-input", "Choose one of --jsonl and --text.");
  const progress = new Progress();
  let [hands, different, broken] = [0, 0, 0];
  const print = ({ where, hand }: LogMatch): string => {
    if (jsonl) return `${JSON.stringify({ score: hand.result.payments })}\n`;
    if (text) return formatTextLog(hand, `${formatPlace(where)} ${hand.wall.tiles}`);
    return hands <= LISTED_HANDS ? `${formatPlace(where)}: ${describeEnding(endingOf(hand.result))}\n` : "";
  };
  for (const path of paths) {
    const complain = (message: string): void =>
      console.error(`xipai: ${paths.length > 1 ? `${path}: ` : ""}${message}`);
    for await (const found of readLogs(linesOf(path), initdataFor(path))) {
      hands++;
      if (isBroken(found)) {
        const { code, message } = found.error;
        broken++;
        complain(message);
        // It keeps its place in the output.
        if (jsonl) await write(`${JSON.stringify({ error: { code, message } })}\n`);
        continue;
      }
      await write(print(found));
      if (found.difference) complain(placed(found.where, found.difference).message);
      different += Number(found.difference !== undefined);
      progress.report(() => `${hands} hands read`);
    }
  }
  progress.end();
  if (broken + different > 0) process.exitCode = broken > 0 ? EXIT.badInput : EXIT.checkFailed;
  if (jsonl || text) return;
  const unlisted = hands > LISTED_HANDS ? `…and ${hands - LISTED_HANDS} more, which --jsonl lists.\n` : "";
  const faults = broken + different > 0 ? `; ${different} differ, and ${broken} cannot be played` : "";
  await write(
    `${unlisted}\n${hands - different - broken} of ${hands} hands agree with the engine${faults}.\n`,
  );
}
