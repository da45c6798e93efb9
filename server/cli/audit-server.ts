// `xipai audit URL`: the audit of a server's public log of walls.
import { existsSync, realpathSync } from "node:fs";
import type { WallVerdict } from "../../shared/audit/wall-verdict.ts";
import { XipaiError } from "../../shared/base/errors.ts";
import { count } from "../../shared/base/wording.ts";
import { checkRecord } from "../../shared/checker/check-record.ts";
import { LogAudit, type LogVerdict, MAX_SETTINGS } from "../../shared/checker/log-audit.ts";
import type { Receipt } from "../../shared/checker/receipt.ts";
import { handsName, leftOutSentence } from "../../shared/checker/sentences.ts";
import { joinJson, tryJson } from "../../shared/formats/json-file.ts";
import { keyFingerprint } from "../../shared/proof/fingerprint.ts";
import { hasGoodSignature } from "../../shared/proof/signature.ts";
import { type Checkpoint, checkpointSchema, type LogHead } from "../../shared/proof/wall-log.ts";
import { writeWhole } from "../base/write-whole.ts";
import { serverAt } from "./ask-server.ts";
import { seriesLines } from "./audit-report.ts";
import { EXIT } from "./exit.ts";
import { linesOf } from "./input.ts";
import { cannotWrite, printable, write } from "./output.ts";
import { Progress } from "./progress.ts";
import { type ProofOptions, receiptAt, unknownKeyNote } from "./proof-options.ts";
import { findWallsOf, LogFailure, readHead, readLeaves } from "./read-log.ts";
import { WallListPrinter } from "./wall-list-printer.ts";

export interface ServerAuditOptions extends ProofOptions {
  readonly checkpoint?: string;
}

interface LogReport extends LogVerdict, LogHead {
  readonly fingerprint: string;
  /** The sizes of the earlier checkpoints that it was proved to extend. */
  readonly extends: readonly number[];
  /** With a receipt: its hands whose walls the log has still to take in. */
  readonly lateHands?: readonly number[];
}

const MAX_CHECKPOINT_LENGTH = 10_000;
const NOT_TESTED = [
  "Memory between hands, and luck. They need the games, and the log has only walls.",
  "Whether these are all the walls that were dealt, and no others. Each player's browser looks for its own.",
];

export async function auditServer(address: string, options: ServerAuditOptions): Promise<void> {
  const printer = options.json ? new WallListPrinter() : undefined;
  try {
    const report = await auditLog(address, options, (judged) => printer?.add(judged));
    if (printer) await printer.close({ ok: true, ...report, notTested: NOT_TESTED });
    else await write(`${describeLog(report, options)}\n`);
  } catch (error) {
    if (!(error instanceof LogFailure)) {
      await printer?.closeAfter(error);
      throw error;
    }
    process.exitCode = EXIT.checkFailed;
    if (printer) await printer.close({ ok: false, findings: [{ check: "log", detail: error.message }] });
    else console.log(`FAILED log: ${error.message}.\nThis log does not verify, so its walls get no verdict.`);
  }
}

async function auditLog(
  address: string,
  options: ServerAuditOptions,
  judged: (wall: WallVerdict) => unknown,
): Promise<LogReport> {
  const ask = serverAt(address);
  const receipt = await receiptAt(options.receipt);
  if (receipt?.record !== undefined && !checkRecord(receipt.record).signedBy)
    throw new XipaiError("bad-input", "The receipt's record was changed after it was signed.");
  const checkpoints = await earlierCheckpoints(options, receipt);
  const [audit, progress] = [new LogAudit(), new Progress()];
  try {
    const head = await readHead(ask, { fingerprint: options.key, checkpoints });
    const lateHands = receipt && (await findWallsOf(ask, receipt, head));
    const { checkpoint } = head;
    let read = 0;
    for await (const leaves of readLeaves(ask, checkpoint)) {
      for (const leaf of leaves) await judged(audit.add(leaf));
      read += leaves.length;
      progress.report(() => `checked ${read} of ${checkpoint.size} walls`);
    }
    if (options.checkpoint) keepCheckpoint(options.checkpoint, checkpoint);
    const fingerprint = keyFingerprint(checkpoint.signature.key);
    return {
      ...audit.verdict(),
      ...head,
      fingerprint,
      extends: checkpoints.map(({ size }) => size),
      lateHands,
    };
  } catch (error) {
    // What has a reason is a schema's or a parser's word on an answer.
    if (!(error instanceof XipaiError && error.reason)) throw error;
    throw new XipaiError(
      "bad-input",
      `The server's answer is no part of a log of walls (${printable(error.message).slice(0, 200)}).`,
    );
  } finally {
    progress.end();
  }
}

async function earlierCheckpoints(
  { checkpoint: path }: ServerAuditOptions,
  receipt?: Receipt,
): Promise<Checkpoint[]> {
  const signed = (json: unknown, where: string): Checkpoint => {
    const { data } = checkpointSchema.safeParse(json);
    if (data && hasGoodSignature("checkpoint", data)) return data;
    throw new XipaiError("bad-input", `${where} does not hold a checkpoint with a good signature.`);
  };
  const checkpoints = receipt?.checkpoint ? [signed(receipt.checkpoint, "The receipt")] : [];
  if (!path || !existsSync(path)) return checkpoints;
  const json = tryJson(await joinJson(linesOf(path), MAX_CHECKPOINT_LENGTH));
  // As this command writes it, or as `/api/log` gives it.
  return [...checkpoints, signed(Object(json).checkpoint ?? json, `"${path}"`)];
}

function keepCheckpoint(path: string, checkpoint: Checkpoint): void {
  try {
    writeWhole(existsSync(path) ? realpathSync(path) : path, `${JSON.stringify(checkpoint)}\n`);
  } catch (error) {
    throw cannotWrite(`"${path}"`, error);
  }
}

function describeLog(report: LogReport, { key, receipt }: ServerAuditOptions): string {
  const {
    checkpoint,
    fingerprint,
    catchingUp,
    lateHands,
    shuffles,
    wallsOfFurtherSettings: further,
  } = report;
  const earlier = report.extends.map(
    (size) => `It extends the earlier checkpoint of ${count(size, "wall")}.`,
  );
  const proofs = [
    `The log has ${count(checkpoint.size, "wall")}, and they are those of its checkpoint, signed by the key ${fingerprint}.`,
    ...(key ? [] : [unknownKeyNote]),
    ...earlier,
    ...(catchingUp ? ["The server says that it has still to add some walls."] : []),
    ...(lateHands?.length ? [`${handsName(lateHands)} of the receipt: not in the log yet.`] : []),
    ...(lateHands?.length === 0 ? ["It holds every wall of the receipt's record."] : []),
    leftOutSentence(checkpoint),
    `Walls with no player's value, which the server alone could have chosen: ${report.wallsWithoutValues}.`,
  ];
  const untested = [
    ...NOT_TESTED,
    ...(receipt && !lateHands ? ["The receipt's walls, since it holds no record."] : []),
    ...(earlier.length > 0
      ? []
      : ["Whether the log was rewritten. That takes an earlier checkpoint: see --checkpoint."]),
    ...(further > 0 ? [`${count(further, "wall")} of settings beyond the first ${MAX_SETTINGS}.`] : []),
  ];
  return [
    proofs,
    ...shuffles.map(({ key, series }) => [
      `Shuffle "${key}", ${count(series.walls, "wall")}`,
      ...seriesLines(series),
    ]),
    ["Not tested:", ...untested.map((line) => `  ${line}`)],
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
