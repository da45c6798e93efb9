#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { VERSION } from "../base/package.ts";
import { addAnalyseCommand } from "./analyse.ts";
import { addAuditCommand } from "./audit.ts";
import { addBackupCommand } from "./backup.ts";
import { addBotCommand } from "./bot.ts";
import { addDatasetCommand } from "./dataset.ts";
import { addEffortCommand } from "./effort.ts";
import { EXIT } from "./exit.ts";
import { addMatchCommand } from "./match.ts";
import { addRebuildCommand } from "./rebuild.ts";
import { addReplayCommand } from "./replay.ts";
import { addRolloutCommand } from "./rollout.ts";
import { addScoreCommand } from "./score.ts";
import { addServeCommand } from "./serve.ts";
import { addSimulateCommand } from "./simulate.ts";
import { addStudyCommand } from "./study.ts";
import { addTournamentCommand } from "./tournament.ts";
import { addVerifyCommand } from "./verify.ts";

const program = new Command("xipai")
  .description("Chinese Standard Mahjong, on walls that can be checked")
  .version(VERSION)
  .showHelpAfterError("(--help shows the usage)")
  .exitOverride();
addServeCommand(program);
addBackupCommand(program);
addRebuildCommand(program);
addScoreCommand(program);
addAnalyseCommand(program);
addVerifyCommand(program);
addAuditCommand(program);
addSimulateCommand(program);
addReplayCommand(program);
addBotCommand(program);
addMatchCommand(program);
addTournamentCommand(program);
addStudyCommand(program);
addEffortCommand(program);
addDatasetCommand(program);
addRolloutCommand(program);

// A reader that has had enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof XipaiError) console.error(`xipai: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
}
