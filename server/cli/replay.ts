import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { count } from "../../shared/base/wording.ts";
import { describeEnding, endingOf } from "../../shared/formats/ending.ts";
import { isBroken, type LogMatch } from "../../shared/formats/log-match.ts";
import { formatPlace } from "../../shared/formats/place.ts";
import { placed } from "../../shared/formats/refusals.ts";
import { formatTextLog } from "../../shared/formats/text-export.ts";
import { EXIT } from "./exit.ts";
import { InputFiles } from "./input-files.ts";
import { printable, write } from "./output.ts";
import { Progress } from "./progress.ts";

const LISTED_HANDS = 20;
const NOT_DUPLICATE = { message: "The organisers' text can hold only hands played under duplicate rules." };

const HELP = `
A file is a Xipai game record, a tziakcha record, Botzone's JSON or the organisers' text, and may be gzipped. Its content
tells which. The wall of Botzone's X.json is looked for in X.initdata.json too. Scores are by seat, East first.
A record's proofs are not checked here: "xipai verify" does that.

Exit code: 0 if every hand agrees, 1 if a log's own result differs, 2 if a file or a hand cannot be used.`;

interface ReplayOptions {
  readonly jsonl?: boolean;
  readonly text?: boolean;
}

export function addReplayCommand(program: Command): void {
  program
    .command("replay")
    .description("play records and logs through the engine, and compare the results")
    .argument("<file...>", "records or logs, or - for standard input")
    .option("--jsonl", 'print {"score":[…]} for each hand, as the engine computes it')
    .option("--text", "print each duplicate hand in the organisers' text format")
    .addHelpText("after", HELP)
    .action(replay);
}

async function replay(paths: string[], { jsonl, text }: ReplayOptions): Promise<void> {
  if (jsonl && text) throw new XipaiError("bad-input", "Choose one of --jsonl and --text.");
  const [files, progress] = [new InputFiles(paths, { forProgram: jsonl || text }), new Progress()];
  let [read, different, broken, unreadRecords] = [0, 0, 0, 0];
  const print = ({ where, hand }: LogMatch): string => {
    const place = formatPlace({ file: files.name, ...where });
    if (jsonl) return `${JSON.stringify({ score: hand.result.payments })}\n`;
    if (!text)
      return read <= LISTED_HANDS ? `${printable(place)}: ${describeEnding(endingOf(hand.result))}\n` : "";
    if (hand.rules.duplicate) return formatTextLog(hand, `${formatPlace(where)} ${hand.wall.tiles}`);
    files.refuse({ error: new XipaiError("bad-input", placed(where, NOT_DUPLICATE)) });
    return "";
  };
  for await (const found of files.play()) {
    read++;
    if (isBroken(found)) {
      const { code, message } = found.error;
      broken++;
      unreadRecords += Number(found.hands === 0);
      // It keeps its place in the output.
      if (jsonl) await write(`${JSON.stringify({ error: { code, message } })}\n`);
      continue;
    }
    await write(print(found));
    different += Number(found.difference !== undefined);
    progress.report(() => `${read} hands read`);
  }
  progress.end();
  if (different > 0) process.exitCode ??= EXIT.checkFailed;
  if (jsonl || text) return;
  const notHands = files.failed + unreadRecords;
  const [hands, unplayable] = [read - notHands, broken - notHands];
  const unlisted = read > LISTED_HANDS ? `…and ${read - LISTED_HANDS} more, which --jsonl lists.\n` : "";
  const faults =
    unplayable + different > 0 ? `; ${different} differ, and ${unplayable} cannot be played` : "";
  const sentences = [
    hands > 0
      ? `${read - different - broken} of ${hands} hands agree with the engine${faults}.`
      : "No hand was played.",
    unreadRecords > 0 && `${count(unreadRecords, "record")} could not be read.`,
    files.failed > 0 && `${count(files.failed, "file")} could not be read.`,
  ];
  await write(`${unlisted}\n${sentences.filter(Boolean).join(" ")}\n`);
}
