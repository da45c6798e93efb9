import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { at } from "../../shared/base/lists.ts";
import { type CheckedRecord, checkRecordText } from "../../shared/checker/check-record.ts";
import { handsByGrade, lowestGrade } from "../../shared/checker/grade.ts";
import type { Receipt } from "../../shared/checker/receipt.ts";
import {
  awaitedSentence,
  GRADE_SENTENCES,
  handsName,
  holderSentence,
  leftOutSentence,
  WEIGHT_SENTENCES,
} from "../../shared/checker/sentences.ts";
import { holderNames, weightOf } from "../../shared/checker/weight.ts";
import { FORMAT_NAMES } from "../../shared/formats/contents.ts";
import { saysWhatFileIs } from "../../shared/formats/file-start.ts";
import type { FileFormat } from "../../shared/formats/format.ts";
import { tryJson } from "../../shared/formats/json-file.ts";
import {
  formatOfBrokenJson,
  formatOfJson,
  otherKindOfJson,
  recordsIn,
} from "../../shared/formats/json-format.ts";
import { whyNoPlay } from "../../shared/formats/log-file.ts";
import { readRecordText } from "../../shared/formats/own-file.ts";
import type { WallRecord } from "../../shared/game/record.ts";
import { keyFingerprint } from "../../shared/proof/fingerprint.ts";
import { entryValues } from "../../shared/proof/promise.ts";
import { hasGoodSignature } from "../../shared/proof/signature.ts";
import { type Finding, isFailure, WHOLE_GAME } from "../../shared/proof/verify.ts";
import { EXIT } from "./exit.ts";
import { linesOf } from "./input.ts";
import { nameOfPath, refuseInputTwice } from "./input-files.ts";
import { printable } from "./output.ts";
import { Progress } from "./progress.ts";
import { keyOption, type ProofOptions, receiptAt, unknownKeyNote } from "./proof-options.ts";

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description(
      "check a game record: its signature, promises, walls, energies, every action and every score",
    )
    .argument("<record...>", "downloaded records, or - for standard input")
    .option("--receipt <file>", "also check it against a player's receipt, or an earlier signed copy")
    .addOption(keyOption("fail unless this key signed it: a fingerprint or a public key"))
    .option(
      "--json",
      'print {"ok","hands","findings","grade","grades","fingerprint"}; for several, a line for each, with its "file"',
    )
    .addHelpText(
      "after",
      "\nExit code: 0 if no check fails, 1 if one does, 2 for a file that cannot be read.",
    )
    .action(verify);
}

async function verify(paths: string[], options: ProofOptions): Promise<void> {
  if (paths.includes("-") && options.receipt === "-")
    throw new XipaiError("bad-input", "The record and the receipt cannot both be standard input.");
  if (paths.length === 1) return verifyOne(at(paths, 0), options);
  if (options.receipt !== undefined)
    throw new XipaiError("bad-input", "A receipt is for one game. Give --receipt with one record.");
  refuseInputTwice(paths);
  const progress = new Progress();
  for (const [index, path] of paths.entries()) {
    // At a terminal, the verdicts themselves show how far it has come.
    if (!process.stdout.isTTY) progress.report(() => `${index} of ${paths.length} records`);
    const file = nameOfPath(path);
    try {
      await verifyOne(path, options, file);
    } catch (error) {
      if (!(error instanceof XipaiError)) throw error;
      const { code, message } = error;
      console.error(`xipai: ${file}: ${printable(message)}`);
      if (options.json) console.log(JSON.stringify({ file, error: { code, message } }));
      process.exitCode = EXIT.badInput;
    }
  }
  progress.end();
}

/** Refuses any other file, saying what it is. */
async function recordAt(path: string): Promise<string> {
  const notARecord = (what: string): XipaiError =>
    new XipaiError(
      "bad-record",
      `This is not a Xipai game record, and only those have proofs to verify. ${what}`,
    );
  const readByReplay = (format: FileFormat): XipaiError =>
    notARecord(`It is a ${FORMAT_NAMES[format]}, which "xipai replay" and "xipai audit" read.`);
  const text = await readRecordText(linesOf(path)).catch((error: unknown) => {
    if (error instanceof XipaiError && error.reason === "not-a-record") throw readByReplay("organisers");
    if (!(error instanceof XipaiError) || !saysWhatFileIs(error)) throw error;
    throw notARecord(error.reason === "no-match" ? "It is not JSON." : error.message);
  });
  const json = tryJson(text);
  const records = recordsIn(json);
  const format = json === undefined ? formatOfBrokenJson(text) : formatOfJson(records?.[0] ?? json);
  if (format === "tziakcha" || format === "botzone") throw readByReplay(format);
  if (json === undefined || formatOfJson(json) === "xipai") return text;
  if (otherKindOfJson(json) === "receipt")
    throw new XipaiError(
      "bad-record",
      "That is a receipt. Name the game's record, and give this with --receipt.",
    );
  throw notARecord(
    format === "xipai" ? "It is a list of them: give each in a file of its own." : whyNoPlay(json).message,
  );
}

