import { at } from "../../shared/base/lists.ts";
import type { Policy, Thinker } from "../../shared/bots/policy.ts";
import { applyAction, outrankedSeats, resolveClaims, step } from "../../shared/game/engine.ts";
import { awaitedSeats, legalMoves } from "../../shared/game/legal.ts";
import type { Player } from "../../shared/game/match.ts";
import { type Action, type Move, PASS } from "../../shared/game/move.ts";
import type { HandResult, HandState } from "../../shared/game/state.ts";
import { viewOf } from "../../shared/game/view.ts";
import type { Wind } from "../../shared/tiles/tile.ts";
import type { Clock } from "../base/clock.ts";
import { type HandViews, viewsOf } from "./hand-views.ts";
import type { Prompter } from "./prompter.ts";

/** In milliseconds. */
export interface HandTiming {
  readonly turn: number;
  readonly claim: number;
  readonly claimPause: number;
  readonly botTurn: number;
}

export interface HandContext {
  readonly clock: Clock;
  readonly prompter: Prompter;
  readonly timing: () => HandTiming;
  readonly playerAt: (seat: Wind) => Player;
  /** The bot in that seat, or the stand-in. */
  readonly thinkerFor: (player: Player) => Thinker;
  readonly acted: (action: Action) => void;
  readonly changed: () => void;
  readonly ended: (result: HandResult) => void;
}

/** Plays one hand in real time: asks whoever owes a move, and holds the pause after each discard. */
export class HandPlay {
  readonly #context: HandContext;
  readonly #actions: Action[];
  /** Moves that bots are working out elsewhere. A seat that is outranked meanwhile loses its entry. */
  readonly #thoughts = new Map<Wind, Promise<Move>>();
  #state: HandState;
  #views: HandViews | undefined;
  #pausing = false;

  /** `actions` are those already taken, when a hand is taken up again. */
  constructor(deal: HandState, actions: readonly Action[], context: HandContext) {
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

  get actions(): readonly Action[] {
    return this.#actions;
  }

  start(): void {
    this.#enterPhase();
  }

  /** Plays every seat to the end at once, asking nobody. */
  finishWith(policy: Policy): HandResult {
    for (;;) {
      this.#state = resolveClaims(this.#state);
      if (this.#state.phase.kind === "over") return this.#state.phase.result;
      const seat = at(awaitedSeats(this.#state), 0);
      this.#apply({ seat, move: policy(viewOf(this.#state, seat), legalMoves(this.#state, seat)) });
    }
  }

  #enterPhase(): void {
    const { clock, timing, changed, ended } = this.#context;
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
    changed();
  }

  #ask(seat: Wind): void {
    const { prompter, playerAt, timing } = this.#context;
    const player = playerAt(seat);
    const options = legalMoves(this.#state, seat);
    const isTurn = this.#state.phase.kind === "turn";
    const { turn, claim, botTurn } = timing();
    // The dealer has fourteen new tiles to read.
    const turnAllowance = this.#actions.length === 0 ? 2 * turn : turn;
    prompter.ask(player, {
      ask: { type: "move", options },
      allowance: isTurn ? turnAllowance : claim,
      usesReserve: true,
      automaticDelay: isTurn ? botTurn : 0,
      check: (reply) => {
        if (reply.type === "move") applyAction(this.#state, { seat, move: reply.move });
      },
      answered: (reply) =>
        reply?.type === "move" ? this.#take(seat, reply.move) : this.#think(seat, options),
    });
  }

  #think(seat: Wind, options: readonly Move[]): void {
    const { clock, playerAt, thinkerFor } = this.#context;
    const choice = thinkerFor(playerAt(seat))(viewOf(this.#state, seat), options);
    if (!(choice instanceof Promise)) {
      this.#take(seat, choice);
      return;
    }
    this.#thoughts.set(seat, choice);
    // By way of the clock, which holds the move back while the table is paused.
    void choice.then((move) =>
      clock.after(0, () => this.#thoughts.get(seat) === choice && this.#take(seat, move)),
    );
  }

  #take(seat: Wind, move: Move): void {
    const isTurn = this.#state.phase.kind === "turn";
    this.#apply({ seat, move });
    if (isTurn) this.#enterPhase();
    else this.#settleClaims();
  }

  #apply(action: Action): void {
    this.#thoughts.delete(action.seat);
    this.#state = applyAction(this.#state, action);
    this.#actions.push(action);
    this.#context.acted(action);
  }

  #settleClaims(): void {
    const { prompter, playerAt, changed } = this.#context;
    const awaited = awaitedSeats(this.#state);
    // Outranked seats are cut short only all together: closing one prompt early would betray a claim.
    if (this.#pausing || outrankedSeats(this.#state).length < awaited.length) {
      changed();
      return;
    }
    for (const seat of awaited) {
      prompter.withdraw(playerAt(seat));
      this.#apply({ seat, move: PASS });
    }
    this.#state = resolveClaims(this.#state);
    this.#enterPhase();
  }
}
