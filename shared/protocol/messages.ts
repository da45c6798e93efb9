// What travels over a room's socket, beside the state. docs/api.md describes it.

import { z } from "zod";
import type { Refusal } from "../base/errors.ts";
import { BOT_NAMES } from "../bots/names.ts";
import type { HandEvent } from "../game/hand-events.ts";
import { PLAYERS, type Player } from "../game/match.ts";
import { type Move, PLAIN_MOVES, TILE_MOVES } from "../game/move.ts";
import { hex256 } from "../game/record.ts";
import { shuffleSchema } from "../wall/shuffles.ts";
import { EMOTES, type Emote, PACE_NAMES } from "./constants.ts";
import { newcomerShape } from "./settings.ts";

const player = z.literal(PLAYERS);
const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.enum(TILE_MOVES), tile: z.int().min(0).max(41) }),
  z.object({ type: z.enum(PLAIN_MOVES) }),
]);

export const joinSchema = z.object({
  token: z.string().max(64).optional(),
  /** Asks for `hand-events`. The SDK warns of each message that a program does not listen for. */
  handEvents: z.boolean().optional(),
  /** This client acts out each deal, and sends `deal-shown` after it. The first move allows for that. */
  showsDeal: z.boolean().optional(),
  /** Asks for `played-for-you`, and to be let in to watch, and told why, with a token that the host has removed. */
  seatNotices: z.boolean().optional(),
  /** A message that asks for what is so already, such as a second `start`, earns no error. */
  ignoreRepeats: z.boolean().optional(),
  /** If the room refuses the join, the error's message is the whole refusal as JSON. */
  jsonRefusals: z.boolean().optional(),
  /** Asks for `chat-changed`. */
  chat: z.boolean().optional(),
});
export type JoinOptions = z.output<typeof joinSchema>;

/** The Colyseus message type is `type`, and the payload holds the other fields. */
export const intentSchema = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.literal("sit"), ...newcomerShape }),
    z.object({ type: z.literal("leave") }),
    z.object({ type: z.literal("add-bot"), player, bot: z.enum(BOT_NAMES).default("greedy") }),
    z.object({ type: z.literal("remove"), player }),
    z.object({ type: z.literal("ready"), ready: z.boolean().default(true) }),
    z.object({ type: z.literal("start") }),
    z.object({ type: z.literal("pause"), paused: z.boolean() }),
    z.object({ type: z.literal("emote"), emote: z.enum(EMOTES) }),
    z.object({ type: z.literal("set-hints"), hints: z.boolean() }),
    z.object({ type: z.literal("set-coach"), coach: z.boolean() }),
    z.object({ type: z.literal("set-pace"), pace: z.enum(PACE_NAMES) }),
    z.object({ type: z.literal("deal-shown") }),
    z.object({ type: z.literal("dismiss-played"), count: z.int().min(0) }),
    z.object({ type: z.literal("set-shuffle"), shuffle: shuffleSchema }),
    z.object({ type: z.literal("move"), prompt: z.int(), move: moveSchema }),
    z.object({ type: z.literal("commit"), prompt: z.int(), commitment: hex256 }),
    z.object({ type: z.literal("reveal"), prompt: z.int(), value: hex256 }),
    z.object({ type: z.literal("continue"), prompt: z.int() }),
  ],
  { error: "there is no such message" },
);
export type Intent = z.output<typeof intentSchema>;

type WithoutPrompt<T> = T extends { prompt: number } ? Omit<T, "prompt"> : never;
/** An answer to a prompt, which has the type that the prompt names. */
export type Reply = WithoutPrompt<Intent>;

export type Ask =
  | { readonly type: "move"; readonly options: readonly Move[] }
  | { readonly type: "commit" | "reveal" | "continue" };

export type Prompt = Ask & {
  /** Counts up for each player alone, so that gaps give nothing away. */
  readonly id: number;
  /** Milliseconds until the server answers instead, reserve included. Absent when there is no clock. */
  readonly timeLeft?: number;
  /** The last part of `timeLeft`, which is not given back. */
  readonly reserve: number;
};

/** A move that the server made for a person. */
export interface PlayedMove {
  readonly move: Move;
  readonly by: "timeout" | "stand-in";
}

export interface ServerMessages {
  /** Which player this connection is, if any. A new seat comes with its token, once. `removed`: by the host. */
  seat: { readonly player?: Player; readonly token?: string; readonly removed?: true };
  /** The open prompt, or null once it is closed. */
  prompt: Prompt | null;
  /** What has happened since the last of these, in order. It follows the state that shows it. */
  "hand-events": readonly HandEvent[];
  /** All that was played for this player in this game, and that they have not dismissed. Oldest first. */
  "played-for-you": readonly PlayedMove[];
  emote: { readonly player: Player; readonly emote: Emote };
  /** The room's chat is worth fetching again. */
  "chat-changed": null;
  error: Refusal;
}
