// The rows as the newest migration leaves them. Columns that say JSON hold the record's own shapes.

import type { Verdict } from "../../shared/audit/wall-verdict.ts";
import type { GameRecord } from "../../shared/game/record.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { Wind } from "../../shared/tiles/tile.ts";
import type { ClubSchema } from "./club-schema.ts";
import type { EventSchema } from "./event-schema.ts";
import type { OperatorSchema } from "./operator-schema.ts";
import type { PeopleSchema } from "./people-schema.ts";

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
}

/** A row exists only once the wall may be seen. */
export interface WallRow {
  id: string;
  /** JSON. */
  shuffle: string;
  proof_version: number;
  commitment: string;
  seed: string;
  /** JSON. */
  contributions: string;
  tiles: string;
  /** JSON. */
  dice: string;
  pile1: number;
  pile2: number;
  pile3: number;
  pile4: number;
  /** JSON, for the wall of a duplicate event. */
  board: string | null;
  /** What a shuffle from the last hand started from. */
  start: string | null;
}

/** The hand log. A row is written when its hand may be seen, is numbered soon after, and never changes again. */
export interface HandRow {
  seq: number | null;
  game_id: string;
  number: number;
  wall_id: string;
  /** One on each line. */
  actions: string;
  /** The initial of whoever made each action. Null if that is not known for any. */
  actors: string | null;
  /** JSON. */
  result: string;
  /** JSON: the signature of its wall's promise. Null for a hand from before promises were signed. */
  promise: string | null;
}

/** Kept beside the log, so that erasing a name never rewrites that. */
export interface HandNamesRow extends Pick<HandRow, "game_id" | "number"> {
  /** JSON. */
  players: string;
}

export interface FollowerRow {
  name: string;
  /** Its cursor: the last hand that it has taken in. */
  seq: number;
  /** Counts up when what it has derived changes for any reason but a new hand. */
  rebuilds: number;
}

/** A game under each filter that finds it, so that a filtered page is one walk along an index. */
export interface GameTagRow extends Pick<GameRow, "visibility" | "started_at"> {
  game_id: string;
  /** On its walls as a series. */
  verdict: Verdict;
  /** `all`, a shuffle's mode or key, or `cut 11`. */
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

/** A wall of the public log. */
export interface LogLeafRow {
  /** From 0, with no gaps. */
  place: number;
  commitment: string;
  /** Canonical JSON, as it was hashed. */
  leaf: string;
  /** Summed over this leaf and all before it. */
  used: number;
  left_out: number;
}

/** An open room. Only the holder of its epoch may add to its journal, and only at its sequence number. */
export interface RoomRow {
  id: string;
  owner: string;
  epoch: number;
  seq: number;
  /** A digest of the network address that opened it. */
  opened_by: string;
  /** Its rank in the lobby: 3 waiting with someone there, 2 waiting, 1 playing, 0 not shown. */
  listed: number;
  /** JSON. */
  listing: string;
  /** JSON: the ids of the people who are `seated`, and of all who are `named` at its table. */
  people: string;
  /** 1 if its owner found that it cannot run. */
  set_aside: number;
}

/** Holds secrets. Nothing but the room's owner reads it. */
interface JournalRow {
  room_id: string;
  seq: number;
  /** JSON. */
  entry: string;
}

/** A running process. It is taken for dead when its count stops going up. */
export interface ServerRow {
  id: string;
  beats: number;
}

export interface TournamentRow {
  /** A digest of all that decides its results, so that running it again finds it. */
  id: string;
  title: string;
  started_at: string;
  /** JSON: their names. */
  entrants: string;
  rounds: number;
  /** For each table in each round. */
  walls: number;
}

/** One wall at one table. */
export interface TournamentBoardRow {
  tournament_id: string;
  round: number;
  table_number: number;
  wall: number;
  /** JSON. */
  entrants: string;
  /** JSON. */
  totals: string;
  prevalent: Wind;
  tiles: string;
  /** JSON: each hand's seating, actions and result. */
  hands: string;
}

export interface Schema extends ClubSchema, EventSchema, OperatorSchema, PeopleSchema {
  tournaments: TournamentRow;
  tournament_boards: TournamentBoardRow;
  rooms: RoomRow;
  journal: JournalRow;
  servers: ServerRow;
  /** One row, which nothing but `loadSigner` reads. */
  server_key: { id: number; private_key: string };
  games: GameRow;
  walls: WallRow;
  hands: HandRow;
  hand_names: HandNamesRow;
  log_head: { seq: number };
  followers: FollowerRow;
  // The rest is derived from the hand log, and written by its followers alone.
  audited_walls: { fingerprint: string; wall_id: string };
  game_tags: GameTagRow;
  shuffle_totals: ShuffleTotalsRow;
  log_leaves: LogLeafRow;
  log_nodes: { id: number; hash: string };
}
