import { XipaiError } from "../../shared/base/errors.ts";
import { parseWith } from "../../shared/base/parse.ts";
import { PLAYERS, type Player } from "../../shared/game/match.ts";
import type { CreateRoom } from "../../shared/protocol/api.ts";
import type { Intent, Prompt } from "../../shared/protocol/messages.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import { settingsSchema } from "../../shared/protocol/settings.ts";
import type { TableView } from "../../shared/protocol/table-view.ts";
import { type Clock, Countdown, TableClock } from "../base/clock.ts";
import { digest, type Entropy, unguessable } from "../base/secrets.ts";
import type { Bots } from "../bots/at-tables.ts";
import { Chairs } from "./chairs.ts";
import {
  type Booking,
  type JournalEntry,
  type SavedTable,
  SNAPSHOT_VERSION,
  type Snapshot,
} from "./journal-entry.ts";
import { type GameContext, LiveGame } from "./live-game.ts";
import { Prompter } from "./prompter.ts";
import type { Timeouts } from "./timeouts.ts";

export interface TableServices {
  readonly clock: Clock;
  readonly timeouts: Timeouts;
  readonly entropy: Entropy;
  readonly bots: Bots;
}

export interface TableListener {
  /** Comes before the `changed` that shows its effect, and must be stored before anyone sees that. */
  write(entry: JournalEntry): void;
  /** Views or prompts may have changed. */
  changed(): void;
  /** The table has stopped for good: it was empty for too long or, with an error, it failed. */
  closed(error?: unknown): void;
}

export type SeatedIntent = Exclude<Intent, { type: "sit" | "emote" }>;
type Pause = NonNullable<TableView["paused"]>;

export function newSnapshot({ name, settings, against }: CreateRoom, tokenHash: string): Snapshot {
  const chairs = new Chairs(0);
  chairs.seatPerson({ name, tokenHash }, 0, false);
  if (against) chairs.fillWithBots(against);
  return {
    version: SNAPSHOT_VERSION,
    settings,
    chairs: chairs.save(),
    startsOnArrival: against !== undefined,
    paused: false,
  };
}

/** Everything that a room does, apart from its sockets and its storage. */
export class Table {
  readonly #services: TableServices;
  readonly #listener: TableListener;
  /** Play runs on one clock, which pauses; waiting for people runs on another, which does not. */
  readonly #playClock: TableClock;
  readonly #roomClock: TableClock;
  readonly #countdowns: Record<"close" | "newHost" | "unpause" | "restart" | "rematch" | "deal", Countdown>;
  readonly #chairs: Chairs;
  readonly #prompter: Prompter;
  readonly #pauses = new Set<Pause>();
  readonly #booking: Booking | undefined;
  #settings: Settings;
  #game: LiveGame | undefined;
  #startsOnArrival: boolean;
  #stopped = false;

