import { XipaiError } from "../../shared/base/errors.ts";
import { type BotName, botLabel } from "../../shared/bots/names.ts";
import type { Participant } from "../../shared/game/hand.ts";
import { PLAYERS, type Player } from "../../shared/game/match.ts";

export interface Occupant {
  readonly name: string;
  readonly bot?: BotName;
  /** Absent for a bot, and for a person who has left in the middle of a hand. */
  readonly tokenHash?: string;
  readonly ready?: boolean;
}

export interface SavedChairs {
  readonly occupants: readonly (Occupant | null)[];
  readonly host?: Player;
}

/** Who sits where, who is connected, and who is host. */
export class Chairs {
  readonly #occupants: (Occupant | null)[];
  /** When each person was last connected. Absent while they are. */
  readonly #awaySince: (number | undefined)[];
  #host: Player | undefined;

  /** Everyone starts out away. */
  constructor(now: number, saved?: SavedChairs) {
    this.#occupants = PLAYERS.map((player) => saved?.occupants[player] ?? null);
    this.#awaySince = PLAYERS.map(() => now);
    this.#host = saved?.host;
  }

  save(): SavedChairs {
    return { occupants: [...this.#occupants], host: this.#host };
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

  isPerson(player: Player): boolean {
    return this.occupant(player)?.tokenHash !== undefined;
  }

  /** The people who hold a seat, connected or not. */
  people(): Player[] {
    return PLAYERS.filter((player) => this.isPerson(player));
  }

  empty(): Player[] {
    return PLAYERS.filter((player) => !this.occupant(player));
  }

  /** Nobody is waited for in the chair of a bot, or of someone who has left. */
  awaySince(player: Player): number | undefined {
    return this.isPerson(player) ? this.#awaySince[player] : Number.NEGATIVE_INFINITY;
  }

  isConnected(player: Player): boolean {
    return this.awaySince(player) === undefined;
  }

  connected(): Player[] {
    return PLAYERS.filter((player) => this.isConnected(player));
  }

  anyoneConnected(): boolean {
    return this.connected().length > 0;
  }

  holderOf(tokenHash: string): Player | undefined {
    return PLAYERS.find((player) => this.occupant(player)?.tokenHash === tokenHash);
  }

  /** In the first empty chair or, failing that and if allowed, in a bot's. */
  seatPerson(
    person: Required<Pick<Occupant, "name" | "tokenHash">>,
    now: number,
    displaceBot: boolean,
  ): Player {
    const player = this.empty()[0] ?? PLAYERS.find((other) => displaceBot && !this.isPerson(other));
    if (player === undefined) throw new XipaiError("seat-taken", "All four seats are taken.");
    this.#occupants[player] = person;
    this.#awaySince[player] = now;
    this.#host ??= player;
    return player;
  }

  seatBot(player: Player, bot: BotName): void {
    if (this.occupant(player)) throw new XipaiError("seat-taken", "That seat is taken.");
    this.#occupants[player] = { name: botLabel(player), bot };
  }

  setAwaySince(player: Player, time: number | undefined): void {
    this.#awaySince[player] = time;
  }

  setReady(player: Player, ready: boolean): void {
    const occupant = this.occupant(player);
    if (occupant) this.#occupants[player] = { ...occupant, ready };
  }

  clearReady(): void {
    for (const player of this.people()) this.setReady(player, false);
  }

  /** In a game the name stays, for the stand-in to play under, until `fillWithBots`. */
  release(player: Player, inGame: boolean): void {
    const name = this.occupant(player)?.name ?? "";
    this.#occupants[player] = inGame ? { name } : null;
    if (this.#host === player) this.passHostOn();
  }

  fillWithBots(bot: BotName): void {
    for (const player of PLAYERS) {
      if (this.isPerson(player) || this.occupant(player)?.bot) continue;
      this.#occupants[player] = null;
      this.seatBot(player, bot);
    }
  }

  passHostOn(): void {
    const people = this.people();
    this.#host = people.find((other) => this.isConnected(other)) ?? people[0];
  }
}
