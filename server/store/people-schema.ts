// The rows that are about people, as the newest migration leaves them.
import type { Settings } from "../../shared/protocol/settings.ts";
import type { Reveals } from "../../shared/protocol/shares.ts";
import type { Company } from "../../shared/review/profile.ts";
import type { HandPerson } from "../table/journal-entry.ts";

/** An erased person keeps only a row with no name, so that a rebuild rates their opponents as before. */
export interface PersonRow {
  id: string;
  name: string;
  /** JSON: the last few, so that an erasure can find them in chat. */
  former_names: string;
  created_at: string;
  hidden: number;
  recovery_hash: string | null;
  erased: number;
}

/** One that is signed out stays for a moment, with no key, so that every server can close its sockets. */
export interface DeviceRow {
  id: string;
  person_id: string;
  key_hash: string | null;
  label: string | null;
  added_at: string;
  used_on: string;
  signed_out_at: string | null;
}

/** Kept beside the hand log, as names are. It is written at the deal, so its hand may not be in the log yet. */
export interface HandPersonRow {
  game_id: string;
  number: number;
  player: number;
  person_id: string;
  absence: NonNullable<HandPerson["absence"]> | null;
}

export interface ChatLineRow {
  /** The id of a room or of an event. */
  channel: string;
  said_at: string;
  person_id: string;
  name: string;
  text: string;
  spectator: number;
}

/** A game in one person's history, with what that is filtered by. */
export interface PersonGameRow {
  game_id: string;
  person_id: string;
  started_at: string;
  visibility: Settings["visibility"];
  against: Company;
  rated: number;
  place: number | null;
  /** JSON: a `GamePart`. */
  part: string;
}

export interface RatingRow {
  person_id: string;
  mu: number;
  sigma: number;
  games: number;
}

/** A name in a game's `players` or `hand_names`, or among an event's entrants. Bots are left out. */
export interface NameIndexRow {
  place_id: string;
  name: string;
  kind: "game" | "event";
}

export interface PeopleSchema {
  people: PersonRow;
  devices: DeviceRow;
  /** A person has one at most. */
  device_links: { person_id: string; code_hash: string; expires_at: string };
  /** Those whose name an open room may still hold. */
  pending_erasures: { person_id: string; asked_at: string };
  hand_people: HandPersonRow;
  event_people: { person_id: string; event_id: string; host: number; number: number | null };
  chat_lines: ChatLineRow;
  name_index: NameIndexRow;
  shares: { id: string; game_id: string; number: number; reveals: Reveals };
  // The rest is derived from the hand log.
  /** `totals` is JSON. */
  person_totals: { person_id: string; totals: string };
  person_games: PersonGameRow;
  ratings: RatingRow;
}
