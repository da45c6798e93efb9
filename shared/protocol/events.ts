// Events for people. docs/api.md describes the routes.
import { z } from "zod";
import { BOT_NAMES } from "../bots/names.ts";
import type { EventStanding, PlayedTable, TableScores } from "../contest/event.ts";
import { hex256 } from "../game/record.ts";
import type { SignedPromise } from "../proof/promise.ts";
import { MAX_EVENT_ROUNDS, MAX_ROUND_MINUTES, MAX_TITLE_LENGTH } from "./constants.ts";
import { labelSchema, newcomerShape, settingsSchema } from "./settings.ts";

export const eventSettingsSchema = z.strictObject({
  title: labelSchema("title", MAX_TITLE_LENGTH),
  rounds: z.int().min(1).max(MAX_EVENT_ROUNDS).default(1),
  /** For each round. A hand that ends after this is a table's last. */
  minutes: z.int().min(1).max(MAX_ROUND_MINUTES).optional(),
  /** Fills empty seats and tables. */
  bot: z.enum(BOT_NAMES).default("greedy"),
  /** Of every table. They are never listed in the lobby. */
  settings: settingsSchema.prefault({}),
});
export type EventSettings = z.output<typeof eventSettingsSchema>;

/** A person's key will do in its place. */
const token = z.string().max(64).optional();
export const enterEventSchema = z.strictObject({ ...newcomerShape, value: hex256.optional() });
export type EnterEvent = z.output<typeof enterEventSchema>;
/** Naming the round keeps a second click from starting another. */
export const startRoundSchema = z.strictObject({ token, round: z.int().min(1) });
export const withdrawSchema = z.strictObject({ token, number: z.int().min(0) });

/** What an entrant says toward the boards of a duplicate round: that they are there, their commitment, their value. */
export const attendSchema = z.strictObject({ token, round: z.int().min(1).max(MAX_EVENT_ROUNDS) });
export const commitSchema = attendSchema.extend({ commitment: hex256 });
export const revealSchema = attendSchema.extend({ value: hex256 });
export type Attend = z.output<typeof attendSchema>;

export interface CreatedEvent {
  readonly eventId: string;
  /** The host's. */
  readonly token: string;
}

export interface Entered {
  readonly number: number;
  /** Holds this person's seat in every round. */
  readonly token: string;
}

export interface EventTable extends PlayedTable, TableScores {
  readonly roomId: string;
  readonly gameId: string;
  readonly handsPlayed: number;
  readonly finished: boolean;
}

export interface EventRound {
  readonly startedAt: string;
  /** In milliseconds since 1970. */
  readonly endsAt?: number;
  readonly tables: readonly EventTable[];
}

/** While the values for a duplicate round's boards are gathered. */
export interface CeremonyReport {
  readonly round: number;
  /** What an entrant's commitment names in place of a game and a hand: the event's digest, and the round's first board. */
  readonly event: string;
  readonly board: number;
  /** One for each board, once no more commitments are taken. An entrant keeps them, and then reveals. */
  readonly promises?: readonly SignedPromise[];
}

/** What a person is in an event. */
export interface EventRole {
  readonly host: boolean;
  /** Of their latest entry. */
  readonly number?: number;
}

export interface EventReport extends EventSettings {
  readonly id: string;
  /** By number. Someone who has withdrawn is not seated again. */
  readonly people: readonly { readonly name: string; readonly withdrawn?: boolean }[];
  /** In a duplicate event, to the seed of each board. */
  readonly commitments: readonly string[];
  readonly ceremony?: CeremonyReport;
  /** The rounds that have been started. */
  readonly played: readonly EventRound[];
  readonly status: "waiting" | "playing" | "finished";
  readonly standings: readonly EventStanding[];
  /** For a request with the key of someone who takes part. */
  readonly you?: EventRole;
}
