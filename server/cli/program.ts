import { Command, CommanderError } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { VERSION } from "../base/package.ts";
import { EXIT } from "./exit.ts";
import { reportFailure } from "./failures.ts";
import { endAllProgress } from "./progress.ts";

const COMMANDS = new Map<string, () => Promise<(program: Command) => void>>([
  ["serve", async () => (await import("./serve.ts")).addServeCommand],
  ["backup", async () => (await import("./backup.ts")).addBackupCommand],
  ["rebuild", async () => (await import("./rebuild.ts")).addRebuildCommand],
  ["operator", async () => (await import("./operator.ts")).addOperatorCommand],
  ["people", async () => (await import("./people.ts")).addPeopleCommand],
  ["erase", async () => (await import("./erase.ts")).addEraseCommand],
  ["score", async () => (await import("./score.ts")).addScoreCommand],
  ["analyse", async () => (await import("./analyse.ts")).addAnalyseCommand],
  ["verify", async () => (await import("./verify.ts")).addVerifyCommand],
  ["audit", async () => (await import("./audit.ts")).addAuditCommand],
  ["simulate", async () => (await import("./simulate.ts")).addSimulateCommand],
  ["replay", async () => (await import("./replay.ts")).addReplayCommand],
  ["review", async () => (await import("./review.ts")).addReviewCommand],
  ["bot", async () => (await import("./bot.ts")).addBotCommand],
  ["match", async () => (await import("./match.ts")).addMatchCommand],
  ["tournament", async () => (await import("./tournament.ts")).addTournamentCommand],
  ["study", async () => (await import("./study.ts")).addStudyCommand],
  ["effort", async () => (await import("./effort.ts")).addEffortCommand],
  ["dataset", async () => (await import("./dataset.ts")).addDatasetCommand],
  ["rollout", async () => (await import("./rollout.ts")).addRolloutCommand],
]);

/** Runs the command that the arguments name, and sets the exit code. It throws only what nobody foresaw. */
export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command("xipai")
    .description("Chinese Standard Mahjong, on walls that can be checked")
    .version(VERSION)
    .showHelpAfterError("(--help shows the usage)")
    .exitOverride();
  // To load them all takes longer than most take to run, so only the general help and a mistake do that.
  const named = COMMANDS.get(args[0] ?? "");
  for (const load of named ? [named] : COMMANDS.values()) (await load())(program);

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
    else if (error instanceof XipaiError) reportFailure(error);
    else throw error;
  } finally {
    endAllProgress();
  }
}
