import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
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
import { RECEIPT_FORMAT } from "../../shared/formats/format.ts";
import { tryJson } from "../../shared/formats/json-file.ts";
import { readRecordText } from "../../shared/formats/record-file.ts";
import type { WallRecord } from "../../shared/game/record.ts";
import { keyFingerprint } from "../../shared/proof/fingerprint.ts";
import { entryValues } from "../../shared/proof/promise.ts";
import { hasGoodSignature } from "../../shared/proof/signature.ts";
import { type Finding, isFailure, WHOLE_GAME } from "../../shared/proof/verify.ts";
import { EXIT } from "./exit.ts";
import { linesOf } from "./input.ts";
import { printable } from "./output.ts";
import { keyOption, type ProofOptions, receiptAt, unknownKeyNote } from "./proof-options.ts";

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description(
      "check a game record: its signature, promises, walls, energies, every action and every score",
    )
    .argument("<record>", "a downloaded record, or - for standard input")
    .option("--receipt <file>", "also check it against a player's receipt, or an earlier signed copy")
    .addOption(keyOption("fail unless this key signed it: a fingerprint or a public key"))
    .option("--json", 'print {"ok","hands","findings","grade","grades","fingerprint"}')
    .addHelpText(
      "after",
      "\nExit code: 0 if no check fails, 1 if one does, 2 for a file that cannot be read.",
    )
    .action(verify);
}

async function verify(path: string, options: ProofOptions): Promise<void> {
  if (path === "-" && options.receipt === "-")
    throw new XipaiError("bad-input", "The record and the receipt cannot both be standard input.");
  const text = await readRecordText(linesOf(path));
  if (Object(tryJson(text)).format === RECEIPT_FORMAT)
    throw new XipaiError(
      "bad-record",
      "That is a receipt. Name the game's record, and give this with --receipt.",
    );
  const receipt = await receiptAt(options.receipt);
  const checked = checkRecordText(text, { fingerprint: options.key, receipt });
  const { game, signedBy, findings, hands, awaited } = checked;
  const ok = !findings.some(isFailure);
  if (!ok) process.exitCode = EXIT.checkFailed;
  if (!options.json) return console.log(describe(checked, options, receipt).map(printable).join("\n"));
  console.log(
    JSON.stringify({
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
