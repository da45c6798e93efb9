import { XipaiError } from "../../shared/base/errors.ts";
import { PLAYERS, type Player } from "../../shared/game/match.ts";
import type { CreateRoom } from "../../shared/protocol/api.ts";
import type { Intent, Prompt } from "../../shared/protocol/messages.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { TableView } from "../../shared/protocol/table-view.ts";
import { digest, type Entropy, unguessable } from "../secrets.ts";
import { Chairs } from "./chairs.ts";
import { type Cancel, type Clock, TableClock } from "./clock.ts";
import { type GameLog, LiveGame } from "./live-game.ts";
import type { Pace } from "./pace.ts";
import { Prompter } from "./prompter.ts";

export interface TableServices {
  readonly clock: Clock;
  readonly pace: Pace;
  readonly entropy: Entropy;
  readonly log: GameLog;
}

export interface TableListener {
  /** Views or prompts may have changed. */
  changed(): void;
  /** The table has stopped for good: it was empty for too long or, with an error, it failed. */
  closed(error?: unknown): void;
}

export type NewTable = CreateRoom & { readonly tokenHash: string };
export type SeatedIntent = Exclude<Intent, { type: "sit" }>;

/** Everything that a room does, apart from its sockets. */
export class Table {
  readonly #services: TableServices;
  readonly #listener: TableListener;
  readonly #clock: TableClock;
  readonly #chairs = new Chairs();
  readonly #prompter: Prompter;
  #settings: Settings;
  #game: LiveGame | undefined;
  #startsOnArrival: boolean;
  #cancelClosing: Cancel | undefined;
  #closed = false;

  constructor(
    { name, settings, against, tokenHash }: NewTable,
    services: TableServices,
    listener: TableListener,
  ) {
    this.#services = services;
    this.#listener = listener;
    this.#settings = settings;
    this.#clock = new TableClock(services.clock, (error) => this.close(error));
    this.#prompter = new Prompter(this.#clock, (player) => this.#givesUpAt(player));
    this.#chairs.seatPerson(name, tokenHash, this.#clock.now());
    this.#startsOnArrival = against !== undefined;
    if (against) for (const player of this.#chairs.empty()) this.#chairs.seatBot(player, against);
    this.#closeWhenEmpty();
  }

  /** The whole table, with each player's own tiles under `own`, which must go to that player alone. */
  view(): TableView {
    const scores = this.#game?.scores();
    return {
      phase: this.#phase,
      settings: this.#settings,
      host: this.#chairs.host,
      players: PLAYERS.map((player) => ({
        name: this.#chairs.occupant(player)?.name,
        bot: this.#chairs.occupant(player)?.bot,
        connected: this.#chairs.isConnected(player),
        score: scores?.[player] ?? 0,
        own: this.#game?.ownView(player),
      })),
      game: this.#game?.view(),
    };
  }

  promptFor(player: Player): Prompt | undefined {
    return this.#prompter.promptFor(player);
  }

  holderOf(token: string): Player | undefined {
    return this.#chairs.holderOf(digest(token));
  }

  /** Gives out the first empty seat. Its holder is away until `setConnected`. */
  sit(name: string): { player: Player; token: string } {
    this.#requirePhase("waiting");
    const token = unguessable(this.#services.entropy);
    return { player: this.#chairs.seatPerson(name, digest(token), this.#clock.now()), token };
  }

  setConnected(player: Player, connected: boolean): void {
    this.#chairs.setAwaySince(player, connected ? undefined : this.#clock.now());
    if (connected && this.#startsOnArrival) this.#start();
    this.#presenceChanged();
  }

  /** Throws a XipaiError, and changes nothing, if the player may not do that now. */
  handle(player: Player, intent: SeatedIntent): void {
    if ("prompt" in intent) {
      this.#prompter.answer(player, intent.prompt, intent);
      return;
    }
    if (intent.type !== "leave" && player !== this.#chairs.host) {
      throw new XipaiError("not-host", "Only the host can do that.");
    }
    switch (intent.type) {
      case "leave":
        if (this.#game) this.#chairs.forfeit(player);
        else this.#chairs.vacate(player);
        break;
      case "set-shuffle":
        this.#settings = { ...this.#settings, shuffle: intent.shuffle };
        break;
      case "add-bot":
        this.#requirePhase("waiting");
        this.#chairs.seatBot(intent.player, intent.bot);
        break;
      case "remove":
        this.#requirePhase("waiting");
        this.#chairs.vacate(intent.player);
        break;
      case "start":
        this.#start();
        break;
    }
    this.#presenceChanged();
  }

  close(error?: unknown): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#clock.stop();
    this.#game?.abandon();
    this.#listener.closed(error);
  }

  get #phase(): TableView["phase"] {
    if (!this.#game) return "waiting";
    return this.#game.finished ? "finished" : "playing";
  }

  #requirePhase(phase: TableView["phase"]): void {
    if (this.#phase !== phase) throw new XipaiError("wrong-phase", "The game has already begun.");
  }

  #start(): void {
    this.#requirePhase("waiting");
    if (this.#chairs.empty().length > 0) {
      throw new XipaiError("wrong-phase", "Four players are needed. Invite someone, or add a bot.");
    }
    this.#startsOnArrival = false;
    this.#game = new LiveGame({
      ...this.#services,
      clock: this.#clock,
      chairs: this.#chairs,
      prompter: this.#prompter,
      settings: () => this.#settings,
      changed: () => this.#changed(),
    });
    this.#game.start();
  }

  #givesUpAt(player: Player): number {
    if (this.#chairs.occupant(player)?.bot) return Number.NEGATIVE_INFINITY;
    const { reconnectGrace, soloReconnectGrace } = this.#services.pace;
    const grace = this.#chairs.people().length > 1 ? reconnectGrace : soloReconnectGrace;
    return (this.#chairs.awaySince(player) ?? Number.POSITIVE_INFINITY) + grace;
  }

  #presenceChanged(): void {
    for (const player of PLAYERS) this.#prompter.reschedule(player);
    this.#game?.continueIfReady();
    this.#changed();
  }

  #changed(): void {
    if (this.#closed) return;
    this.#closeWhenEmpty();
    this.#listener.changed();
  }

  /** A hand that has been dealt is always played out, so that its wall reaches the log. */
  #closeWhenEmpty(): void {
    if (this.#chairs.anyoneConnected() || this.#game?.handInPlay) {
      this.#cancelClosing?.();
      this.#cancelClosing = undefined;
      return;
    }
    const wait = this.#chairs.people().length > 0 ? this.#services.pace.emptyRoom : 0;
    this.#cancelClosing ??= this.#clock.after(wait, () => this.close());
  }
}
