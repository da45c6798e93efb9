import { standIn, type Thinker } from "../../shared/bots/policy.ts";
import { applyAction, outrankedSeats, resolveClaims, step } from "../../shared/game/engine.ts";
import type { Actor, Hand, HandAction } from "../../shared/game/hand.ts";
import { eventsOf, type HandEvent } from "../../shared/game/hand-events.ts";
import { awaitedSeats, legalMoves } from "../../shared/game/legal.ts";
import { PLAYERS, type Player } from "../../shared/game/match.ts";
import { type Move, PASS } from "../../shared/game/move.ts";
import type { HandResult, HandState } from "../../shared/game/state.ts";
import { viewOf } from "../../shared/game/view.ts";
import type { Wind } from "../../shared/tiles/tile.ts";
import type { Cancel, Clock } from "../base/clock.ts";
import { askBot } from "./ask-bot.ts";
import { type HandViews, viewsOf } from "./hand-views.ts";
import type { Prompter } from "./prompter.ts";

/** In milliseconds. */
export interface HandTiming {
  readonly turn: number;
  readonly claim: number;
  readonly claimPause: number;
  readonly botTurn: number;
  readonly botDeadline: number;
}

export interface HandContext {
  readonly clock: Clock;
  readonly prompter: Prompter;
  readonly timing: () => HandTiming;
  /** The time to allow for acting out the deal, while any of these players is still watching it. */
  readonly dealAllowance: (players: readonly Player[]) => number;
  readonly playerAt: (seat: Wind) => Player;
  /** Undefined for a person's seat. */
  readonly botFor: (player: Player) => Thinker | undefined;
  readonly botFailed: (reason: string) => void;
  readonly acted: (action: HandAction) => void;
  readonly happened: (events: readonly HandEvent[]) => void;
  readonly moved: () => void;
  readonly ended: (result: HandResult) => void;
}

/** Plays one hand in real time: asks whoever owes a move, and holds the pause after each discard. */
export class HandPlay {
  readonly #context: HandContext;
  readonly #actions: HandAction[];
  /** By seat, for bots that are thinking elsewhere. One that is outranked meanwhile is no longer waited for. */
  readonly #thinking: (Cancel | undefined)[] = [];
  #state: HandState;
  #views: HandViews | undefined;
  #pausing = false;

  /** `actions` are those already taken, when a hand is taken up again. */
  constructor(deal: HandState, actions: readonly HandAction[], context: HandContext) {
    this.#state = actions.reduce(step, deal);
    this.#actions = [...actions];
    this.#context = context;
  }

  get state(): HandState {
    return this.#state;
  }

  get views(): HandViews {
    this.#views = viewsOf(this.#state, this.#views);
    return this.#views;
  }

  get actions(): readonly HandAction[] {
    return this.#actions;
  }

  start(): void {
    this.#enterPhase();
  }

  /** Takes all the remaining actions at once, asking nobody. */
  skipToEnd({ actions }: Hand): void {
    this.#advance(resolveClaims(this.#state));
    for (const action of actions.slice(this.#actions.length)) {
      this.#apply(action);
      this.#advance(resolveClaims(this.#state));
    }
  }

  #enterPhase(): void {
    const { clock, timing, moved, ended } = this.#context;
    const { phase } = this.#state;
    if (phase.kind === "over") {
      ended(phase.result);
      return;
    }
    for (const seat of awaitedSeats(this.#state)) this.#ask(seat);
    if (phase.kind === "claims") {
      // The same pause whether or not anyone can claim, so that it says nothing about their tiles.
      this.#pausing = true;
      clock.after(timing().claimPause, () => {
        this.#pausing = false;
        this.#settleClaims();
      });
    }
    moved();
  }

  #ask(seat: Wind): void {
    const { prompter, playerAt, timing, dealAllowance } = this.#context;
    const player = playerAt(seat);
    const options = legalMoves(this.#state, seat);
    const isTurn = this.#state.phase.kind === "turn";
    const { turn, claim } = timing();
    const isFirst = this.#actions.length === 0;
    // The dealer has fourteen new tiles to read.
    const turnAllowance = isFirst ? 2 * turn + dealAllowance([player]) : turn;
    prompter.ask(player, {
      ask: { type: "move", options },
      allowance: isTurn ? turnAllowance : claim,
      usesReserve: true,
      automaticDelay: () => (isTurn ? Math.max(timing().botTurn, isFirst ? dealAllowance(PLAYERS) : 0) : 0),
      check: (reply) => {
        if (reply.type === "move") applyAction(this.#state, { seat, move: reply.move });
      },
      answered: (reply, outOfTime) =>
        reply?.type === "move"
          ? this.#take({ seat, move: reply.move, by: "player" })
          : this.#moveFor(seat, options, outOfTime ? "timeout" : "stand-in"),
    });
  }

  /** `absence` is why a person's move, if it is one, falls to the stand-in. */
  #moveFor(seat: Wind, options: readonly Move[], absence: Actor): void {
    const { clock, playerAt, botFor, botFailed, timing } = this.#context;
    const [bot, view] = [botFor(playerAt(seat)), viewOf(this.#state, seat)];
    if (!bot) {
      this.#take({ seat, move: standIn(view, options), by: absence });
      return;
    }
    const moved = (move: Move): void => this.#take({ seat, move, by: "bot" });
    const deadline = timing().botDeadline;
    this.#thinking[seat] = askBot(bot, clock, { view, options, deadline, moved, failed: botFailed });
  }

  #take(action: HandAction): void {
    const isTurn = this.#state.phase.kind === "turn";
    this.#apply(action);
    if (isTurn) this.#enterPhase();
    else this.#settleClaims();
  }

  #apply(action: HandAction): void {
    this.#thinking[action.seat]?.();
    this.#advance(applyAction(this.#state, action), action);
    this.#actions.push(action);
    this.#context.acted(action);
  }

  #advance(state: HandState, action?: HandAction): void {
    if (state !== this.#state) this.#context.happened(eventsOf(this.#state, action, state));
    this.#state = state;
  }

  #settleClaims(): void {
    const { prompter, playerAt, moved } = this.#context;
    const awaited = awaitedSeats(this.#state);
    // Outranked seats are cut short only all together: closing one prompt early would betray a claim.
    if (this.#pausing || outrankedSeats(this.#state).length < awaited.length) {
      moved();
      return;
    }
    for (const seat of awaited) {
      prompter.withdraw(playerAt(seat));
      this.#apply({ seat, move: PASS, by: "outranked" });
    }
    this.#advance(resolveClaims(this.#state));
    this.#enterPhase();
  }
}
