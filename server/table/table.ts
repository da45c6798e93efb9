import type { BotName } from "../../shared/bots/names.ts";
import type { Thinker } from "../../shared/bots/policy.ts";
import type { HandEvent } from "../../shared/game/hand-events.ts";
import { PLAYERS, type Player } from "../../shared/game/match.ts";
import type { HandView, OwnView } from "../../shared/game/view.ts";
import type { Signer } from "../../shared/proof/signature.ts";
import type { Ask, Intent, PlayedMove, Prompt } from "../../shared/protocol/messages.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { TableView } from "../../shared/protocol/table-view.ts";
import type { Credentials } from "../base/caller.ts";
import { type Clock, TableClock } from "../base/clock.ts";
import { digest, type Entropy, unguessable } from "../base/secrets.ts";
import { Chairs } from "./chairs.ts";
import { type Command, runCommand } from "./commands.ts";
import { type Pause, TableCountdowns } from "./countdowns.ts";
import { DealViewers } from "./deal-viewers.ts";
import type { HeldHands } from "./game-people.ts";
import { type JournalEntry, type SavedTable, SNAPSHOT_VERSION, type Snapshot } from "./journal-entry.ts";
import { type GameContext, LiveGame } from "./live-game.ts";
import { isNews, substitutesDue, type TableOrders, withoutPerson } from "./orders.ts";
import { Prompter } from "./prompter.ts";
import { Rematch } from "./rematch.ts";
import type { Renaming } from "./renaming.ts";
import { requirePersonIfRated, type TableTerms } from "./terms.ts";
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
  /** In place of `changed`, when only `handView`, `ownView`, `playedFor` and prompts may have. */
  moved(): void;
  /** The table has stopped for good: it was empty for too long or, with an error, it failed. */
  closed(error?: unknown): void;
}

export type SeatedIntent = Command | Extract<Intent, { prompt: number }>;

/** Everything that a room does, apart from its sockets and its storage. */
export class Table {
  readonly terms: TableTerms;
  readonly #services: TableServices;
  readonly #listener: TableListener;
  /** Play runs on one clock, which pauses; waiting for people runs on another, which does not. */
  readonly #playClock: TableClock;
  readonly #roomClock: TableClock;
  readonly #countdowns: TableCountdowns;
  readonly #chairs: Chairs;
  readonly #prompter: Prompter;
  readonly #rematch: Rematch;
  readonly #dealViewers = new DealViewers();
  readonly #pauses = new Set<Pause>();
  #settings: Settings;
  #orders: TableOrders;
  #game: LiveGame | undefined;
  #attended: boolean;
  /** Since this process took the table up. */
  #anyoneCame = false;
  #stopped = false;

