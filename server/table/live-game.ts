import { standIn } from "../../shared/bots/policy.ts";
import { PLAYERS, type Player, playerAt, seatOf, totalScores } from "../../shared/game/match.ts";
import { formatAction, parseAction } from "../../shared/game/move.ts";
import {
  dealRecordedWall,
  type GameRecord,
  type HandRecord,
  RECORD_FORMAT,
  RECORD_VERSION,
  RULES_VERSION,
  recordResult,
  termsOf,
  type WallRecord,
} from "../../shared/game/record.ts";
import type { HandResult } from "../../shared/game/state.ts";
import type { OwnView } from "../../shared/game/view.ts";
import { CLOCKS } from "../../shared/protocol/constants.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { GameView } from "../../shared/protocol/table-view.ts";
import { WINDS, type Wind } from "../../shared/tiles/tile.ts";
import { SEED_BYTES } from "../../shared/wall/random.ts";
import type { Clock } from "../base/clock.ts";
import { type Entropy, randomHex, unguessable } from "../base/secrets.ts";
import type { Bots } from "../bots/at-tables.ts";
import type { Chairs } from "./chairs.ts";
import { HandPlay, type HandTiming } from "./hand-play.ts";
import type { Booking, JournalEntry, SavedHand, Snapshot } from "./journal-entry.ts";
import type { Prompter } from "./prompter.ts";
import type { Timeouts } from "./timeouts.ts";
import { WallCeremony } from "./wall-ceremony.ts";

export interface GameContext {
  readonly clock: Clock;
  readonly timeouts: Timeouts;
  readonly entropy: Entropy;
  readonly bots: Bots;
  readonly chairs: Chairs;
  readonly prompter: Prompter;
  readonly settings: () => Settings;
  readonly booking?: Booking;
  /** Whether someone could be kept waiting by another. */
  readonly isTimed: () => boolean;
  readonly write: (entry: JournalEntry) => void;
  /** Writes a snapshot of the whole table. */
  readonly save: () => void;
  readonly changed: () => void;
  readonly today: () => Date;
}

interface CurrentHand {
  readonly number: number;
  readonly ceremony: WallCeremony;
  dealt?: { readonly wall: WallRecord; readonly play: HandPlay };
}

/** A game in progress: deals each hand, records it, and waits for the players between hands. */
export class LiveGame {
  readonly #context: GameContext;
  #record: GameRecord;
  #scores: readonly number[] = [];
  #current: CurrentHand | undefined;

  static begin(context: GameContext): LiveGame {
    const { hands, flowers, scoring, duplicate } = context.settings();
    return new LiveGame(context, {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      rulesVersion: RULES_VERSION,
      id: context.booking?.gameId ?? unguessable(context.entropy),
      startedAt: context.today().toISOString(),
      status: "playing",
      rules: { hands, flowers, scoring, ...(duplicate && { duplicate }) },
      players: context.chairs.forRecord(),
      hands: [],
    });
  }

  /** Rebuilds the hand in play or, between hands, the one whose result was showing. */
  constructor(context: GameContext, record: GameRecord, hand?: SavedHand) {
    this.#context = context;
    this.#record = record;
    this.#countScores();
    const last = record.hands.at(-1);
    if (hand) this.#load(record.hands.length + 1, hand);
    else if (last)
      this.#load(last.number, { ...last.wall, stage: "dealt", actions: last.actions, reserves: [] });
  }

