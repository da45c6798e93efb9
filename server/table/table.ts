import type { BotName } from "../../shared/bots/names.ts";
import type { Thinker } from "../../shared/bots/policy.ts";
import type { HandEvent } from "../../shared/game/hand-events.ts";
import { PLAYERS, type Player } from "../../shared/game/match.ts";
import type { Signer } from "../../shared/proof/signature.ts";
import type { CreateRoom } from "../../shared/protocol/api.ts";
import type { Ask, Intent, PlayedMove, Prompt } from "../../shared/protocol/messages.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { TableView } from "../../shared/protocol/table-view.ts";
import { type Clock, Countdown, TableClock } from "../base/clock.ts";
import { digest, type Entropy, unguessable } from "../base/secrets.ts";
import { Chairs } from "./chairs.ts";
import { type Command, runCommand } from "./commands.ts";
import { DealViewers } from "./deal-viewers.ts";
import { type JournalEntry, type SavedTable, SNAPSHOT_VERSION, type Snapshot } from "./journal-entry.ts";
import { type GameContext, LiveGame } from "./live-game.ts";
import { Prompter } from "./prompter.ts";
import { OPEN_TERMS, type TableTerms } from "./terms.ts";
import type { Timeouts } from "./timeouts.ts";

export interface TableServices {
  readonly clock: Clock;
  readonly timeouts: Timeouts;
  readonly entropy: Entropy;
  readonly signer: Signer;
  readonly bots: (bot: BotName) => Thinker;
}

export interface TableListener {
  /** Comes before the `changed` that shows its effect, and must be stored before anyone sees that. */
  write(entry: JournalEntry): void;
  /** Likewise. The events hold every seat's secrets, until `eventFor` has filtered them. */
  happened(events: readonly HandEvent[], handNumber: number): void;
  botFailed(reason: string): void;
  /** Views or prompts may have changed. */
  changed(): void;
  /** The table has stopped for good: it was empty for too long or, with an error, it failed. */
  closed(error?: unknown): void;
}

export type SeatedIntent = Command | Extract<Intent, { prompt: number }>;
type CountdownName =
  "close" | "deserted" | "newHost" | "unpause" | "restart" | "rematch" | "deal" | "unattended";
type Pause = NonNullable<TableView["paused"]>;

export function newSnapshot({ name, settings, against }: CreateRoom, tokenHash: string): Snapshot {
  const chairs = new Chairs(0);
  chairs.seatPerson({ name, tokenHash }, 0, false);
  if (against) chairs.fillWithBots(against);
  return {
    version: SNAPSHOT_VERSION,
    settings,
    chairs: chairs.save(),
    terms: { ...OPEN_TERMS, start: against ? "first-arrival" : "host" },
    paused: false,
  };
}

/** Everything that a room does, apart from its sockets and its storage. */
export class Table {
  readonly terms: TableTerms;
  readonly #services: TableServices;
  readonly #listener: TableListener;
  /** Play runs on one clock, which pauses; waiting for people runs on another, which does not. */
  readonly #playClock: TableClock;
  readonly #roomClock: TableClock;
  readonly #countdowns: Record<CountdownName, Countdown>;
  readonly #chairs: Chairs;
  readonly #prompter: Prompter;
  readonly #dealViewers = new DealViewers();
  readonly #pauses = new Set<Pause>();
  #settings: Settings;
  #game: LiveGame | undefined;
  #attended: boolean;
  #rematchAskedAt: number | undefined;
  #stopped = false;

