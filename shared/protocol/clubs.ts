// Clubs, their seasons, and what surrounds one event. docs/api.md describes the routes.
import { z } from "zod";
import type { SeasonStanding } from "../contest/season.ts";
import type { EventVerdicts } from "../review/event-audit.ts";
import { MAX_CLUB_NAME_LENGTH, MAX_NIGHTS } from "./club-limits.ts";
import { MAX_TITLE_LENGTH } from "./constants.ts";
import { labelSchema } from "./settings.ts";

const CLUB_ROLES = ["organiser", "member"] as const;
export type ClubRole = (typeof CLUB_ROLES)[number];

const title = labelSchema("title", MAX_TITLE_LENGTH);
/** Null counts every night. */
const best = z.int().min(1).max(MAX_NIGHTS).nullable().optional();

export const clubSchema = z.strictObject({ name: labelSchema("name", MAX_CLUB_NAME_LENGTH) });
/** Naming the invite that is to go keeps a second press from replacing the new one. */
export const replaceInviteSchema = z.strictObject({ invite: z.string().max(64) });
export const memberSchema = z.strictObject({ role: z.enum(CLUB_ROLES) });
export const seasonSchema = z.strictObject({ title, best });
export type NewSeason = z.output<typeof seasonSchema>;
export const seasonChangeSchema = seasonSchema.partial();
export type SeasonChange = z.output<typeof seasonChangeSchema>;
export const sameAgainSchema = z.strictObject({
  token: z.string().max(64).optional(),
  title: title.optional(),
});
export type SameAgain = z.output<typeof sameAgainSchema>;

export interface ClubName {
  readonly id: string;
  readonly name: string;
}

/** One of a person's own. */
export interface ClubListing extends ClubName {
  readonly role: ClubRole;
  readonly joinedAt: string;
}

export interface Invitation {
  readonly club: ClubName;
  readonly memberCount: number;
  /** The caller's, if they have joined. */
  readonly role?: ClubRole;
}

export interface ClubMember {
  /** Stands for them in this club alone. */
  readonly id: string;
  readonly name: string;
  readonly role: ClubRole;
  /** Their id as a person, unless they have hidden their profile. */
  readonly profile?: string;
  readonly you?: true;
}

export interface Night {
  /** Only for members: it lets whoever has it enter. */
  readonly eventId?: string;
  readonly title: string;
  /** When its first round began, or else when it was opened. */
  readonly at: string;
  /** It is `playing` between its rounds too. */
  readonly status: "coming" | "playing" | "finished";
  /** Those who have entered, and once it has begun, those who have played. */
  readonly players: number;
}

export interface SeasonListing {
  readonly id: string;
  readonly title: string;
  /** How many of each person's nights count. Absent if all do. */
  readonly best?: number;
  readonly nightCount: number;
}

export interface ClubReport extends ClubName {
  readonly memberCount: number;
  /** Newest first. */
  readonly seasons: readonly SeasonListing[];
  /** Those opened last, newest first. Each season has all of its own. */
  readonly nights: readonly (Night & { readonly season: string })[];
  /** These two are for members. */
  readonly role?: ClubRole;
  readonly members?: readonly ClubMember[];
  /** For organisers. */
  readonly invite?: string;
}

export interface SeasonReport extends Omit<SeasonListing, "nightCount"> {
  readonly club: ClubName;
  /** Oldest first, with those that have not begun at the end. */
  readonly nights: readonly Night[];
  readonly standings: readonly SeasonStanding[];
  /** The caller's, in the club. */
  readonly role?: ClubRole;
  /** The index of the caller's row in the standings. */
  readonly you?: number;
}

/** One that the caller hosts, and that is in no season. */
export interface AddableEvent {
  readonly id: string;
  readonly title: string;
  readonly openedAt: string;
}

/** What an event belongs to, and what follows it. */
export interface EventLinks {
  readonly club?: ClubName;
  readonly season?: Pick<SeasonListing, "id" | "title">;
  /** The caller's, in that club. */
  readonly role?: ClubRole;
  readonly next?: { readonly id: string; readonly title: string };
  /** Until there is a next one: the title that "Same again" would give it. */
  readonly nextTitle?: string;
}

export interface EventAudit extends EventVerdicts {
  /** Those whose walls have been revealed. A board counts for each table that played it. */
  readonly hands: number;
  /** While some are still to be read: how many have been. There are no verdicts until all are. */
  readonly read?: number;
  /** Those that have ended on boards which another table has still to play. */
  readonly sealedHands: number;
  /** Played with real tiles, so with no walls to audit. */
  readonly realTables: number;
}
