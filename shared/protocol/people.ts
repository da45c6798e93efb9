// People, their games and their ratings. docs/api.md describes the routes.
import { z } from "zod";
import type { BotName } from "../bots/names.ts";
import type { Player } from "../game/match.ts";
import type { PlayerLuck } from "../review/luck.ts";
import { COMPANIES, type Company, type Statistics } from "../review/profile.ts";
import { type GameSummary, gameQuerySchema, heldSeatSchema, type RoomListing } from "./api.ts";
import { MAX_CLAIMS } from "./constants.ts";
import type { EventRole } from "./events.ts";
import { labelSchema, nameSchema } from "./settings.ts";

/** What the person's list of devices calls this one. */
const device = labelSchema("device", 40).optional();

export const newPersonSchema = z.strictObject({ name: nameSchema, device });
export const signInSchema = z.strictObject({ code: z.string().max(100), device });
export const personChangeSchema = z.strictObject({
  name: nameSchema.optional(),
  hidden: z.boolean().optional(),
});
export type PersonChange = z.output<typeof personChangeSchema>;

const heldEventSchema = z.object({ eventId: z.string().regex(/^\w{1,64}$/), token: z.string().max(64) });
export const claimsSchema = z.strictObject({
  seats: z.array(heldSeatSchema).max(MAX_CLAIMS).default([]),
  events: z.array(heldEventSchema).max(MAX_CLAIMS).default([]),
});
export type Claims = z.output<typeof claimsSchema>;

/** What one device keeps. */
export interface Identity {
  readonly id: string;
  readonly key: string;
  readonly name: string;
}

export interface DeviceLink {
  readonly code: string;
  /** For how long it works. */
  readonly seconds: number;
}

export interface Device {
  readonly id: string;
  readonly label?: string;
  readonly addedAt: string;
  /** A UTC day. */
  readonly usedOn: string;
  /** Whether it made this request. */
  readonly current: boolean;
}

/** For the person's own eyes. */
export interface Account {
  readonly id: string;
  readonly name: string;
  /** The last ten, newest first. */
  readonly formerNames: readonly string[];
  readonly hidden: boolean;
  readonly hasRecoveryCode: boolean;
  readonly devices: readonly Device[];
  /** Those in which they hold a seat. */
  readonly rooms: readonly RoomListing[];
  /** Newest first. */
  readonly events: readonly (EventRole & { readonly id: string; readonly title: string })[];
}

export interface Rating {
  readonly rating: number;
  /** The standard deviation of that estimate. */
  readonly deviation: number;
  readonly games: number;
  readonly provisional: boolean;
}

/** Its own figures are over all games. */
export interface Profile extends Statistics {
  readonly id: string;
  readonly name: string;
  readonly since: string;
  readonly hidden?: true;
  readonly against: Readonly<Record<Company, Statistics>>;
  readonly rating?: Rating;
  /** `handShuffled` of its hands had a cut or a wash, which need not be fair. */
  readonly luck?: PlayerLuck & { readonly handShuffled: number };
  /** Some finished hands are not counted yet. */
  readonly catchingUp?: true;
}

export const historyQuerySchema = gameQuerySchema.omit({ ids: true }).extend({
  against: z.enum(COMPANIES).optional(),
  rated: z.stringbool().optional(),
  place: z.coerce.number().int().min(1).max(4).optional(),
});
export type HistoryQuery = z.output<typeof historyQuerySchema>;

/** One person's part in one game. */
export interface GamePart {
  readonly player: Player;
  readonly against: Company;
  readonly hands: number;
  /** Over those hands. */
  readonly score: number;
  /** Once the game has ended with them in it. Leaving a rated game is fourth. */
  readonly place?: number;
  /** Of a rated game. */
  readonly left?: true;
  /** The numbers of the hands that a stand-in mostly played. */
  readonly standInHands: readonly number[];
  /** After this game. */
  readonly rating?: number;
  readonly ratingChange?: number;
}

export interface PlayedGame extends GameSummary {
  readonly visibility: "public" | "private";
  readonly part: GamePart;
}

export interface HistoryPage {
  readonly games: readonly PlayedGame[];
  /** Absent on the last page. */
  readonly next?: string;
}

/** Where someone sat in one hand of a game. */
export interface PlaceInHand {
  readonly number: number;
  readonly player: Player;
}

export interface GamePerson extends GamePart {
  readonly id: string;
  readonly name: string;
  /** The hands that they sat down to, in order. The last may not have ended. */
  readonly played: readonly PlaceInHand[];
}

export interface GamePeople {
  /** Those whose profiles the caller may see. */
  readonly people: readonly GamePerson[];
  /** Of a rated game that has ended: the players who left it, whoever they were. */
  readonly left: readonly Player[];
  /** It was played at an event's table, so its table points are the event's to give. */
  readonly inEvent?: true;
}

export interface Leaderboard {
  /** Highest first. */
  readonly people: readonly (Rating & { readonly id: string; readonly name: string })[];
  readonly bots: readonly { readonly bot: BotName; readonly rating: number }[];
  /** Absent on the last page. */
  readonly next?: number;
}