  resume(): void {
    const { ceremony, dealt } = this.#current ?? {};
    if (!this.handInPlay) this.#askToContinue();
    else if (dealt) dealt.play.start();
    // Nobody is connected yet, but the clock stands still until they are back.
    else ceremony?.start(this.#context.chairs.people());
  }

  save(): NonNullable<Snapshot["game"]> {
    const game = { id: this.#record.id, finished: this.finished };
    if (!this.#current || !this.handInPlay) return game;
    const { ceremony, dealt } = this.#current;
    const actions = dealt?.play.actions.map(formatAction) ?? [];
    return { ...game, hand: { ...ceremony.save(), actions, reserves: this.#context.prompter.reserves } };
  }

  get finished(): boolean {
    return this.#record.status !== "playing";
  }

  get handInPlay(): boolean {
    return (this.#current?.number ?? 0) > this.#record.hands.length;
  }

  /** By player. */
  get scores(): readonly number[] {
    return this.#scores;
  }

  view(): GameView | undefined {
    if (!this.#current) return undefined;
    const { number, ceremony, dealt } = this.#current;
    return {
      id: this.#record.id,
      handNumber: number,
      shuffle: ceremony.terms.shuffle,
      commitment: ceremony.commitment,
      commitments: ceremony.list,
      hand: dealt?.play.views.shared,
      piles: dealt && !this.handInPlay && !dealt.wall.board ? dealt.wall.piles : [],
    };
  }

  ownView(player: Player): OwnView | undefined {
    const { number = 1, dealt } = this.#current ?? {};
    return dealt?.play.views.own[seatOf(player, number)];
  }

  /** Deals on once every result has been seen, but never to a table with nobody at it, unless an event is waiting for it. */
  continueIfReady(): void {
    const { booking, chairs, entropy, prompter, settings } = this.#context;
    if (this.finished || this.handInPlay) return;
    if (
      this.#current &&
      (!(booking || chairs.anyoneConnected()) || PLAYERS.some((player) => prompter.isWaitingFor(player)))
    )
      return;
    chairs.fillWithBots("greedy");
    this.#update({ players: chairs.forRecord() });
    const { shuffle, clock } = settings();
    const { ceremony } = this.#load(this.#record.hands.length + 1, {
      shuffle,
      seed: booking?.boards?.seeds[this.#record.hands.length] ?? randomHex(entropy, SEED_BYTES),
      contributions: WINDS.map(() => ({})),
      stage: "commit",
      actions: [],
      reserves: PLAYERS.map(() => CLOCKS[clock].reserve * 1000),
    });
    ceremony.start(PLAYERS.filter((player) => chairs.isConnected(player)));
  }

  /** A wall that was promised is never thrown away: stand-ins finish its hand on the spot. */
  abandon(): void {
    try {
      if (this.#current && this.handInPlay) {
        const { play } = this.#current.dealt ?? this.#deal(this.#current, []);
        this.#recordHand(play.finishWith(standIn));
      }
    } finally {
      if (!this.finished) this.#update({ status: "abandoned" });
    }
  }

  /** Someone alone may look at a result for ever, but not once a newcomer is waiting too. */
  startResultClock(): void {
    const { chairs, prompter } = this.#context;
    if (!this.handInPlay)
      this.#askToContinue(chairs.people().filter((player) => prompter.isWaitingFor(player)));
  }

  #load(number: number, saved: SavedHand): CurrentHand {
    const { booking, clock, timeouts, prompter, save, changed } = this.#context;
    const first = booking?.boards?.first;
    prompter.reserves = saved.reserves;
    const current: CurrentHand = {
      number,
      ceremony: new WallCeremony(termsOf(this.#record, number, saved.shuffle), saved, {
        clock,
        prompter,
        limit: timeouts.contributions,
        board: first && { ...first, number: first.number + number - 1 },
        playerAt: (seat) => playerAt(seat, number),
        changed: () => {
          save();
          changed();
        },
        ended: () => {
          const { play } = this.#deal(current, []);
          save();
          play.start();
        },
      }),
    };
    this.#current = current;
    if (saved.stage === "dealt") this.#deal(current, saved.actions);
    return current;
  }

  #deal(current: CurrentHand, actions: readonly string[]): NonNullable<CurrentHand["dealt"]> {
    const { bots, chairs, clock, prompter, write, changed } = this.#context;
    const { number } = current;
    const wall = current.ceremony.wall();
    const play = new HandPlay(
      dealRecordedWall(this.#record.rules, { number, wall }),
      actions.map(parseAction),
      {
        clock,
        prompter,
        changed,
        timing: () => this.#timing(),
        playerAt: (seat: Wind) => playerAt(seat, number),
        thinkerFor: (player) => {
          const bot = chairs.occupant(player)?.bot;
          return bot ? bots(bot) : standIn;
        },
        acted: (action) =>
          write({ type: "action", action: formatAction(action), reserves: prompter.reserves }),
        ended: (result) => this.#handEnded(result),
      },
    );
    current.dealt = { wall, play };
    return current.dealt;
  }

  #timing(): HandTiming {
    const { booking, chairs, isTimed, timeouts, settings } = this.#context;
    const { botTurn, claimPause, soloClaimPause } = timeouts;
    const people = chairs.people().length;
    if (booking && people === 0) return { turn: Infinity, claim: Infinity, claimPause: 0, botTurn: 0 };
    const pauses = { claimPause: people > 1 ? claimPause : soloClaimPause, botTurn };
    if (!isTimed()) return { turn: Infinity, claim: Infinity, ...pauses };
    const { turn, claim } = CLOCKS[settings().clock];
    return { turn: turn * 1000, claim: claim * 1000, ...pauses };
  }

  #handEnded(result: HandResult): void {
    this.#recordHand(result);
    this.#askToContinue();
    this.#context.save();
    this.#context.changed();
  }

  #recordHand(result: HandResult): void {
    if (!this.#current?.dealt) return;
    const { number, dealt } = this.#current;
    const { players, hands, rules } = this.#record;
    const actions = dealt.play.actions.map(formatAction);
    const hand = { number, players, wall: dealt.wall, actions, result: recordResult(result) };
    const late = this.#context.today().getTime() >= (this.#context.booking?.place.endsAt ?? Infinity);
    const unfinished = late ? "time-up" : "playing";
    this.#update({ hands: [...hands, hand], status: number === rules.hands ? "finished" : unfinished }, hand);
    this.#countScores();
  }

  #update(change: Partial<GameRecord>, hand?: HandRecord): void {
    this.#record = { ...this.#record, ...change };
    this.#context.write({
      type: "game",
      game: this.#record,
      visibility: this.#context.settings().visibility,
      event: this.#context.booking?.place,
      hand,
    });
  }

  #countScores(): void {
    this.#scores = totalScores(this.#record.hands.map(({ result }) => result.payments));
  }

  #askToContinue(players = this.#context.chairs.people()): void {
    const { booking, clock, isTimed, timeouts, prompter, changed } = this.#context;
    // An event's table of bots has nobody to ask.
    if (booking && players.length === 0) clock.after(0, () => this.continueIfReady());
    for (const player of this.finished ? [] : players) {
      prompter.ask(player, {
        ask: { type: "continue" },
        allowance: isTimed() ? timeouts.result : Infinity,
        usesReserve: false,
        automaticDelay: 0,
        answered: () => {
          this.continueIfReady();
          changed();
        },
      });
    }
  }
}
