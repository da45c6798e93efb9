// What this browser remembers. There are no accounts.

import type { Player } from "../../shared/game/match.ts";
import type { SignedPromise } from "../../shared/proof/promise.ts";
import type { EventEntry, Witness } from "../../shared/proof/witness.ts";
import type { Entered } from "../../shared/protocol/events.ts";

const MAX_GAMES = 100;
const MAX_SEATS = 20;
const MAX_EVENTS = 30;
const MAX_ROUNDS = 10;

export function load<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(localStorage.getItem(`xipai.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(`xipai.${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or switched off: this page goes on with what it holds in memory.
  }
}

export const savedName = (): string => load("name", "");
export const saveName = (name: string): void => save("name", name);

export interface SavedSeat {
  readonly roomId: string;
  readonly token: string;
  readonly player?: Player;
  /** The last game seen in that room. */
  readonly game?: string;
}

/** Newest first. */
export const savedSeats = (): SavedSeat[] => load("seats", []);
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

export const saveSeatGame = (roomId: string, game: string): void => changeSeat(roomId, { game });
export const saveSeatPlayer = (roomId: string, player: Player): void => changeSeat(roomId, { player });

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

/** This browser's part in an event. */
export interface SavedEvent {
  readonly id: string;
  readonly title: string;
  readonly hostToken?: string;
  readonly entered?: Entered;
  readonly entry?: EventEntry;
  /** The last room that it was sent to. */
  readonly visited?: string;
}

/** Newest first. */
export const savedEvents = (): SavedEvent[] => load("events", []);

export const savedEvent = (id: string): SavedEvent | undefined =>
  savedEvents().find((event) => event.id === id);

export function saveEvent(change: SavedEvent): SavedEvent {
  const event = { ...savedEvent(change.id), ...change };
  save("events", [event, ...savedEvents().filter(({ id }) => id !== event.id)].slice(0, MAX_EVENTS));
  return event;
}

/** This browser's value for the boards of one round of a duplicate event. */
export interface SavedRound {
  readonly event: string;
  readonly round: number;
  readonly entrant: number;
  readonly value: string;
  readonly committed?: boolean;
  /** By hand, as first shown. The value is revealed only once these are here. */
  readonly promises?: readonly SignedPromise[];
}

/** Newest first. They are held in memory too, since storage may be full or switched off. */
let rounds: SavedRound[] = [];

export const savedRound = (event: string, round: number): SavedRound | undefined =>
  load("rounds", rounds).find((saved) => saved.event === event && saved.round === round);

export function saveRound(saved: SavedRound): SavedRound {
  const others = load("rounds", rounds).filter(
    ({ event, round }) => event !== saved.event || round !== saved.round,
  );
  rounds = [saved, ...others].slice(0, MAX_ROUNDS);
  save("rounds", rounds);
  return saved;
}
