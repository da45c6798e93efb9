import { type BotName, botLabel } from "../../shared/bots/names.ts";
import type { Participant } from "../../shared/game/hand.ts";
import { PLAYERS, type Player } from "../../shared/game/match.ts";
import { ERASED_NAME } from "../../shared/protocol/constants.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { ChairView } from "../../shared/protocol/table-view.ts";
import type { Credentials } from "../base/caller.ts";
import { digest } from "../base/secrets.ts";
import { isRenamed, type Renaming } from "./renaming.ts";

const REMOVALS_KEPT = 16;
/** The hash of no token. */
export const NO_TOKEN = "none";

export interface Occupant {
  readonly name: string;
  readonly bot?: BotName;
  /** Absent for a bot, and for a person who has left in the middle of a hand. */
  readonly tokenHash?: string;
  /** Absent for a guest. It stays for as long as the name does. */
  readonly person?: string;
  /** An event has seated them, and they have not yet been here. */
  readonly awaited?: boolean;
  readonly ready?: boolean;
  /** Of a person who is gone: it was not by their own choice. */
  readonly removed?: boolean;
}

/** One holder's stay in one chair. */
export interface Seat {
  readonly player: Player;
  readonly tokenHash: string;
}

export interface SavedChairs {
  readonly occupants: readonly (Occupant | null)[];
  readonly host?: Player;
  /** Of the last few people whom the host removed, so that they can be told. */
  readonly removedHashes?: readonly string[];
  /** The last few people who gave up a seat, whose names may be in its chat. */
  readonly formerPeople?: readonly string[];
  /** By player: the order by which an event last changed that seat, or 0. */
  readonly lastOrders?: readonly number[];
}

/** Who sits where, who is connected, and who is host. */
export class Chairs {
  readonly #occupants: (Occupant | null)[];
  /** When each person was last connected. Absent while they are. */
  readonly #awaySince: (number | undefined)[];
  /** Who has been here since their clock last ran out. */
  readonly #expected = new Set<Player>();
  #host: Player | undefined;
  #removedHashes: readonly string[];
  #formerPeople: readonly string[];
  #lastOrders: readonly number[] | undefined;

  /** Everyone starts out away. */
  constructor(now: number, saved?: SavedChairs) {
    this.#occupants = PLAYERS.map((player) => saved?.occupants[player] ?? null);
    this.#awaySince = PLAYERS.map(() => now);
    this.#host = saved?.host;
    this.#removedHashes = saved?.removedHashes ?? [];
    this.#formerPeople = saved?.formerPeople ?? [];
    this.#lastOrders = saved?.lastOrders;
  }

