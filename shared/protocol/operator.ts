// What an operator is shown, and may ask for. docs/api.md describes the routes.
import { z } from "zod";
import type { RoomListing } from "./api.ts";
import { ERASED_NAME, MAX_CHAT_LENGTH, MAX_TITLE_LENGTH } from "./constants.ts";
import { MAX_NOTICE_LENGTH, OPENERS, type Openers, PEOPLE_FILTERS } from "./operator-constants.ts";
import { labelSchema, nameSchema } from "./settings.ts";

export const redeemSchema = z.strictObject({ code: z.string().max(100) });
export const banSchema = z.strictObject({ reason: labelSchema("line", MAX_CHAT_LENGTH).optional() });
export const newNameSchema = z.strictObject({ name: nameSchema });
export const newTitleSchema = z.strictObject({ title: labelSchema("title", MAX_TITLE_LENGTH) });
export const noticeSchema = z.strictObject({ text: labelSchema("line", MAX_NOTICE_LENGTH) });
export const openersSchema = z.strictObject({ openers: z.enum(OPENERS) });
export const replaceNameSchema = z.strictObject({
  /** As it is stored, which an earlier release did not normalise. */
  from: z
    .string()
    .regex(/^[^\p{Cc}\p{Cs}]{1,100}$/u)
    .refine((name) => name !== ERASED_NAME),
  to: nameSchema,
});

const limit = z.coerce.number().int().min(1);
export const listQuerySchema = z.object({
  /** Part of a name or a title, the start of an id, or a link. */
  search: z.string().max(300).default(""),
  /** The `next` of the page before. */
  after: z
    .string()
    .regex(/^[\dTZ:.-]*_\w+$/)
    .optional(),
  limit,
});
export type ListQuery = z.output<typeof listQuerySchema>;
export const peopleQuerySchema = listQuerySchema.extend({ only: z.enum(PEOPLE_FILTERS).optional() });
export type PeopleQuery = z.output<typeof peopleQuerySchema>;
export const logQuerySchema = z.object({ after: z.coerce.number().int().min(1).max(1e9).optional(), limit });
export type LogQuery = z.output<typeof logQuerySchema>;

export interface ServerNotice {
  readonly text: string;
  readonly postedAt: string;
}

/** What the caller may do on this server. */
export interface Access {
  readonly openers: Openers;
  readonly mayOpen: boolean;
  readonly operator: boolean;
}

export interface ListPage<Row> {
  readonly rows: readonly Row[];
  /** Absent on the last page. */
  readonly next?: string;
}

export interface NamedPerson {
  readonly id: string;
  readonly name: string;
}

/** An id is a link, which would let an operator in. They are given only its start, as `ref`. */
interface Referenced {
  readonly ref: string;
}

export interface RoomOverview extends Referenced, Pick<RoomListing, "phase" | "names"> {
  readonly visibility: "public" | "private";
  readonly rated: boolean;
  /** Those who hold a seat, and are no guests. */
  readonly people: readonly NamedPerson[];
  readonly event?: { readonly title: string; readonly round: number; readonly table: number };
  readonly setAside: boolean;
  /** An operator has closed it, and its server has still to do so. */
  readonly closing: boolean;
}

export interface EventOverview extends Referenced {
  readonly title: string;
  readonly openedAt: string;
  readonly rounds: number;
  readonly roundsStarted: number;
  readonly tablesPlaying: number;
  readonly hosts: readonly NamedPerson[];
  /** Of its entrants. */
  readonly names: readonly string[];
}

export interface ClubOverview extends Referenced {
  readonly name: string;
  readonly foundedAt: string;
  readonly members: number;
  /** Whoever has been in it longest, which tells a club from another of the same name. */
  readonly firstMember?: NamedPerson;
  readonly recognised: boolean;
  /** Newest first. */
  readonly seasons: readonly (Referenced & { readonly title: string })[];
}

export interface PersonOverview extends NamedPerson {
  readonly formerNames: readonly string[];
  readonly since: string;
  readonly games: number;
  readonly operator: boolean;
  /** Named as one. A club's members are not marked. */
  readonly member: boolean;
  readonly ban?: { readonly since: string; readonly reason?: string };
}

export interface Health {
  readonly store: {
    readonly kind: "SQLite" | "PostgreSQL";
    /** The server that answers cannot write its journal. */
    readonly failing: boolean;
    readonly bytes: number;
    /** What one small read took. */
    readonly readMs: number;
  };
  readonly servers: number;
  readonly rooms: number;
  readonly roomsSetAside: number;
  readonly hands: number;
  readonly followers: readonly {
    readonly name: string;
    /** Finished hands that it has still to take in. */
    readonly behind: number;
    /** On the server that answers. */
    readonly failing: boolean;
  }[];
}

export type PersonAct =
  "add-operator" | "remove-operator" | "ban" | "unban" | "erase" | "rename" | "add-member" | "remove-member";
export type ActName =
  | PersonAct
  | "make-link"
  | "close-room"
  | "replace-name"
  | "retitle-event"
  | "retitle-season"
  | "rename-club"
  | "recognise-club"
  | "unrecognise-club"
  | "post-notice"
  | "remove-notice"
  | `openers-${Openers}`;

export interface OperatorLogEntry {
  /** From 1, in the order in which they were done. */
  readonly number: number;
  readonly at: string;
  readonly act: ActName;
  /** Absent for a command on the server's machine. */
  readonly by?: NamedPerson;
  /** Whom it was done to, under their present name. */
  readonly person?: NamedPerson;
  /** Of the room, event, club or season. */
  readonly ref?: string;
  /** The name or title that was replaced. */
  readonly from?: string;
  /** The new name or title, the notice, or the reason for a ban. */
  readonly text?: string;
}

/** The answer to every act. */
export interface Outcome {
  /** False if it was so already. Nothing is logged then. */
  readonly changed: boolean;
}
