import { basename, dirname, resolve } from "node:path";
import { XipaiError } from "../../shared/base/errors.ts";
import { BOT_NAMES, type BotName } from "../../shared/bots/names.ts";
import { MODES, type Mode } from "../../shared/botzone/modes.ts";
import { MAX_NAME_LENGTH } from "../../shared/protocol/constants.ts";
import { networkAt } from "../bots/built-in.ts";
import { exitingOnSignals } from "./processes.ts";
import { Program, type ProgramSpec } from "./program.ts";

/** A built-in bot, or an outside program. Only the command line and the operator's files can name a program. */
export type Entrant = { readonly name: string } & (
  | { readonly bot: BotName; readonly model?: string; readonly digest?: string }
  | { readonly program: ProgramSpec }
);

export interface Entry {
  /** `[NAME=][json:|simple:]COMMAND`, or a built-in bot in place of the command. */
  readonly text: string;
  /** Where its command runs. */
  readonly folder?: string;
}

export const ENTRANT_HELP = `
An entrant is a built-in bot (${BOT_NAMES.join(", ")}), or a shell command for a program that speaks the Botzone
protocol. NAME= before either names it. A program is tried once to see whether it reads JSON or simple
input; json: or simple: before the command says so instead. learned:FILE plays a model of your own.

  greedy   learned:runs/mine/model.onnx   "mine=python3 bot.py"   "simple:./bot"`;

/** From sh; and on Windows from a batch file, or the stand-in for Python. cmd itself gives 1, as any crash may. */
const NOT_FOUND = [126, 127, 9009];

/** Names that would be equal are numbered. */
export async function admit(entries: readonly Entry[], seconds: number): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  for (const entry of entries) {
    const entrant = await exitingOnSignals(() => admitOne(entry, seconds));
    let { name } = entrant;
    for (let copy = 2; entrants.some((other) => other.name === name); copy++)
      name = `${entrant.name} ${copy}`;
    entrants.push({ ...entrant, name });
  }
  return entrants;
}

async function admitOne({ text, folder }: Entry, seconds: number): Promise<Entrant> {
  const [, given, mode, command = ""] =
    /^(?:([\p{L}\p{N}_.-]+)=)?(?:(json|simple):)?(.*)$/su.exec(text.trim()) ?? [];
  if (text.includes("\0"))
    throw new XipaiError("bad-input", `The entrant ${JSON.stringify(text.slice(0, 60))} has a NUL in it.`);
  if (command.trim() === "")
    throw new XipaiError("bad-input", `The entrant "${text}" has no bot or command.`);
  if (given && given.length > MAX_NAME_LENGTH)
    throw new XipaiError("bad-input", `The name "${given}" is longer than ${MAX_NAME_LENGTH} characters.`);
  const learned = /^learned(?::(.+))?$/s.exec(command.trim());
  if (learned) {
    const model = learned[1] && resolve(folder ?? "", learned[1]);
    const { digest } = await networkAt(model);
    return { name: given ?? nameOfModel(model), bot: "learned", model, digest };
  }
  const bot = BOT_NAMES.find((name) => name === command.trim());
  if (bot) return { name: given ?? bot, bot };
  return {
    name: given ?? nameFor(command),
    program: await tryOut({ command, folder, seconds }, mode ? [mode as Mode] : MODES),
  };
}

/** The trainer calls every model the same, so those go by their run's folder. */
function nameOfModel(path?: string): string {
  if (!path) return "learned";
  return nameFor(basename(basename(path) === "model.onnx" ? dirname(path) : path));
}

/** Names are shown on pages, so no folder or flag goes into one. */
function nameFor(command: string): string {
  const words = command.split(/\s+/).filter((word) => /^["']?[\w./\\:~]/.test(word));
  const file = words.findLast((word) => /[./\\]/.test(word)) ?? words[0] ?? "";
  return /([\p{L}\p{N}_-]+)(\.\w+)?["']?$/u.exec(file)?.[1]?.slice(0, MAX_NAME_LENGTH) ?? "program";
}

/** A program that passes in no mode is still admitted, and fouls. Only one that cannot be started is refused. */
async function tryOut(
  basics: Omit<ProgramSpec, "mode" | "keepsRunning">,
  modes: readonly Mode[],
): Promise<ProgramSpec> {
  let complaint = "";
  for (const mode of modes) {
    const program = new Program({ ...basics, mode, keepsRunning: false });
    const answer = await program.answer("0 0 0").catch(({ code, message }: NodeJS.ErrnoException) => {
      throw new XipaiError(
        "bad-input",
        `Cannot start "${basics.command.slice(0, 60)}" (${code ?? message}).`,
      );
    });
    program.close();
    if (answer === "PASS") return { ...basics, mode, keepsRunning: program.keepsRunning };
    if (NOT_FOUND.includes(program.exitCode ?? 0)) {
      throw new XipaiError(
        "bad-input",
        `"${basics.command}" is neither a built-in bot (${BOT_NAMES.join(", ")}) nor a command that can be run.`,
      );
    }
    complaint ||= program.complaint.trim().split("\n").at(-1) ?? "";
  }
  console.error(
    `xipai: warning: "${basics.command}" did not answer PASS to a first request, and is likely to foul.${complaint && ` It said: ${complaint}`}`,
  );
  return { ...basics, mode: modes[0] ?? "json", keepsRunning: false };
}
