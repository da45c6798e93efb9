// Questions to a server's public log, whose answers are checked here. The caller brings the network.
import type { Explanation } from "../base/errors.ts";
import { parseWith } from "../base/parse.ts";
import { provesConsistency, provesInclusion, type TreeHead } from "../proof/merkle.ts";
import { explain } from "../proof/reasons.ts";
import { consistencySchema, hashOfLeaf, inclusionSchema, type Leaf } from "../proof/wall-log.ts";

/** Gives the JSON of a path under `/api`. */
export type AskServer = (path: string) => Promise<unknown>;

/** Undefined if the log of `now` begins with that of `earlier`. */
export async function whyNotExtended(
  ask: AskServer,
  earlier: TreeHead,
  now: TreeHead,
): Promise<Explanation | undefined> {
  const sizes = { was: earlier.size, now: now.size };
  if (now.size < earlier.size) return explain("log-shrank", sizes);
  const needsProof = earlier.size > 0 && earlier.size < now.size;
  const { proof } = needsProof
    ? parseWith(consistencySchema, await ask(`/log/consistency?from=${earlier.size}&to=${now.size}`))
    : { proof: [] };
  return provesConsistency(proof, earlier, now) ? undefined : explain("log-rewritten", sizes);
}

export const whyNotLogged = (found: "absent" | "other"): Explanation =>
  explain(found === "absent" ? "wall-not-logged" : "other-wall-logged");

/** `other`: the server has a proof for this wall's commitment, and it does not prove this wall. */
export async function findWall(
  ask: AskServer,
  leaf: Leaf,
  tree: TreeHead,
): Promise<"included" | "absent" | "other"> {
  const answer = await ask(`/log/inclusion?commitment=${leaf.commitment}&size=${tree.size}`);
  const { inclusion } = parseWith(inclusionSchema, answer);
  if (!inclusion) return "absent";
  return provesInclusion(inclusion.proof, hashOfLeaf(leaf), inclusion.index, tree) ? "included" : "other";
}
