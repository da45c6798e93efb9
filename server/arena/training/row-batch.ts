import { gzipSync } from "node:zlib";
import { sum } from "../../../shared/base/lists.ts";
import type { HandEpisodes } from "../../../shared/bots/learned/episodes.ts";
import { type Extras, rowsOf } from "../../../shared/bots/learned/rows.ts";

/** Some rows, gzipped. Batches can be joined end to end. */
export interface RowBatch {
  readonly bytes: Uint8Array;
  readonly hands: number;
  readonly decisions: number;
}

export function batchOf(recorded: readonly HandEpisodes[], extras?: Extras): RowBatch {
  const rows = Buffer.concat(recorded.map(({ hand, episodes }) => rowsOf(hand, episodes, extras)));
  const decisions = sum(
    recorded.flatMap(({ episodes }) => episodes.map((episode) => episode.decisions.length)),
  );
  return { bytes: gzipSync(rows, { level: 1 }), hands: recorded.length, decisions };
}
