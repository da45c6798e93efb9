// The rows as the newest migration leaves them. Columns that say JSON hold the record's own shapes.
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
}

/** A row exists only once the wall may be seen. */
export interface WallRow {
  id: string;
  mode: string;
  shuffle_version: number;
  cut: number | null;
  passes: number | null;
  seed: string;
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

export interface Tables {
  games: GameRow;
  walls: WallRow;
  hands: HandRow;
}
