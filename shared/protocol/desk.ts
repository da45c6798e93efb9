// What an event's hosts can do, and the log of it. docs/api.md describes the routes.
import { z } from "zod";
import { sum } from "../base/lists.ts";
import { issueFor } from "../base/parse.ts";
import type { Lineup } from "../contest/lineup.ts";
import { SEATING_METHODS, type SeatingMethod } from "../contest/seating.ts";
import { PLAYERS } from "../game/match.ts";
import {
  MAX_DESK_TEXT_LENGTH,
  MAX_EVENT_ROUNDS,
  MAX_PENALTY_POINTS,
  MAX_ROUND_MINUTES,
  MAX_TABLE_SCORE,
} from "./constants.ts";
import { explain } from "./reasons.ts";
import { labelSchema, nameSchema } from "./settings.ts";
import type { TableView } from "./table-view.ts";

const number = z.int().min(0);
const round = z.int().min(1).max(MAX_EVENT_ROUNDS);
const table = z.int().min(1);
const player = z.literal(PLAYERS);
const logged = z.int().min(1);
const text = labelSchema("text", MAX_DESK_TEXT_LENGTH);
const reason = labelSchema("reason", MAX_DESK_TEXT_LENGTH);
const chair = z.strictObject({ table, player });
/** With no table, all that are still playing. */
const tables = { round, table: table.optional() };

const actOf = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> =>
  z.strictObject({ type: z.literal(type), ...shape });

const scores = z
  .array(z.int().min(-MAX_TABLE_SCORE).max(MAX_TABLE_SCORE))
  .length(PLAYERS.length)
  .superRefine((given, context) => {
    if (sum(given) !== 0) context.addIssue(issueFor(explain("scores-not-zero", { sum: sum(given) })));
  });

export const actSchema = z.discriminatedUnion("type", [
  /** Enters someone who has no device. */
  actOf("add", { name: nameSchema }),
  actOf("admit", { number }),
  actOf("check-in", { number, here: z.boolean().default(true) }),
  actOf("reserve", { number, reserve: z.boolean().default(true) }),
  actOf("cohost", { number, cohost: z.boolean().default(true) }),
  actOf("options", { checkIn: z.boolean().optional(), admission: z.boolean().optional() }),
  /** Gives up the rounds that have not begun. */
  actOf("finish", {}),

  actOf("draw", { round, method: z.enum(SEATING_METHODS) }),
  actOf("swap", { round, chairs: z.tuple([chair, chair]) }),
  actOf("real-table", { round, table, real: z.boolean().default(true) }),

  actOf("pause", { ...tables, paused: z.boolean().default(true) }),
  actOf("add-time", { ...tables, minutes: z.int().min(1).max(MAX_ROUND_MINUTES) }),
  actOf("last-hand", { ...tables, last: z.boolean().default(true) }),
  /** Null seats a bot. Naming the seat's present holder calls off a change that is still to come. */
  actOf("substitute", { round, table, player, number: number.nullable() }),
  /** By player, of a real table. A later one replaces it. */
  actOf("result", { round, table, scores, noShows: z.array(player).max(PLAYERS.length).optional() }),

  /** With no text it takes the last one down. */
  actOf("announce", { text: text.optional() }),
  actOf("call", {}),
  actOf("answer", { call: logged, text: text.optional() }),
  actOf("penalty", {
    number,
    round: round.optional(),
    points: z.number().min(0).max(MAX_PENALTY_POINTS).multipleOf(0.5).default(0),
    score: z.int().min(0).max(MAX_TABLE_SCORE).default(0),
    reason,
  }),
  actOf("take-back", { penalty: logged, reason }),
]);
export type Act = z.output<typeof actSchema>;
export type ActOf<Type extends Act["type"]> = Extract<Act, { type: Type }>;

export const actRequestSchema = z.strictObject({
  token: z.string().max(64).optional(),
  /** The sender's choice. The same act under the same id is done once, whenever and wherever it arrives. */
  id: z.string().min(1).max(64),
  act: actSchema,
});
export type ActRequest = z.input<typeof actRequestSchema>;

/** An act as the log keeps it: with numbers for names, and with what the server filled in. */
export type LoggedAct =
  | Exclude<Act, { type: "add" | "announce" | "call" | "penalty" | "substitute" }>
  | { readonly type: "add" | "remove"; readonly number: number }
  | { readonly type: "start"; readonly round: number }
  | { readonly type: "call"; readonly number: number; readonly round?: number; readonly table?: number }
  /** The round in play, or else the next. */
  | (ActOf<"announce"> & { readonly round: number })
  | (ActOf<"penalty"> & { readonly round: number })
  | (ActOf<"substitute"> & { readonly replaces: number | null })
  /** By the server. */
  | { readonly type: "pause-expired"; readonly round: number }
  /** By the server's operator, who is not named. */
  | { readonly type: "table-closed"; readonly round: number; readonly table: number };

export interface LogEntry {
  /** From 1. Calls and penalties are known by it. */
  readonly id: number;
  readonly at: string;
  /** A name. Absent for the server and its operator, and for a host who has neither an entry nor a key. */
  readonly by?: string;
  readonly act: LoggedAct;
}

/** The next round's tables, as starting it now would seat them. */
export interface SeatingPreview {
  readonly round: number;
  readonly method: SeatingMethod;
  readonly tables: readonly {
    readonly lineup: Lineup;
    readonly real?: boolean;
    /** Earlier meetings in this event, summed over its pairs. */
    readonly repeats: number;
  }[];
}

/** All that the desk is told by a room. */
export interface TableGlance extends Pick<TableView, "phase" | "paused"> {
  /** 0 before the first deal. */
  readonly handNumber: number;
  readonly handInPlay: boolean;
  /** By player: a person holds the seat, and is not connected. */
  readonly away: readonly boolean[];
}

/** What only a host sees. The rest is in the event's report. */
export interface DeskView {
  /** The numbers of those who have the event's page open, or are at their table. */
  readonly present: readonly number[];
  /** Once it has been drawn. */
  readonly seating?: SeatingPreview;
  /** Those that are playing online. One whose room does not answer just now has no glance. */
  readonly tables: readonly { readonly table: number; readonly glance?: TableGlance }[];
}
