import { gzipSync } from "node:zlib";
import type { HandEpisodes } from "../../../shared/bots/learned/episodes.ts";
import { ROW_BYTES, rowsOf } from "../../../shared/bots/learned/rows.ts";

/** Some rows, gzipped. Batches can be joined end to end. */
export interface RowBatch {
  readonly bytes: Uint8Array;
  readonly hands: number;
  readonly decisions: number;
}

export function batchOf(recorded: readonly HandEpisodes[]): RowBatch {
  const rows = Buffer.concat(recorded.map(({ hand, episodes }) => rowsOf(hand, episodes)));
  return { bytes: gzipSync(rows, { level: 1 }), hands: recorded.length, decisions: rows.length / ROW_BYTES };
}
