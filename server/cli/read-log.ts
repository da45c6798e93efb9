// Fetches a server's public log of walls, and believes nothing that its signed checkpoint does not prove.
import { XipaiError } from "../../shared/base/errors.ts";
import { at } from "../../shared/base/lists.ts";
import { parseWith } from "../../shared/base/parse.ts";
import { evidenceIn } from "../../shared/checker/evidence.ts";
import { type AskServer, findWall, whyNotExtended, whyNotLogged } from "../../shared/checker/log-checks.ts";
import type { Receipt } from "../../shared/checker/receipt.ts";
import { keyFingerprint } from "../../shared/proof/fingerprint.ts";
import { GrowingTree, provesConsistency } from "../../shared/proof/merkle.ts";
import { explain } from "../../shared/proof/reasons.ts";
import { hasGoodSignature } from "../../shared/proof/signature.ts";
import {
  type Checkpoint,
  hashOfLeaf,
  LEAVES_IN_A_PAGE,
  type Leaf,
  type LogHead,
  leafOf,
  leafPageSchema,
  logHeadSchema,
} from "../../shared/proof/wall-log.ts";

/** It remembers some 150 bytes of each. */
const MAX_WALLS = 10_000_000;

/** The server's answers were understood, and they do not prove what they must. */
export class LogFailure extends Error {}

export interface Earlier {
  /** Of the key that must sign the log. */
  readonly fingerprint?: string;
  /** Each has a good signature. The log must extend them all. */
  readonly checkpoints: readonly Checkpoint[];
}

export async function readHead(ask: AskServer, { fingerprint, checkpoints }: Earlier): Promise<LogHead> {
  const head = parseWith(logHeadSchema, await ask("/log"));
  const { checkpoint } = head;
  if (!hasGoodSignature("checkpoint", checkpoint))
    throw new LogFailure(explain("checkpoint-not-signed").message);
  const found = keyFingerprint(checkpoint.signature.key);
  for (const expected of [fingerprint, ...checkpoints.map(({ signature }) => keyFingerprint(signature.key))])
    if (expected && expected !== found)
      throw new LogFailure(explain("other-key", { expected, found }).message);
  for (const earlier of checkpoints) {
    const why = await whyNotExtended(ask, earlier, checkpoint);
    if (why) throw new LogFailure(`${why.message}. Restoring an older backup does that, and so does pruning`);
  }
  if (checkpoint.size > MAX_WALLS)
    throw new XipaiError(
      "limit",
      `The log claims ${checkpoint.size} walls, and the audit takes ${MAX_WALLS} at most.`,
    );
  return head;
}

/** Gives the hands of the receipt's record whose walls the log has still to take in. Undefined if it has no record. */
export async function findWallsOf(
  ask: AskServer,
  receipt: Receipt,
  head: LogHead,
): Promise<number[] | undefined> {
  const { copy, findings } = evidenceIn(receipt, head.checkpoint.signature.key);
  if (findings[0]) throw new LogFailure(findings[0].detail);
  if (!copy) return undefined;
  const late: number[] = [];
  for (const { number, wall } of copy.hands) {
    const found = await findWall(ask, leafOf(wall), head.checkpoint);
    if (found === "included") continue;
    if (found === "absent" && head.catchingUp) late.push(number);
    else throw new LogFailure(`hand ${number} of the receipt: ${whyNotLogged(found).message}`);
  }
  return late;
}

/** Page by page, each only once it is proved to be the next part of the checkpoint's tree. */
export async function* readLeaves(ask: AskServer, checkpoint: Checkpoint): AsyncGenerator<readonly Leaf[]> {
  const tree = new GrowingTree();
  const commitments = new Set<string>();
  const totals = { used: 0, leftOut: 0 };
  while (tree.size < checkpoint.size) {
    const [start, end] = [tree.size, Math.min(checkpoint.size, tree.size + LEAVES_IN_A_PAGE)];
    const { leaves } = parseWith(leafPageSchema, await ask(`/log/leaves?start=${start}&end=${end}`));
    const fail = (cause: string): LogFailure => new LogFailure(`walls ${start + 1} to ${end}: ${cause}`);
    if (leaves.length !== end - start) throw fail(`the server gave ${leaves.length} in their place`);
    for (const leaf of leaves) {
      tree.append(hashOfLeaf(leaf));
      commitments.add(Buffer.from(leaf.commitment, "hex").toString("latin1", 0, 16));
      totals.used += leaf.used;
      totals.leftOut += leaf.leftOut;
    }
    if (await whyNotExtended(ask, tree, checkpoint))
      throw fail("they are not those that the checkpoint signs");
    if (commitments.size < end) throw fail("one of them is in the log twice");
    if ((await findWall(ask, at(leaves, leaves.length - 1), checkpoint)) !== "included")
      throw fail("the server has no good proof of inclusion for the last of them");
    yield leaves;
  }
  if (!provesConsistency([], tree, checkpoint))
    throw new LogFailure("the checkpoint's root is not that of its walls");
  if (totals.used !== checkpoint.used || totals.leftOut !== checkpoint.leftOut) {
    throw new LogFailure(
      `the checkpoint counts ${checkpoint.used} values used and ${checkpoint.leftOut} left out, but its walls have ${totals.used} and ${totals.leftOut}`,
    );
  }
}