  constructor(
    { snapshot, record, epoch, orders }: SavedTable,
    services: TableServices,
    listener: TableListener,
  ) {
    this.#services = services;
    this.#listener = listener;
    this.#settings = snapshot.settings;
    this.terms = snapshot.terms;
    this.#orders = orders ?? { version: 0, endsAt: this.terms.endsAt, substitutes: [] };
    this.#attended = snapshot.attended ?? false;
    this.#playClock = new TableClock(services.clock, (error) => this.close(error));
    this.#roomClock = new TableClock(services.clock, (error) => this.close(error));
    this.#chairs = new Chairs(this.#playClock.now(), snapshot.chairs);
    if (snapshot.settings.rated) this.#chairs.clearReady();
    this.#prompter = new Prompter(this.#playClock, (player, ask) => this.#givesUpAt(player, ask), epoch);
    this.#rematch = new Rematch({
      chairs: this.#chairs,
      clock: this.#playClock,
      patience: services.timeouts.rematch,
      givesUpAt: (player) => this.#givesUpAt(player),
    });
    this.#countdowns = new TableCountdowns(
      { clock: this.#roomClock, chairs: this.#chairs, terms: this.terms, timeouts: services.timeouts },
      {
        close: () => this.close(),
        newHost: () => this.#applyAndSave(() => this.#chairs.passHostOn()),
        unpause: () => this.#applyAndSave(() => this.#setPause("players", false)),
        restart: () => this.#applyAndSave(() => this.#setPause("restart", false)),
        rematch: () => this.#reactToPeople(),
        deal: () => this.#applyAndSave(() => this.#game || this.#start()),
        unattended: () => this.#setAttended(false),
      },
    );
    if (record) this.#game = new LiveGame(this.#gameContext(), record, snapshot.game);
    this.#setPause("players", snapshot.paused);
    this.#setPause("referee", this.#orders.pausedAt !== undefined);
    this.#setPause("restart", this.#phase === "playing" && this.#chairs.holders().length > 0);
  }

  /** Takes up play where the snapshot left it. */
  open(): void {
    this.#game?.resume();
    this.#seatSubstitutes();
    this.#rematch.update(this.#phase === "finished");
    this.#announce();
  }

  /** What everyone may see. A player's own tiles come from `ownView` alone. */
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
          open: this.terms.seating === "open" && !this.#isRatedPlay && !this.#chairs.isHeld(player),
          gone: this.#chairs.gone(player),
          score: this.#game?.scores[player] ?? 0,
        };
      }),
      game: this.#game?.view(),
    };
  }

  /** What a move changes. Each is the same object for as long as it has not changed. */
  get handView(): HandView | undefined {
    return this.#game?.handView;
  }

  ownView(player: Player): OwnView | undefined {
    return this.#game?.ownView(player);
  }

  /** A pause takes prompts away. They come back after it, with the time that was left. */
  promptFor(player: Player): Prompt | undefined {
    return this.#pauses.size > 0 ? undefined : this.#prompter.promptFor(player);
  }

  /** For asking who sits where. */
  get chairs(): Pick<Chairs, "seatFor" | "holds" | "wasRemoved" | "occupant"> {
    return this.#chairs;
  }

  get settings(): Settings {
    return this.#settings;
  }

  get orders(): TableOrders {
    return this.#orders;
  }

  get handInPlay(): boolean {
    return this.#game?.handInPlay ?? false;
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
    this.#countdowns.expectArrival();
    this.#setAttended(true);
    this.#announce();
  }

  /** An empty seat before the game, or a bot's between hands. Its holder is away until `setConnected`. */
  sit(name: string, person?: string): string {
    this.#refuseIfFixed();
    requirePersonIfRated(this.#settings, person);
    if (this.#isRatedPlay) throw refusal("wrong-phase", "rated-in-play");
    if (this.#stopped || this.#pauses.has("storage")) throw refusal("paused", "table-paused");
    if (this.handInPlay) throw refusal("wrong-phase", "hand-in-play");
    const token = unguessable(this.#services.entropy);
    this.#applyAndSave(() => {
      const newcomer = { name, person, tokenHash: digest(token) };
      const player = this.#chairs.seatPerson(newcomer, this.#playClock.now(), this.#game !== undefined);
      this.#game?.dismissPlayed(player);
    });
    this.#game?.startResultClock();
    this.#announce();
    return token;
  }

  /** Makes a guest's seat a person's, if the token holds it and they hold no other. Gives its hands so far. */
  claim({ token, person }: Required<Credentials>): HeldHands | undefined {
    const seat = this.#chairs.seatFor({ token, person });
    if (this.#stopped || seat?.tokenHash !== digest(token)) return undefined;
    this.#chairs.setPerson(seat.player, person);
    const hands = this.#game?.claim(seat.player);
    this.#save();
    return hands;
  }

  /** Takes the person's name off the table, and their seat from them. Returns whether it had either. */
  erase(person: string): boolean {
    if (this.#stopped) return false;
    const terms = { inGame: this.#game !== undefined, keepsSeat: this.terms.seating === "fixed" };
    this.#orders = withoutPerson(this.#orders, person);
    const knew = [this.#game?.erase(person), this.#chairs.erase(person, terms)].includes(true);
    if (!knew) return false;
    this.#save();
    this.#reactToPeople();
    return true;
  }

  /** Returns whether the table had the old name. */
  rename(renaming: Renaming): boolean {
    if (this.#stopped || ![this.#game?.rename(renaming), this.#chairs.rename(renaming)].includes(true))
      return false;
    this.#save();
    this.#announce();
    return true;
  }

  setConnected(player: Player, connected: boolean, showsDeal = false): void {
    if (this.#stopped) return;
    this.#anyoneCame ||= connected;
    this.#dealViewers.setShowsDeal(player, showsDeal);
    this.#chairs.setAwaySince(player, connected ? undefined : this.#playClock.now());
    // Nobody is dealt into a rated game on a word that they gave before they went.
    if (!connected && this.#settings.rated && this.#chairs.occupant(player)?.ready) {
      this.#chairs.setReady(player, false);
      this.#save();
    }
    this.#setAttended(this.#chairs.anyoneConnected());
    if (this.#chairs.everyoneConnected()) this.#setPause("restart", false);
    this.#seatSubstitutes();
    this.#startIfDue(connected);
    this.#reactToPeople();
  }

  follow(orders: TableOrders): void {
    if (this.#stopped || !isNews(orders, this.#orders)) return;
    this.#orders = orders;
    this.#setPause("referee", orders.pausedAt !== undefined);
    this.#seatSubstitutes();
    this.#startIfDue(false);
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

  /** Closes it from outside. A game in play is `abandoned`, even in its last hand, so nobody is rated on stand-ins' moves. */
  cutShort(): void {
    this.close(undefined, "abandoned");
  }

  close(error?: unknown, status?: "abandoned"): void {
    if (this.#stopped) return;
    this.suspend();
    let failure = error;
    try {
      this.#game?.abandon(status);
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

  get #isRatedPlay(): boolean {
    return this.#settings.rated === true && this.#phase === "playing";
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
    return this.terms.clock === "always" || this.#chairs.holders().length > 1;
  }

  /** A rated game is played to its end, so that leaving it has a cost. Not so one that a restart has emptied. */
  #playsUnattended(): boolean {
    const wasLeft = this.#anyoneCame || this.#chairs.holders().length === 0;
    return this.terms.playsUnattended || (this.#isRatedPlay && wasLeft);
  }

  #startRematch(): void {
    // A seat waits for whoever is away, unless that would cost them a rated game.
    if (this.#settings.rated)
      for (const player of this.#rematch.unready()) this.#chairs.release(player, true);
    this.#start();
  }

  #startIfDue(someoneCame: boolean): void {
    const due = {
      host: false,
      "first-arrival": someoneCame,
      "all-arrived": this.#chairs.everyoneConnected(),
    };
    if (due[this.terms.start] && !this.#game && !this.#pauses.has("referee")) this.#start();
  }

  #seatSubstitutes(): void {
    if (this.handInPlay || this.#phase === "finished") return;
    const due = substitutesDue(this.#orders, this.#chairs, this.#settings.rated === true);
    const fromHand = (this.#game?.handsPlayed ?? 0) + 1;
    for (const { occupant, ...substitute } of due) {
      this.#chairs.substitute(substitute.player, occupant, substitute.order, this.#playClock.now());
      this.#listener.write({ type: "substitution", fromHand, ...substitute });
      this.#game?.welcome(substitute.player);
    }
    if (due.length > 0) this.#save();
  }

  #start(): void {
    this.#chairs.clearReady();
    this.#rematch.update(false);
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
      playsUnattended: () => this.#playsUnattended(),
      isTimeUp: () => this.#orders.lastHand || this.#playClock.date() >= (this.#orders.endsAt ?? Infinity),
      betweenHands: () => this.#seatSubstitutes(),
      write: (entry) => this.#listener.write(entry),
      save: () => this.#save(),
      changed: () => this.#announce(),
      moved: () => this.#stopped || this.#listener.moved(),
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
    this.#rematch.update(this.#phase === "finished");
    if (this.#rematch.isDue) this.#startRematch();
    else if (this.#pauses.size === 0) this.#game?.continueIfReady();
    this.#announce();
  }

  /** Sets the countdowns to suit the table as it now stands, and tells the listener. */
  #announce(): void {
    if (this.#stopped) return;
    this.#countdowns.update({
      phase: this.#phase,
      pauses: this.#pauses,
      isResting: !this.handInPlay && !this.#playsUnattended(),
      attended: this.#attended,
      rematchWanted: this.#rematch.isWanted,
    });
    this.#listener.changed();
  }
}
