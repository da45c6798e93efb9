import { parseWith } from "../../shared/base/parse.ts";
import { whyNotExtended } from "../../shared/checker/log-checks.ts";
import { refusal } from "../../shared/proof/reasons.ts";
import { hasGoodSignature } from "../../shared/proof/signature.ts";
import { type LogHead, logHeadSchema } from "../../shared/proof/wall-log.ts";
import { knownServer, noteCheckpoint, noteKey, noteLogChange } from "../storage/known-server.ts";
import { askInTime } from "./api.ts";

let underWay: Promise<LogHead> | undefined;

/** Fetches the log's checkpoint, and holds it against the last one that this browser saw. Callers at once share that. */
export function checkLogHead(): Promise<LogHead> {
  underWay ??= fetchAndCheck().finally(() => {
    underWay = undefined;
  });
  return underWay;
}

async function fetchAndCheck(): Promise<LogHead> {
  // Read first: one that another tab saves meanwhile could honestly be longer than this answer.
  const earlier = knownServer().checkpoint;
  const head = parseWith(logHeadSchema, await askInTime("/log"));
  const { checkpoint } = head;
  if (!hasGoodSignature("checkpoint", checkpoint)) throw refusal("bad-input", "checkpoint-not-signed");
  noteKey(checkpoint.signature.key);
  if (earlier && (await whyNotExtended(askInTime, earlier, checkpoint))) noteLogChange(earlier, checkpoint);
  else noteCheckpoint(checkpoint);
  return head;
}
