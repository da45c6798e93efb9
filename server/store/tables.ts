// The rows as the newest migration leaves them. Columns that say JSON hold the record's own shapes.
import type { Verdict } from "../../shared/audit/wall-verdict.ts";
import type { GameRecord } from "../../shared/game/record.ts";
import type { Settings } from "../../shared/protocol/settings.ts";

export interface GameRow {
  id: string;
  started_at: string;
  status: GameRecord["status"];
  visibility: Settings["visibility"];
  rules_version: number;
  /** JSON. */
  rules: string;
  /** JSON. */
  players: string;
  hands_played: number;
  /** JSON: totals by player. */
  scores: string;
  /** JSON: the settings used so far. */
  shuffles: string;
  /** On its walls as a series. Null until there is one. */
  verdict: Verdict | null;
}

/** A row exists only once the wall may be seen. */
export interface WallRow {
  id: string;
  mode: string;
  shuffle_version: number;
  cut: number | null;
  passes: number | null;
  proof_version: number;
  commitment: string;
  seed: string;
  /** JSON. */
  contributions: string;
  /** For finding repeated walls. */
  fingerprint: string;
  tiles: string;
  /** JSON. */
  dice: string;
  pile1: number;
  pile2: number;
  pile3: number;
  pile4: number;
}

export interface HandRow {
  game_id: string;
  number: number;
  wall_id: string;
  /** One on each line. */
  actions: string;
  /** JSON. */
  result: string;
}

/** A game under each filter that finds it, so that a filtered page is one walk along an index. */
export interface GameTagRow extends Pick<GameRow, "visibility" | "verdict" | "started_at"> {
  game_id: string;
  /** `all`, a shuffle mode, or `cut 11`. */
  tag: string;
}

/** Running totals over all walls of one shuffle setting, private games included. */
export interface ShuffleTotalsRow {
  key: string;
  /** JSON. */
  shuffle: string;
  walls: number;
  /** JSON. */
  totals: string;
}

export interface Tables {
  game_tags: GameTagRow;
  shuffle_totals: ShuffleTotalsRow;
  games: GameRow;
  walls: WallRow;
  hands: HandRow;
}
