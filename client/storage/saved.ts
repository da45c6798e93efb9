// What this browser remembers.

import type { Player } from "../../shared/game/match.ts";
import type { SignedPromise } from "../../shared/proof/promise.ts";
import type { EventEntry, Witness } from "../../shared/proof/witness.ts";
import type { Entered } from "../../shared/protocol/events.ts";

const MAX_GAMES = 100;
const MAX_SEATS = 20;
const MAX_EVENTS = 30;

/** What storage refused, being full or switched off. This page goes on with it. */
const unsaved = new Map<string, string>();

export function load<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`xipai.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function save(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`xipai.${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

export const savedName = (): string => load("name", "");
export const saveName = (name: string): void => save("name", name);

export interface SavedSeat {
  readonly roomId: string;
  /** Absent if its person took the seat on another device. */
  readonly token?: string;
  readonly player?: Player;
  /** The last game seen in that room. */
  readonly game?: string;
  /** Earlier games there that are not yet known to have been played to their end. */
  readonly unsettled?: readonly string[];
}

/** Newest first. */
export const savedSeats = (): SavedSeat[] => load("seats", []);
export const seatTokens = (): { roomId: string; token: string }[] =>
  savedSeats().flatMap(({ roomId, token }) => (token ? { roomId, token } : []));
export const savedSeat = (roomId: string): SavedSeat | undefined =>
  savedSeats().find((seat) => seat.roomId === roomId);

/** Being given the same seat again keeps what is known of it. */
export function saveToken(roomId: string, token: string | undefined): void {
  const before = savedSeat(roomId);
  const seat = before?.token === token ? before : { roomId, token };
  const others = savedSeats().filter((other) => other.roomId !== roomId);
  save("seats", (token ? [seat, ...others] : others).slice(0, MAX_SEATS));
}

function changeSeat(roomId: string, change: Partial<SavedSeat>): void {
  save(
    "seats",
    savedSeats().map((seat) => (seat.roomId === roomId ? { ...seat, ...change } : seat)),
  );
}

export const saveSeatGames = (roomId: string, games: Pick<SavedSeat, "game" | "unsettled">): void =>
  changeSeat(roomId, games);

export function saveSeatPlayer(roomId: string, player: Player, game?: string): void {
  if (savedSeat(roomId)) changeSeat(roomId, { player });
  else save("seats", [{ roomId, player, game }, ...savedSeats()].slice(0, MAX_SEATS));
}

function forget(key: string): void {
  try {
    localStorage.removeItem(`xipai.${key}`);
  } catch {
    // With storage switched off there is nothing to remove.
  }
}

/** What this browser saw of a game, by hand number. */
export const savedWitnesses = (game: string): Record<number, Witness> => load(`seen.${game}`, {});

/** Ids of games played here, newest first. */
export const savedGames = (): string[] => load("games", []);

export function saveGame(id: string): void {
  if (savedGames().includes(id)) return;
  const games = [id, ...savedGames()];
  for (const old of games.splice(MAX_GAMES)) forget(`seen.${old}`);
  save("games", games);
}

/** With all that it saw of them. */
export function forgetGames(): void {
  for (const id of savedGames()) forget(`seen.${id}`);
  for (const { id } of savedEvents()) forget(`rounds.${id}`);
  save("games", []);
  save("events", []);
}

/** All by which it could act for someone. */
export function forgetTokens(): void {
  save("seats", []);
  save(
    "events",
    savedEvents().map(({ id, title, entry }) => ({ id, title, entry })),
  );
}

/** This browser's part in an event. */
export interface SavedEvent {
  readonly id: string;
  readonly title: string;
  readonly hostToken?: string;
  /** It has no token if its person entered on another device. */
  readonly entered?: Pick<Entered, "number"> & Partial<Entered>;
  readonly entry?: EventEntry;
  /** It took up an entry whose value another browser gave. */
  readonly enteredElsewhere?: boolean;
  /** The last room that it was sent to. */
  readonly visited?: string;
  /** In milliseconds since 1970. Until then, other pages of the site look out for its next table. */
  readonly followUntil?: number;
}

/** The one of its tokens that allows most. */
export const eventToken = (event?: SavedEvent): string | undefined =>
  event?.hostToken ?? event?.entered?.token;

/** The event in which this browser may soon be given a table. */
export const followedEvent = (): SavedEvent | undefined =>
  savedEvents().find(({ followUntil = 0 }) => followUntil > Date.now());

/** Newest first. */
export const savedEvents = (): SavedEvent[] => load("events", []);

export const savedEvent = (id: string): SavedEvent | undefined =>
  savedEvents().find((event) => event.id === id);

export function saveEvent(change: SavedEvent): void {
  const event = { ...savedEvent(change.id), ...change };
  const events = [event, ...savedEvents().filter(({ id }) => id !== event.id)];
  for (const old of events.splice(MAX_EVENTS)) forget(`rounds.${old.id}`);
  save("events", events);
}

/** This browser's value for the boards of one round of a duplicate event. */
export interface SavedRound {
  readonly round: number;
  readonly entrant: number;
  readonly value: string;
  readonly committed?: boolean;
  /** By hand, as first shown. The value is revealed only once these are here. */
  readonly promises?: readonly SignedPromise[];
}

/** By round. */
export const savedRounds = (event: string): Readonly<Record<number, SavedRound>> =>
  load(`rounds.${event}`, {});

export function saveRound(event: string, saved: SavedRound): SavedRound {
  save(`rounds.${event}`, { ...savedRounds(event), [saved.round]: saved });
  return saved;
}
