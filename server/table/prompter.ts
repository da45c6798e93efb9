import { at } from "../../shared/base/lists.ts";
import { PLAYERS, type Player } from "../../shared/game/match.ts";
import type { Ask, Prompt, Reply } from "../../shared/protocol/messages.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { Alarm, type Clock } from "../base/clock.ts";

export interface Question {
  readonly ask: Ask;
  /** Milliseconds to answer in, before any reserve. Infinite for no clock. */
  readonly allowance: number;
  readonly usesReserve: boolean;
  /** How long a bot or a stand-in appears to think, if at all. Read again at each `reschedule`. */
  readonly automaticDelay?: () => number;
  /** Throws if the reply is not allowed, which leaves the prompt open. */
  readonly check?: (reply: Reply) => void;
  /** With no reply when the server answers for a bot, or for someone away or out of time. */
  readonly answered: (reply?: Reply, outOfTime?: boolean) => void;
}

const PROMPTS_IN_AN_EPOCH = 1_000_000;

interface OpenQuestion {
  readonly question: Question;
  readonly id: number;
  readonly askedAt: number;
  /** Whether the deadline comes before the server would answer anyway. */
  endsOutOfTime: boolean;
}

/** When the server stops waiting for a player: never while they are connected, long ago for a bot. */
export type GivesUpAt = (player: Player, ask: Ask) => number;

/** Numbered prompts, one at a time for each player, and their deadlines. Each is answered exactly once. */
export class Prompter {
  readonly #clock: Clock;
  readonly #givesUpAt: GivesUpAt;
  /** By player. */
  readonly #open: (OpenQuestion | undefined)[] = PLAYERS.map(() => undefined);
  readonly #alarms: readonly Alarm[];
  readonly #lastIds: number[];
  /** By player, in milliseconds. */
  reserves: readonly number[] = PLAYERS.map(() => 0);

  /** Each epoch numbers its prompts afresh, so that an answer from before a restart fits none. */
  constructor(clock: Clock, givesUpAt: GivesUpAt, epoch = 0) {
    this.#lastIds = PLAYERS.map(() => epoch * PROMPTS_IN_AN_EPOCH);
    this.#clock = clock;
    this.#alarms = PLAYERS.map((player) => new Alarm(clock, () => this.#answerFor(player)));
    this.#givesUpAt = givesUpAt;
  }

  ask(player: Player, question: Question): void {
    this.withdraw(player);
    const id = at(this.#lastIds, player) + 1;
    this.#lastIds[player] = id;
    this.#open[player] = { question, id, askedAt: this.#clock.now(), endsOutOfTime: false };
    this.#schedule(player);
  }

  isWaitingFor(player: Player): boolean {
    return this.#open[player] !== undefined;
  }

  promptFor(player: Player): Prompt | undefined {
    const open = this.#open[player];
    if (!open) return undefined;
    const timeLeft = Math.max(0, Math.round(this.#deadline(player, open) - this.#clock.now()));
    const reserve = Math.round(this.#reserveFor(player, open));
    const { id, question } = open;
    return Number.isFinite(timeLeft)
      ? { id, reserve, timeLeft, ...question.ask }
      : { id, reserve, ...question.ask };
  }

  answer(player: Player, id: number, reply: Reply): void {
    const open = this.#open[player];
    if (open?.id !== id) throw refusal("stale-prompt", "prompt-closed", { prompt: id });
    const { type } = open.question.ask;
    if (reply.type !== type) throw refusal("illegal-action", "other-reply", { prompt: id, asks: type });
    open.question.check?.(reply);
    this.withdraw(player);
    open.question.answered(reply);
  }

  /** Closes a prompt without an answer. Time used is still charged. */
  withdraw(player: Player): void {
    const open = this.#open[player];
    if (!open) return;
    at(this.#alarms, player).set(Infinity);
    this.#open[player] = undefined;
    if (!open.question.usesReserve) return;
    const overtime = Math.max(0, this.#clock.now() - open.askedAt - open.question.allowance);
    if (overtime > 0)
      this.reserves = this.reserves.with(
        player,
        Math.max(0, Math.round(at(this.reserves, player) - overtime)),
      );
  }

  /** Call when a player has come or gone, or a delay has changed. The deadlines themselves never move. */
  reschedule(): void {
    for (const player of PLAYERS) this.#schedule(player);
  }

  #schedule(player: Player): void {
    const open = this.#open[player];
    if (!open) return;
    const delay = open.question.automaticDelay?.() ?? 0;
    const automatic = Math.max(open.askedAt + delay, this.#givesUpAt(player, open.question.ask));
    const deadline = this.#deadline(player, open);
    open.endsOutOfTime = deadline < automatic;
    at(this.#alarms, player).set(Math.min(deadline, automatic));
  }

  #answerFor(player: Player): void {
    const open = this.#open[player];
    this.withdraw(player);
    open?.question.answered(undefined, open.endsOutOfTime);
  }

  #reserveFor(player: Player, { question }: OpenQuestion): number {
    return question.usesReserve ? at(this.reserves, player) : 0;
  }

  #deadline(player: Player, open: OpenQuestion): number {
    return open.askedAt + open.question.allowance + this.#reserveFor(player, open);
  }
}
