// The HTTP API. docs/api.md describes it.

import { z } from "zod";
import type { SeriesVerdict } from "../audit/series-verdict.ts";
import { VERDICTS, type Verdict } from "../audit/wall-verdict.ts";
import { issueFor } from "../base/parse.ts";
import { BOT_NAMES } from "../bots/names.ts";
import type { Player } from "../game/match.ts";
import type { GameRecord } from "../game/record.ts";
import { MAX_CUT } from "../wall/hand-cut.ts";
import { parseShuffleKey, SHUFFLE_MODES, type Shuffle } from "../wall/shuffles.ts";
import { MAX_HELD_SEATS } from "./constants.ts";
import { explain } from "./reasons.ts";
import { nameSchema, newcomerShape, type Settings, settingsSchema } from "./settings.ts";

export const createRoomSchema = z.strictObject({
  name: nameSchema,
  settings: settingsSchema.prefault({}),
  /** Fills the other three seats with this bot and deals as soon as the host arrives. */
  against: z.enum(BOT_NAMES).optional(),
});
export type CreateRoom = z.output<typeof createRoomSchema>;

export const heldSeatSchema = z.object({ roomId: z.string().regex(/^\w{1,64}$/), token: z.string().max(64) });

export const quickMatchSchema = z.strictObject({
  ...newcomerShape,
  /** Seats that the sender holds, newest first. It is given no second one beside them. */
  seats: z.array(heldSeatSchema).max(MAX_HELD_SEATS).optional(),
  rated: z.boolean().optional(),
});
export type QuickMatch = z.output<typeof quickMatchSchema>;

export interface CreatedRoom {
  readonly roomId: string;
  /** The seat's token. */
  readonly token: string;
}

/** It has no token if the caller's key holds that seat already. */
export type MatchedRoom = Pick<CreatedRoom, "roomId"> & Partial<CreatedRoom>;

export interface RoomListing {
  readonly roomId: string;
  readonly phase: "waiting" | "playing" | "finished";
  readonly settings: Settings;
  readonly names: readonly string[];
  readonly people: number;
  /** The game that is being played, or has just ended. */
  readonly gameId?: string;
  /** After a game, the players who want another. */
  readonly rematch?: readonly Player[];
}

export interface GameSummary extends Pick<GameRecord, "id" | "startedAt" | "status" | "rules" | "players"> {
  readonly handsPlayed: number;
  readonly scores: readonly number[];
  readonly shuffles: readonly Shuffle[];
  /** On its walls as a series. Absent until a hand has ended. */
  readonly verdict?: Verdict;
}

export const DEFAULT_PAGE_SIZE = 20;

export const idListSchema = z
  .string()
  .transform((ids) => ids.split(","))
  .pipe(z.array(z.string().regex(/^[\w-]*$/)).max(200));

const instantSchema = z.iso.datetime({ offset: true }).transform((time) => new Date(time).toISOString());

export const gameQuerySchema = z.object({
  /** These games, private or not. Without it, the public ones. */
  ids: idListSchema.optional(),
  mode: z.enum(SHUFFLE_MODES).optional(),
  cut: z.coerce.number().int().min(1).max(MAX_CUT).optional(),
  /** One setting, by its key. */
  shuffle: z
    .string()
    .transform(parseShuffleKey)
    .refine(Boolean, issueFor(explain("no-such-shuffle")))
    .optional(),
  /** UTC days, both included. */
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  /** Instants: the first is included, and the second is not. */
  since: instantSchema.optional(),
  before: instantSchema.optional(),
  verdict: z.enum(VERDICTS).optional(),
  /** The `next` of the page before. */
  after: z
    .string()
    .regex(/^[\dTZ:.-]+_[\w-]+$/, "is not a page's next value")
    .optional(),
  limit: z.coerce.number().int().min(1),
});
export type GameQuery = z.output<typeof gameQuerySchema>;

export interface GamePage {
  readonly games: readonly GameSummary[];
  /** Absent on the last page. */
  readonly next?: string;
}

export interface ShuffleReport {
  readonly shuffle: Shuffle;
  readonly series: SeriesVerdict;
}

export interface ShufflePage {
  readonly shuffles: readonly ShuffleReport[];
  /** Some stored walls are not counted yet, as after an upgrade. */
  readonly catchingUp?: true;
  /** Absent on the last page. */
  readonly next?: string;
}

export interface ServerInfo {
  /** The operator's address for invite links. */
  readonly publicUrl?: string;
  /** An address on the local network, when the server listens on one. */
  readonly networkUrl?: string;
  /** The Ed25519 key that signs this server's promises, records and checkpoints. */
  readonly publicKey: string;
  readonly fingerprint: string;
  /** The limits of docs/operations.md: `messageBytes` is XIPAI_MAX_MESSAGE_BYTES, and so on. */
  readonly limits: Readonly<Record<string, number>>;
}
