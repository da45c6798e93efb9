// The HTTP API. docs/api.md describes it.
import { z } from "zod";
import { BOT_NAMES } from "../bots/bots.ts";
import type { GameRecord } from "../game/record.ts";
import { nameSchema, type Settings, settingsSchema } from "./settings.ts";

export const createRoomSchema = z.strictObject({
  name: nameSchema,
  settings: settingsSchema.prefault({}),
  /** Fills the other three seats with this bot and deals as soon as the host arrives. */
  against: z.enum(BOT_NAMES).optional(),
});
export type CreateRoom = z.output<typeof createRoomSchema>;

export interface CreatedRoom {
  readonly roomId: string;
  /** The host's seat token. */
  readonly token: string;
}

export interface RoomListing {
  readonly roomId: string;
  readonly phase: "waiting" | "playing" | "finished";
  readonly settings: Settings;
  readonly names: readonly string[];
}

export interface GameSummary extends Pick<GameRecord, "id" | "startedAt" | "status" | "rules" | "players"> {
  readonly handsPlayed: number;
  readonly scores: readonly number[];
}

export interface ServerInfo {
  /** The operator's address for invite links. */
  readonly publicUrl?: string;
  /** An address on the local network, when the server listens on one. */
  readonly networkUrl?: string;
}