  constructor({ snapshot, record, epoch }: SavedTable, services: TableServices, listener: TableListener) {
    this.#services = services;
    this.#listener = listener;
    this.#settings = snapshot.settings;
    this.terms = snapshot.terms;
    this.#attended = snapshot.attended ?? false;
    this.#playClock = new TableClock(services.clock, (error) => this.close(error));
    this.#roomClock = new TableClock(services.clock, (error) => this.close(error));
    this.#chairs = new Chairs(this.#playClock.now(), snapshot.chairs);
    this.#prompter = new Prompter(this.#playClock, (player, ask) => this.#givesUpAt(player, ask), epoch);
    const countdown = (run: () => void): Countdown => new Countdown(this.#roomClock, run);
    this.#countdowns = {
      close: countdown(() => this.close()),
      deserted: countdown(() => this.close()),
      newHost: countdown(() => this.#applyAndSave(() => this.#chairs.passHostOn())),
      unpause: countdown(() => this.#applyAndSave(() => this.#setPause("players", false))),
      restart: countdown(() => this.#applyAndSave(() => this.#setPause("restart", false))),
      rematch: countdown(() => this.#reactToPeople()),
      deal: countdown(() => this.#applyAndSave(() => this.#game || this.#start())),
      unattended: countdown(() => this.#setAttended(false)),
    };
    if (record) this.#game = new LiveGame(this.#gameContext(), record, snapshot.game?.hand);
    this.#setPause("players", snapshot.paused);
    this.#setPause("restart", this.#phase === "playing" && this.#chairs.people().length > 0);
  }

  /** Takes up play where the snapshot left it. */
  open(): void {
    this.#game?.resume();
    this.#announce();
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
          open: this.terms.seating === "open" && !this.#chairs.isPerson(player),
          gone: this.#chairs.gone(player),
          score: this.#game?.scores[player] ?? 0,
          own: this.#game?.ownView(player),
        };
      }),
      game: this.#game?.view(),
    };
  }

  /** A pause takes prompts away. They come back after it, with the time that was left. */
  promptFor(player: Player): Prompt | undefined {
    return this.#pauses.size > 0 ? undefined : this.#prompter.promptFor(player);
  }

  holderOf(token: string): Player | undefined {
    return this.#chairs.holderOf(digest(token));
  }

  wasRemoved(token: string): boolean {
    return this.#chairs.wasRemoved(digest(token));
  }

  /** The same list for as long as it has not changed. */
  playedFor(player: Player): readonly PlayedMove[] | undefined {
    return this.#game?.playedFor(player);
  }

  dismissPlayed(player: Player, count: number): void {
    this.#game?.dismissPlayed(player, count);
    this.#announce();
  }

  /** Whether a quick match may send someone here. */
  get wantsPlayers(): boolean {
    const running = !this.#stopped && this.#pauses.size === 0;
    return running && this.#attended && !this.#game && this.#chairs.empty().length > 0;
  }

  /** Someone who holds a seat is on their way back to it. */
  expectArrival(): void {
    if (this.#stopped) return;
    for (const name of ["close", "unattended"] as const) this.#countdowns[name].keepRunning(false, 0);
    this.#setAttended(true);
    this.#announce();
  }

  /** An empty seat before the game, or a bot's between hands. Its holder is away until `setConnected`. */
  sit(name: string): string {
    this.#refuseIfFixed();
    if (this.#stopped || this.#pauses.has("storage")) throw refusal("paused", "table-paused");
    if (this.#game?.handInPlay) throw refusal("wrong-phase", "hand-in-play");
    const token = unguessable(this.#services.entropy);
    this.#applyAndSave(() => {
      const person = { name, tokenHash: digest(token) };
      const player = this.#chairs.seatPerson(person, this.#playClock.now(), this.#game !== undefined);
      this.#game?.dismissPlayed(player);
    });
    this.#game?.startResultClock();
    this.#announce();
    return token;
  }

  setConnected(player: Player, connected: boolean, showsDeal = false): void {
    if (this.#stopped) return;
    this.#dealViewers.setShowsDeal(player, showsDeal);
    this.#chairs.setAwaySince(player, connected ? undefined : this.#playClock.now());
    this.#setAttended(this.#chairs.anyoneConnected());
    const allHere = this.#chairs.people().every((person) => this.#chairs.isConnected(person));
    if (allHere) this.#setPause("restart", false);
    const due = { host: false, "first-arrival": connected, "all-arrived": allHere }[this.terms.start];
    if (due && !this.#game) this.#start();
    this.#reactToPeople();
  }

  /** This player's client has finished acting out the deal. Harmless at any other time. */
  dealShown(player: Player): void {
    if (this.#dealViewers.finish(player)) this.#prompter.reschedule();
  }

  /** While the journal cannot be written, nothing may happen. */
  setStalled(stalled: boolean): void {
    this.#setPause("storage", stalled);
    if (stalled) this.#announce();
    else this.#reactToPeople();
  }

  /** Throws a XipaiError, and changes nothing, if the player may not do that now. */
  handle(player: Player, intent: SeatedIntent): void {
    // A contribution that crosses a pause is still taken, since a client will not reveal twice.
    const contributes = intent.type === "commit" || intent.type === "reveal";
    const waits = "prompt" in intent ? !contributes && this.#pauses.size > 0 : this.#pauses.has("storage");
    if (waits || this.#stopped) throw refusal("paused", "table-paused");
    if ("prompt" in intent) this.#prompter.answer(player, intent.prompt, intent);
    else this.#applyAndSave(() => this.#command(player, intent));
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

  #command(player: Player, command: Command): void {
    this.#refuseIfFixed();
    runCommand(player, command, {
      chairs: this.#chairs,
      phase: this.#phase,
      settings: this.#settings,
      setSettings: (settings) => {
        this.#settings = settings;
      },
      setPaused: (paused) => this.#setPause("players", paused),
      start: () => this.#start(),
    });
  }

  #refuseIfFixed(): void {
    if (this.terms.seating === "fixed") throw refusal("forbidden", "table-fixed");
  }

  #isTimed(): boolean {
    return this.terms.clock === "always" || this.#chairs.people().length > 1;
  }

  #rematchWanted(): boolean {
    return this.#phase === "finished" && PLAYERS.some((player) => this.#chairs.occupant(player)?.ready);
  }

  /** Someone who has wandered off gets time to hear of it. After that it begins, and their seat waits for them. */
  #rematchIsDue(): boolean {
    if (this.#rematchAskedAt === undefined || !this.#chairs.anyoneConnected()) return false;
    const earliest = this.#rematchAskedAt + this.#services.timeouts.rematch;
    const givenUp = (player: Player): boolean =>
      Math.max(earliest, this.#givesUpAt(player)) <= this.#playClock.now();
    return this.#chairs.people().every((player) => this.#chairs.occupant(player)?.ready || givenUp(player));
  }

  #start(): void {
    this.#chairs.clearReady();
    this.#rematchAskedAt = undefined;
    this.#game = LiveGame.begin(this.#gameContext());
    this.#game.continueIfReady();
  }

  #gameContext(): GameContext {
    return {
      ...this.#services,
      clock: this.#playClock,
      chairs: this.#chairs,
      prompter: this.#prompter,
      dealViewers: this.#dealViewers,
      settings: () => this.#settings,
      terms: this.terms,
      isTimed: () => this.#isTimed(),
      write: (entry) => this.#listener.write(entry),
      save: () => this.#save(),
      changed: () => this.#announce(),
      happened: (events, handNumber) => this.#listener.happened(events, handNumber),
      botFailed: (reason) => this.#listener.botFailed(reason),
    };
  }

  #setPause(reason: Pause, paused: boolean): void {
    if (paused) this.#pauses.add(reason);
    else this.#pauses.delete(reason);
    this.#playClock.setHeld(this.#stopped || this.#pauses.size > 0);
  }

  #setAttended(attended: boolean): void {
    if (attended === this.#attended || this.#game || this.#settings.visibility !== "public") return;
    this.#attended = attended;
    this.#save();
  }

  #givesUpAt(player: Player, ask?: Ask): number {
    if (ask?.type === "move" && this.#isTimed() && this.#chairs.isExpected(player)) return Infinity;
    const { reconnectGrace, soloReconnectGrace } = this.#services.timeouts;
    const grace = this.#isTimed() ? reconnectGrace : soloReconnectGrace;
    return (this.#chairs.awaySince(player) ?? Number.POSITIVE_INFINITY) + grace;
  }

  /** Makes a change that must outlive the process. */
  #applyAndSave(change: () => void): void {
    change();
    this.#save();
    this.#reactToPeople();
  }

  #save(): void {
    const snapshot: Snapshot = {
      version: SNAPSHOT_VERSION,
      settings: this.#settings,
      terms: this.terms,
      paused: this.#pauses.has("players"),
      attended: this.#attended,
      chairs: this.#chairs.save(),
      game: this.#game?.save(),
    };
    this.#listener.write({ type: "snapshot", snapshot });
  }

  #reactToPeople(): void {
    this.#prompter.reschedule();
    this.#rematchAskedAt = this.#rematchWanted()
      ? (this.#rematchAskedAt ?? this.#playClock.now())
      : undefined;
    if (this.#rematchIsDue()) this.#start();
    else if (this.#pauses.size === 0) this.#game?.continueIfReady();
    this.#announce();
  }

  /** Sets the countdowns to suit the table as it now stands, and tells the listener. */
  #announce(): void {
    if (this.#stopped) return;
    const { emptyRoom, absentHost, arrival, restartGrace, reconnectGrace } = this.#services.timeouts;
    const { close, deserted, deal, newHost, unpause, restart, rematch, unattended } = this.#countdowns;
    const { host } = this.#chairs;
    const empty = !this.#chairs.anyoneConnected();
    const anyoneDue = this.#chairs.people().length > 0;
    deal.keepRunning(this.terms.start === "all-arrived" && !this.#game, anyoneDue ? arrival : 0);
    if (this.terms.playsUnattended) {
      close.keepRunning(empty && this.#phase === "finished", reconnectGrace);
    } else {
      // A hand that has been promised is always played out, so that its wall reaches the log.
      const idle = empty && !this.#game?.handInPlay;
      close.keepRunning(idle, emptyRoom);
      deserted.keepRunning(idle && host === undefined, 0);
    }
    unpause.keepRunning(empty && this.#pauses.has("players"), emptyRoom);
    newHost.keepRunning(!empty && host !== undefined && !this.#chairs.isConnected(host), absentHost);
    restart.keepRunning(this.#pauses.has("restart"), restartGrace);
    rematch.keepRunning(this.#rematchWanted(), Math.min(reconnectGrace, this.#services.timeouts.rematch) / 3);
    unattended.keepRunning(empty && this.#attended && !this.#game, reconnectGrace);
    this.#listener.changed();
  }
}
