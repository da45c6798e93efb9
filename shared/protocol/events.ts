// Events for people. docs/api.md describes the routes.
import { z } from "zod";
import { BOT_NAMES } from "../bots/names.ts";
import type { EventStanding, Tally } from "../contest/event.ts";
import type { Substitution } from "../contest/lineup.ts";
import type { PlayedTable, TableScores } from "../contest/round-scores.ts";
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
  /** Only those who have checked in are seated. */
  checkIn: z.boolean().optional(),
  /** An entry waits until a host admits it. */
  admission: z.boolean().optional(),
  /** Of every table. They are never listed in the lobby. */
  settings: settingsSchema.prefault({}),
});
export type EventSettings = z.output<typeof eventSettingsSchema>;

/** A person's key will do in its place. */
const token = z.string().max(64).optional();
export const enterEventSchema = z.strictObject({
  ...newcomerShape,
  value: hex256.optional(),
  /** Of an earlier entry, which is then taken up again; or the host's, who needs no admission. */
  token,
  reserve: z.boolean().optional(),
});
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
  /** They had entered before. An entry keeps its first value, so this request's will not be in the boards. */
  readonly valueIgnored?: true;
  /** The boards of earlier rounds were promised without this request's value. A substitute may yet play them. */
  readonly valueFromRound?: number;
}

export interface EventPerson {
  readonly name: string;
  /** Not seated again. */
  readonly withdrawn?: boolean;
  /** Not yet admitted. */
  readonly pending?: boolean;
  readonly checkedIn?: boolean;
  /** Seated only as a substitute. */
  readonly reserve?: boolean;
  readonly cohost?: boolean;
  /** A guest with no device, for a table with real tiles. */
  readonly addedByHost?: boolean;
}

/** In milliseconds since 1970. While it is paused, the time left is `endsAt` less `pausedAt`. */
export interface RoundClock {
  readonly endsAt?: number;
  readonly pausedAt?: number;
}

interface AnyTable
  extends Omit<PlayedTable, "attendance" | "entered" | "neverPlayed">,
    TableScores,
    RoundClock {
  readonly handsPlayed: number;
  readonly finished: boolean;
}

export interface OnlineTable extends AnyTable {
  readonly real?: undefined;
  readonly roomId: string;
  readonly gameId: string;
  /** The next hand to end is its last. */
  readonly lastHand?: boolean;
  /** By the server's operator. */
  readonly closed?: boolean;
  /** They take their seats when no hand is in play. */
  readonly substitutesDue?: readonly Pick<Substitution, "player" | "number">[];
}

/** Played with real tiles. It has finished once a host has entered its scores. */
export interface RealTable extends AnyTable {
  readonly real: true;
}

export type EventTable = OnlineTable | RealTable;

/** Its clock follows what is done to all tables at once. Each table has its own. */
export interface EventRound extends RoundClock {
  readonly startedAt: string;
  readonly tables: readonly EventTable[];
}

/** These three have the ids of their entries in the log. */
export interface Penalty extends Tally {
  readonly id: number;
  readonly number: number;
  readonly round: number;
  readonly reason: string;
}

export interface Announcement {
  readonly id: number;
  readonly at: string;
  readonly text: string;
}

export interface Call {
  readonly id: number;
  readonly at: string;
  readonly number: number;
  /** Where they were playing, if they were. */
  readonly round?: number;
  readonly table?: number;
  readonly answer?: { readonly text?: string };
}

/** What a game or a room is in its event. */
export interface PlaceInEvent {
  /** An event's id is its link, so a game's page gives it only to those who take part. */
  readonly event?: { readonly id: string; readonly title: string };
  readonly round: number;
  readonly table: number;
  /** By player. */
  readonly points: readonly number[];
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
  /** They are a host because another named them, and so cannot name others. */
  readonly cohost?: true;
  /** Of their latest entry. */
  readonly number?: number;
}

export interface EventReport extends EventSettings {
  readonly id: string;
  /** By number. */
  readonly people: readonly EventPerson[];
  /** In a duplicate event, to the seed of each board. */
  readonly commitments: readonly string[];
  readonly ceremony?: CeremonyReport;
  /** The rounds that have been started. */
  readonly played: readonly EventRound[];
  readonly status: "waiting" | "playing" | "finished";
  readonly standings: readonly EventStanding[];
  readonly announcement?: Announcement;
  /** In the answer to a request with `since`, and to be given as that in the next. */
  readonly version?: string;
  /** How many entries the log has. */
  readonly logSize: number;
  /** For a request with the key or the token of someone who takes part. */
  readonly you?: EventRole;
  /** Those that stand. Like the log, only for hosts and admitted entrants. */
  readonly penalties?: readonly Penalty[];
  /** For a host, all that are open. For an entrant, their latest. */
  readonly calls?: readonly Call[];
  /** Changes when the event's chat does. */
  readonly chatVersion?: string;
}