  save(): SavedChairs {
    return {
      occupants: [...this.#occupants],
      host: this.#host,
      removedHashes: this.#removedHashes,
      formerPeople: this.#formerPeople,
      lastOrders: this.#lastOrders,
    };
  }

  get host(): Player | undefined {
    return this.#host;
  }

  occupant(player: Player): Occupant | undefined {
    return this.#occupants[player] ?? undefined;
  }

  forRecord(): Participant[] {
    return PLAYERS.map((player) => {
      const { name = "", bot } = this.occupant(player) ?? {};
      return bot ? { name, bot } : { name };
    });
  }

  isHeld(player: Player): boolean {
    return this.occupant(player)?.tokenHash !== undefined;
  }

  gone(player: Player): ChairView["gone"] {
    const occupant = this.occupant(player);
    if (!occupant || occupant.bot || this.isHeld(player)) return undefined;
    return occupant.removed ? "removed" : "left";
  }

  holds({ player, tokenHash }: Seat): boolean {
    return this.occupant(player)?.tokenHash === tokenHash;
  }

  wasRemoved(tokenHash: string): boolean {
    return this.#removedHashes.includes(tokenHash);
  }

  /** The people who hold a seat, connected or not. */
  holders(): Player[] {
    return PLAYERS.filter((player) => this.isHeld(player));
  }

  empty(): Player[] {
    return PLAYERS.filter((player) => !this.occupant(player));
  }

  /** Nobody is waited for in the chair of a bot, or of someone who has left. */
  awaySince(player: Player): number | undefined {
    return this.isHeld(player) ? this.#awaySince[player] : Number.NEGATIVE_INFINITY;
  }

  isConnected(player: Player): boolean {
    return this.awaySince(player) === undefined;
  }

  connected(): Player[] {
    return PLAYERS.filter((player) => this.isConnected(player));
  }

  everyoneConnected(): boolean {
    return this.holders().every((player) => this.isConnected(player));
  }

  anyoneConnected(): boolean {
    return this.connected().length > 0;
  }

  /** A person's own seat, whatever token they show. Failing that the token's, unless another person holds that. */
  seatFor({ token, person }: Credentials): Seat | undefined {
    const seats = PLAYERS.flatMap((player) => {
      const { tokenHash, person: holder } = this.occupant(player) ?? {};
      return tokenHash ? [{ player, tokenHash, holder }] : [];
    });
    const shown = token === undefined ? undefined : digest(token);
    return (
      seats.find(({ holder }) => person && holder === person) ??
      seats.find(({ tokenHash, holder }) => tokenHash === shown && !(person && holder))
    );
  }

  setPerson(player: Player, person: string): void {
    this.#amend(player, { person });
  }

  /** Whether it knew of them. With `keepsSeat` their seat stays held, though nobody can come back to it. */
  erase(person: string, { inGame, keepsSeat }: { inGame: boolean; keepsSeat: boolean }): boolean {
    const players = PLAYERS.filter((player) => this.occupant(player)?.person === person);
    const knew = players.length > 0 || this.#formerPeople.includes(person);
    for (const player of players) {
      this.release(player, inGame);
      if (inGame || keepsSeat)
        this.#occupants[player] = { name: ERASED_NAME, ...(keepsSeat && { tokenHash: NO_TOKEN }) };
      this.#awaySince[player] = Number.NEGATIVE_INFINITY;
    }
    this.#formerPeople = this.#formerPeople.filter((other) => other !== person);
    return knew;
  }

  /** Whether anyone had the old name. */
  rename(renaming: Renaming): boolean {
    const players = PLAYERS.filter((player) => {
      const occupant = this.occupant(player);
      return occupant && isRenamed(renaming, occupant);
    });
    for (const player of players) this.#amend(player, { name: renaming.to });
    return players.length > 0;
  }

  /** In the first empty chair or, failing that and if allowed, in a bot's. */
  seatPerson(newcomer: Occupant & { tokenHash: string }, now: number, displaceBot: boolean): Player {
    if (this.seatFor({ person: newcomer.person })) throw refusal("seat-taken", "already-seated");
    const player = this.empty()[0] ?? PLAYERS.find((other) => displaceBot && !this.isHeld(other));
    if (player === undefined) throw refusal("seat-taken", "table-full");
    this.#occupants[player] = newcomer;
    this.#awaySince[player] = now;
    this.#host ??= player;
    return player;
  }

  seatBot(player: Player, bot: BotName): void {
    if (this.occupant(player)) throw refusal("seat-taken", "seat-occupied");
    this.#occupants[player] = { name: botLabel(player), bot };
  }

  lastOrder(player: Player): number {
    return this.#lastOrders?.[player] ?? 0;
  }

  substitute(player: Player, newcomer: Occupant, order: number, now: number): void {
    this.release(player, false, true);
    this.#occupants[player] = newcomer;
    this.#awaySince[player] = now;
    this.#lastOrders = PLAYERS.map((other) => (other === player ? order : this.lastOrder(other)));
  }

  setAwaySince(player: Player, time: number | undefined): void {
    this.#awaySince[player] = time;
    if (time !== undefined) return;
    this.#expected.add(player);
    this.#amend(player, { awaited: undefined });
  }

  /** Someone who drops out is waited for until one clock has run out on them, and then no more until they are back. */
  isExpected(player: Player): boolean {
    return this.#expected.has(player);
  }

  clockRanOut(player: Player): void {
    if (!this.isConnected(player)) this.#expected.delete(player);
  }

  setReady(player: Player, ready: boolean): void {
    this.#amend(player, { ready });
  }

  clearReady(): void {
    for (const player of this.holders()) this.setReady(player, false);
  }

  /** In a game the name stays, for the stand-in to play under, until `fillWithBots`. */
  release(player: Player, inGame: boolean, removed = false): void {
    const { name = "", tokenHash, person } = this.occupant(player) ?? {};
    this.#occupants[player] = inGame ? { name, person, removed } : null;
    this.#expected.delete(player);
    if (person) this.#formerPeople = [...this.#formerPeople, person].slice(-REMOVALS_KEPT);
    if (removed && tokenHash) this.#removedHashes = [...this.#removedHashes, tokenHash].slice(-REMOVALS_KEPT);
    if (this.#host === player) this.passHostOn();
  }

  fillWithBots(bot: BotName): void {
    for (const player of PLAYERS) {
      if (this.isHeld(player) || this.occupant(player)?.bot) continue;
      this.#occupants[player] = null;
      this.seatBot(player, bot);
    }
  }

  passHostOn(): void {
    const people = this.holders();
    this.#host = people.find((other) => this.isConnected(other)) ?? people[0];
  }

  #amend(player: Player, change: Partial<Occupant>): void {
    const occupant = this.occupant(player);
    if (occupant) this.#occupants[player] = { ...occupant, ...change };
  }
}