  constructor({ snapshot, record, epoch }: SavedTable, services: TableServices, listener: TableListener) {
    this.#services = services;
    this.#listener = listener;
    this.#settings = snapshot.settings;
    this.#booking = snapshot.booking;
    this.#startsOnArrival = snapshot.startsOnArrival;
    this.#playClock = new TableClock(services.clock, (error) => this.close(error));
    this.#roomClock = new TableClock(services.clock, (error) => this.close(error));
    this.#chairs = new Chairs(this.#playClock.now(), snapshot.chairs);
    this.#prompter = new Prompter(this.#playClock, (player) => this.#givesUpAt(player), epoch);
    const countdown = (run: () => void): Countdown => new Countdown(this.#roomClock, run);
    this.#countdowns = {
      close: countdown(() => this.close()),
      newHost: countdown(() => this.#change(() => this.#chairs.passHostOn())),
      unpause: countdown(() => this.#change(() => this.#setPause("players", false))),
      restart: countdown(() => this.#change(() => this.#setPause("restart", false))),
      rematch: countdown(() => this.#peopleChanged()),
      deal: countdown(() => this.#change(() => this.#game || this.#start())),
    };
    if (record) this.#game = new LiveGame(this.#gameContext(), record, snapshot.game?.hand);
    this.#setPause("players", snapshot.paused);
    this.#setPause("restart", this.#phase === "playing" && this.#chairs.people().length > 0);
  }

  /** Takes up play where the snapshot left it. */
  open(): void {
    this.#game?.resume();
    this.#changed();
  }

  /** The whole table, with each player's own tiles under `own`, which must go to that player alone. */
  view(): TableView {
    return {
      phase: this.#phase,
      paused: [...this.#pauses].at(-1),
      settings: this.#settings,
      host: this.#chairs.host,
      players: PLAYERS.map((player) => {
        const { name, bot, ready = false } = this.#chairs.occupant(player) ?? {};
        const connected = this.#chairs.isConnected(player);
        return {
          name,
          bot,
          ready,
          connected,
          open: !this.#booking && !this.#chairs.isPerson(player),
          score: this.#game?.scores[player] ?? 0,
          own: this.#game?.ownView(player),
        };
      }),
      game: this.#game?.view(),
      event: this.#booking?.place,
    };
  }

  /** A pause takes prompts away. They come back after it, with the time that was left. */
  promptFor(player: Player): Prompt | undefined {
    return this.#pauses.size > 0 ? undefined : this.#prompter.promptFor(player);
  }

  /** Whoever watched a board could tell another table what is in it. */
  get mayBeWatched(): boolean {
    return !this.#booking?.boards;
  }

  holderOf(token: string): Player | undefined {
    return this.#chairs.holderOf(digest(token));
  }

  /** An empty seat before the game, or a bot's between hands. Its holder is away until `setConnected`. */
  sit(name: string): string {
    this.#refuseInEvent();
    if (this.#stopped || this.#pauses.has("storage")) throw new XipaiError("paused", "The table is paused.");
    if (this.#game?.handInPlay)
      throw new XipaiError("wrong-phase", "A seat can be taken only between hands.");
    const token = unguessable(this.#services.entropy);
    this.#change(() =>
      this.#chairs.seatPerson(
        { name, tokenHash: digest(token) },
        this.#playClock.now(),
        this.#game !== undefined,
      ),
    );
    this.#game?.startResultClock();
    this.#changed();
    return token;
  }

  setConnected(player: Player, connected: boolean): void {
    if (this.#stopped) return;
    this.#chairs.setAwaySince(player, connected ? undefined : this.#playClock.now());
    const allHere = this.#chairs.people().every((person) => this.#chairs.isConnected(person));
    if (allHere) this.#setPause("restart", false);
    if (this.#booking ? allHere && !this.#game : connected && this.#startsOnArrival) this.#start();
    this.#peopleChanged();
  }

  /** While the journal cannot be written, nothing may happen. */
  setStalled(stalled: boolean): void {
    this.#setPause("storage", stalled);
    if (stalled) this.#changed();
    else this.#peopleChanged();
  }

  /** Throws a XipaiError, and changes nothing, if the player may not do that now. */
  handle(player: Player, intent: SeatedIntent): void {
    // A contribution that crosses a pause is still taken, since a client will not reveal twice.
    const contributes = intent.type === "commit" || intent.type === "reveal";
    const waits = "prompt" in intent ? !contributes && this.#pauses.size > 0 : this.#pauses.has("storage");
    if (waits || this.#stopped) throw new XipaiError("paused", "The table is paused.");
    if ("prompt" in intent) this.#prompter.answer(player, intent.prompt, intent);
    else this.#change(() => this.#command(player, intent));
  }

  /** Stops without ending anything, so that the journal can be taken up again. */
  suspend(): void {
    this.#stopped = true;
    this.#playClock.setHeld(true);
    this.#roomClock.setHeld(true);
  }

  close(error?: unknown): void {
    if (this.#stopped) return;
    this.suspend();
    let failure = error;
    try {
      this.#game?.abandon();
    } catch (another) {
      failure ??= another;
    }
    this.#listener.write({ type: "closed" });
    this.#listener.closed(failure);
  }

  get #phase(): TableView["phase"] {
    if (!this.#game) return "waiting";
    return this.#game.finished ? "finished" : "playing";
  }

  #command(player: Player, intent: Exclude<SeatedIntent, { prompt: number }>): void {
    const chairs = this.#chairs;
    this.#refuseInEvent();
    if (!["leave", "ready", "pause"].includes(intent.type) && player !== chairs.host) {
      throw new XipaiError("not-host", "Only the host can do that.");
    }
    switch (intent.type) {
      case "leave":
        chairs.release(player, this.#game !== undefined);
        break;
      case "ready":
        refuseUnless(this.#phase !== "playing", "The game has already begun.");
        chairs.setReady(player, intent.ready);
        break;
      case "pause":
        refuseUnless(
          this.#phase === "playing" && this.#settings.visibility === "private",
          "Only a private game can pause.",
        );
        this.#setPause("players", intent.paused);
        break;
      case "set-shuffle":
        this.#settings = parseWith(settingsSchema, { ...this.#settings, shuffle: intent.shuffle });
        // Whoever said "ready" did not say it of this shuffle.
        chairs.clearReady();
        break;
      case "set-hints":
        this.#settings = { ...this.#settings, hints: intent.hints };
        break;
      case "add-bot":
        refuseUnless(!this.#game, "The game has already begun.");
        chairs.seatBot(intent.player, intent.bot);
        break;
      case "remove":
        refuseUnless(
          this.#mayRemove(intent.player),
          "In a game, only someone who is away can be removed, unless it is private.",
        );
        chairs.release(intent.player, this.#game !== undefined);
        break;
      case "start":
        refuseUnless(!this.#game, "The game has already begun.");
        refuseUnless(chairs.empty().length === 0, "Four players are needed. Invite someone, or add a bot.");
        refuseUnless(this.#allReady(player), "Not everyone is ready.");
        this.#start();
        break;
    }
  }

  #refuseInEvent(): void {
    if (this.#booking) throw new XipaiError("forbidden", "The event sets this table's seats and rules.");
  }

  #isTimed(): boolean {
    return this.#booking?.timed || this.#chairs.people().length > 1;
  }

  #mayRemove(player: Player): boolean {
    if (!this.#game) return true;
    return (
      this.#chairs.isPerson(player) &&
      (this.#settings.visibility === "private" || !this.#chairs.isConnected(player))
    );
  }

  #allReady(except: Player): boolean {
    return this.#chairs.people().every((player) => player === except || this.#chairs.occupant(player)?.ready);
  }

  /** Someone who has wandered off does not hold up a rematch. They keep their seat, and can come back to it. */
  #allPresentReady(): boolean {
    const present = PLAYERS.filter((player) => this.#givesUpAt(player) > this.#playClock.now());
    return this.#chairs.anyoneConnected() && present.every((player) => this.#chairs.occupant(player)?.ready);
  }

  #start(): void {
    this.#startsOnArrival = false;
    this.#chairs.clearReady();
    this.#game = LiveGame.begin(this.#gameContext());
    this.#game.continueIfReady();
  }

  #gameContext(): GameContext {
    return {
      ...this.#services,
      clock: this.#playClock,
      chairs: this.#chairs,
      prompter: this.#prompter,
      settings: () => this.#settings,
      booking: this.#booking,
      isTimed: () => this.#isTimed(),
      write: (entry) => this.#listener.write(entry),
      save: () => this.#save(),
      changed: () => this.#changed(),
      today: () => new Date(this.#services.clock.now()),
    };
  }

  #setPause(reason: Pause, paused: boolean): void {
    if (paused) this.#pauses.add(reason);
    else this.#pauses.delete(reason);
    this.#playClock.setHeld(this.#stopped || this.#pauses.size > 0);
  }

  #givesUpAt(player: Player): number {
    const { reconnectGrace, soloReconnectGrace } = this.#services.timeouts;
    const grace = this.#isTimed() ? reconnectGrace : soloReconnectGrace;
    return (this.#chairs.awaySince(player) ?? Number.POSITIVE_INFINITY) + grace;
  }

  /** Makes a change that must outlive the process. */
  #change(change: () => void): void {
    change();
    this.#save();
    this.#peopleChanged();
  }

  #save(): void {
    const state = {
      settings: this.#settings,
      startsOnArrival: this.#startsOnArrival,
      booking: this.#booking,
      paused: this.#pauses.has("players"),
    };
    const snapshot: Snapshot = {
      version: SNAPSHOT_VERSION,
      ...state,
      chairs: this.#chairs.save(),
      game: this.#game?.save(),
    };
    this.#listener.write({ type: "snapshot", snapshot });
  }

  #peopleChanged(): void {
    for (const player of PLAYERS) this.#prompter.reschedule(player);
    if (this.#phase === "finished" && this.#allPresentReady()) this.#start();
    else if (this.#pauses.size === 0) this.#game?.continueIfReady();
    this.#changed();
  }

  #changed(): void {
    if (this.#stopped) return;
    const { emptyRoom, absentHost, eventArrival, restartGrace, reconnectGrace } = this.#services.timeouts;
    const { close, deal, newHost, unpause, restart, rematch } = this.#countdowns;
    const { host } = this.#chairs;
    const empty = !this.#chairs.anyoneConnected();
    if (this.#booking) {
      close.keepRunning(empty && this.#phase === "finished", reconnectGrace);
      deal.keepRunning(!this.#game, this.#chairs.people().length > 0 ? eventArrival : 0);
    } else {
      // A hand that has been promised is always played out, so that its wall reaches the log.
      close.keepRunning(empty && !this.#game?.handInPlay, host === undefined ? 0 : emptyRoom);
    }
    unpause.keepRunning(empty && this.#pauses.has("players"), emptyRoom);
    newHost.keepRunning(!empty && host !== undefined && !this.#chairs.isConnected(host), absentHost);
    restart.keepRunning(this.#pauses.has("restart"), restartGrace);
    rematch.keepRunning(
      this.#phase === "finished" && PLAYERS.some((player) => this.#chairs.occupant(player)?.ready),
      reconnectGrace / 3,
    );
    this.#listener.changed();
  }
}

function refuseUnless(allowed: boolean, reason: string): void {
  if (!allowed) throw new XipaiError("wrong-phase", reason);
}
