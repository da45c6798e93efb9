// The rows that are about clubs, as the newest migration leaves them. None holds a person's name or a total.
import type { ClubRole } from "../../shared/protocol/clubs.ts";

export interface ClubRow {
  id: string;
  name: string;
  founded_at: string;
  /** Whoever has it may join. Kept as it is, since organisers copy it again and again. */
  invite: string;
}

export interface ClubMemberRow {
  club_id: string;
  person_id: string;
  role: ClubRole;
  joined_at: string;
}

export interface SeasonRow {
  id: string;
  club_id: string;
  title: string;
  opened_at: string;
  /** How many of each person's nights count, or null for all. */
  best: number | null;
}

export interface ClubSchema {
  clubs: ClubRow;
  club_members: ClubMemberRow;
  seasons: SeasonRow;
  /** An event is in one season at most. */
  season_nights: { event_id: string; season_id: string };
  /** Those who host an event only because they organise its club, and stop when they no longer do. */
  club_hosts: { event_id: string; person_id: string };
  /** What "Same again" opened. */
  next_events: { event_id: string; next_id: string };
}
