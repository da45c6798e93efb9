import type { Compilable } from "kysely";
import { canonical } from "../../shared/proof/signature.ts";
import { hashOfLeaf, type Leaf, leafOf } from "../../shared/proof/wall-log.ts";
import type { Database } from "../store/database.ts";
import type { Follower } from "../store/follower.ts";
import type { LogLeafRow, Schema } from "../store/schema.ts";
import { nodeId, readEnd, readTree } from "./stored-tree.ts";

/**
 * Adds each revealed wall to the public log, in the order of the hand log. Browsers hold its checkpoints, so a rebuild
 * empties nothing: it passes over the walls that are there.
 */
export const wallLogFollower: Follower = {
  name: "log of walls",
  follow(entries, db) {
    return appendLeaves(
      entries.map((entry) => leafOf(entry.wall())),
      db,
    );
  },
};

/** Gives the writes. A board is played at many tables, and enters once. */
export async function appendLeaves(leaves: readonly Leaf[], db: Database): Promise<Compilable[]> {
  const fresh = new Map(leaves.map((leaf) => [leaf.commitment, leaf]));
  const logged = db
    .selectFrom("log_leaves")
    .select("commitment")
    .where("commitment", "in", [...fresh.keys()]);
  for (const { commitment } of await logged.execute()) fresh.delete(commitment);
  if (fresh.size === 0) return [];

  const end = await readEnd(db);
  const tree = await readTree(db, end.size);
  let { used, leftOut } = end;
  const rows: LogLeafRow[] = [];
  const nodes: Schema["log_nodes"][] = [];
  for (const [commitment, leaf] of fresh) {
    used += leaf.used;
    leftOut += leaf.leftOut;
    rows.push({ place: tree.size, commitment, leaf: canonical(leaf), used, left_out: leftOut });
    nodes.push(...tree.append(hashOfLeaf(leaf)).map(({ span, hash }) => ({ id: nodeId(span), hash })));
  }
  return [db.insertInto("log_leaves").values(rows), db.insertInto("log_nodes").values(nodes)];
}