/** `file` names it among several. */
async function verifyOne(path: string, options: ProofOptions, file?: string): Promise<void> {
  const text = await recordAt(path);
  const receipt = await receiptAt(options.receipt);
  const checked = checkRecordText(text, { fingerprint: options.key, receipt });
  const { game, signedBy, findings, hands, awaited } = checked;
  const ok = !findings.some(isFailure);
  if (!ok) process.exitCode ??= EXIT.checkFailed;
  if (!options.json) {
    const lines = describe(checked, options, receipt).map(printable);
    return console.log(file ? [`${file}:`, ...lines].join("\n  ") : lines.join("\n"));
  }
  console.log(
    JSON.stringify({
      file,
      ok,
      hands: game?.hands.length ?? 0,
      findings: findings.map(({ hand, check, detail }) => ({ hand, check, detail })),
      grade: lowestGrade(hands, findings),
      grades: hands,
      fingerprint: signedBy && keyFingerprint(signedBy),
      ...(awaited.length > 0 && { awaited }),
    }),
  );
}

function describe(checked: CheckedRecord, { key }: ProofOptions, receipt?: Receipt): string[] {
  const { game, signedBy, findings, hands, awaited } = checked;
  const passed = hands.flatMap(({ hand, grades, values }, index) => {
    const wall = game?.hands[index]?.wall;
    return wall && grades[0] !== "failed" ? `hand ${hand}: ok, ${sourceOf(wall, values)}` : [];
  });
  const ok = !findings.some(isFailure);
  const holders = holderNames(checked, receipt);
  const weight = weightOf(findings, receipt);
  const recordAtFault = !ok && weight !== "bad-receipt" && weight !== "other-keys";
  return [
    ...passed,
    ...findings.map(findingLine),
    ...(awaited.length > 0 ? [awaitedSentence(awaited)] : []),
    ...(signedBy ? [`Signed by the key ${keyFingerprint(signedBy)}.`] : []),
    ...(signedBy && !key ? [unknownKeyNote] : []),
    ...(holders.length > 0 ? [holderSentence(holders)] : []),
    ...(ok ? gradeLines(checked, receipt) : []),
    ...(weight ? [WEIGHT_SENTENCES[weight]] : []),
    ...(recordAtFault ? ["This record does not verify."] : []),
  ];
}

function sourceOf({ board }: WallRecord, values: number): string {
  if (board)
    return `as board ${board.number} of an event, with ${values} values revealed for its round and ${entryValues(board).length} given on entering`;
  return values === 0 ? "but with no player's value" : `with values from ${values} of 4 seats`;
}

function findingLine(finding: Finding): string {
  const { hand, check, detail } = finding;
  return `${hand === WHOLE_GAME ? "record" : `hand ${hand}`}: ${isFailure(finding) ? "FAILED" : "warning"} ${check}: ${detail}`;
}

function gradeLines({ game, signedBy, hands }: CheckedRecord, receipt?: Receipt): string[] {
  if (hands.length === 0) {
    const nothing = "No hand of this game has ended, so there is no wall to check.";
    return signedBy ? [nothing] : [nothing, GRADE_SENTENCES.unsigned()];
  }
  const holder = receipt?.hands.length ? "receipt" : undefined;
  const lines = handsByGrade(hands).flatMap(([grade, numbers]) => {
    if (grade === "failed") return [];
    const sentence = GRADE_SENTENCES[grade](holder);
    if (grade === "unsigned") return sentence;
    return `${handsName(numbers)}: ${sentence}${grade === "left-out" ? ` ${howOftenLeftOut(signedBy, receipt)}` : ""}`;
  });
  return [
    ...(receipt?.record === undefined ? [] : ["It agrees with the other signed copy, names aside."]),
    ...lines,
    ...(game?.status === "playing" ? ["The game was still in play when this copy was served."] : []),
  ];
}

function howOftenLeftOut(key: string | undefined, receipt?: Receipt): string {
  const checkpoint = receipt?.checkpoint;
  const known = checkpoint && checkpoint.signature.key === key && hasGoodSignature("checkpoint", checkpoint);
  return known ? leftOutSentence(checkpoint) : '"xipai audit URL" says how often that happens on the server.';
}
