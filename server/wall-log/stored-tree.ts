// The log's Merkle tree in the database: one row for each complete subtree, written once.
import { GrowingTree, joinSubtrees, type Span, subtreesOf } from "../../shared/proof/merkle.ts";
import type { Database } from "../store/database.ts";

/** Its place when the tree is read from left to right, leaves and branches alike. */
export const nodeId = ([start, end]: Span): number => start + end - 1;

export interface LogEnd {
  readonly size: number;
  readonly used: number;
  readonly leftOut: number;
}

export async function readEnd(db: Database): Promise<LogEnd> {
  const last = await db
    .selectFrom("log_leaves")
    .select(["place", "used", "left_out"])
    .orderBy("place", "desc")
    .limit(1)
    .executeTakeFirst();
  return { size: last ? last.place + 1 : 0, used: last?.used ?? 0, leftOut: last?.left_out ?? 0 };
}

export async function readTree(db: Database, size: number): Promise<GrowingTree> {
  return new GrowingTree(size, await readHashes(db, subtreesOf([0, size])));
}

/** One query, which for a proof reads at most two rows for each level of the tree. */
export async function readHashes(db: Database, spans: readonly Span[]): Promise<string[]> {
  if (spans.length === 0) return [];
  const parts = spans.map((span) => subtreesOf(span).map(nodeId));
  const rows = await db.selectFrom("log_nodes").selectAll().where("id", "in", parts.flat()).execute();
  const hashes = new Map(rows.map(({ id, hash }) => [id, hash]));
  const hashOf = (id: number): string => {
    const hash = hashes.get(id);
    if (!hash) throw new Error(`the log of walls has lost its node ${id}`);
    return hash;
  };
  return parts.map((ids) => joinSubtrees(ids.map(hashOf)));
}
