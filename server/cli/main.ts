#!/usr/bin/env node
import { exitWithFailure, watchStandardStreams } from "./failures.ts";
import { runProgram } from "./program.ts";

const args = process.argv.slice(2);
watchStandardStreams();
// A running server's crash keeps its stack, for the operator's log.
if (args[0] !== "serve") process.on("uncaughtException", exitWithFailure);
await runProgram(args).catch(exitWithFailure);
