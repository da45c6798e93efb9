import { XipaiError } from "../../shared/base/errors.ts";
import { at } from "../../shared/base/lists.ts";
import type { BotName } from "../../shared/bots/bots.ts";
import { PLAYERS, type Player } from "../../shared/game/match.ts";

export interface Occupant {
  readonly name: string;
  readonly bot?: BotName;
  /** Absent for a bot, and for a person who has left a game for good. */
  readonly tokenHash?: string;
}

const BOT_LABELS = ["Plum", "Orchid", "Bamboo", "Aster"];

/** Who sits where, who is connected, and who is host. */
export class Chairs {
  readonly #occupants: (Occupant | undefined)[] = PLAYERS.map(() => undefined);
  /** When each person was last connected. Absent while they are. */
  readonly #awaySince: (number | undefined)[] = PLAYERS.map(() => undefined);
  #host: Player | undefined;

  get host(): Player | undefined {
    return this.#host;
  }

  occupant(player: Player): Occupant | undefined {
    return this.#occupants[player];
  }

  /** The people who hold a seat, connected or not. */
  people(): Player[] {
    return PLAYERS.filter((player) => this.occupant(player)?.tokenHash !== undefined);
  }

  empty(): Player[] {
    return PLAYERS.filter((player) => !this.occupant(player));
  }

  awaySince(player: Player): number | undefined {
    return this.#awaySince[player];
  }

  isConnected(player: Player): boolean {
    return this.occupant(player)?.tokenHash !== undefined && this.#awaySince[player] === undefined;
  }

  anyoneConnected(): boolean {
    return PLAYERS.some((player) => this.isConnected(player));
  }

  holderOf(tokenHash: string): Player | undefined {
    return PLAYERS.find((player) => this.occupant(player)?.tokenHash === tokenHash);
  }

  seatPerson(name: string, tokenHash: string, now: number): Player {
    const [player] = this.empty();
    if (player === undefined) throw new XipaiError("seat-taken", "All four seats are taken.");
    this.#occupants[player] = { name, tokenHash };
    this.#awaySince[player] = now;
    this.#host ??= player;
    return player;
  }

  seatBot(player: Player, bot: BotName): void {
    if (this.occupant(player)) throw new XipaiError("seat-taken", "That seat is taken.");
    this.#occupants[player] = { name: at(BOT_LABELS, player), bot };
  }

  setAwaySince(player: Player, time: number | undefined): void {
    this.#awaySince[player] = time;
  }

  vacate(player: Player): void {
    this.#release(player, undefined);
  }

  /** The name stays for the record, and the stand-in plays on without waiting. */
  forfeit(player: Player): void {
    this.#release(player, { name: this.occupant(player)?.name ?? "" });
    this.#awaySince[player] = Number.NEGATIVE_INFINITY;
  }

  #release(player: Player, remaining: Occupant | undefined): void {
    this.#occupants[player] = remaining;
    this.#awaySince[player] = undefined;
    if (this.#host !== player) return;
    const people = this.people();
    this.#host = people.find((other) => this.isConnected(other)) ?? people[0];
  }
}
