import { BOTS } from "../../shared/bots/bots.ts";
import { standIn } from "../../shared/bots/policy.ts";
import { PLAYERS, type Player, playerAt, seatOf, totalScores } from "../../shared/game/match.ts";
import { formatAction } from "../../shared/game/move.ts";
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
import { type OwnView, ownView, viewOf } from "../../shared/game/view.ts";
import { CLOCKS } from "../../shared/protocol/constants.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { GameView } from "../../shared/protocol/table-view.ts";
import { SEED_BYTES } from "../../shared/wall/random.ts";
import { type Entropy, randomHex, unguessable } from "../secrets.ts";
import type { Chairs } from "./chairs.ts";
import type { Clock } from "./clock.ts";
import { HandPlay, type HandTiming } from "./hand-play.ts";
import type { Pace } from "./pace.ts";
import type { Prompter } from "./prompter.ts";
import { WallCeremony } from "./wall-ceremony.ts";

/** Where a table sends what must be kept. A hand is handed over only once it has ended. */
export interface GameLog {
  gameStarted(game: GameRecord, visibility: Settings["visibility"]): void;
  handEnded(game: GameRecord, hand: HandRecord, visibility: Settings["visibility"]): void;
  gameAbandoned(game: GameRecord, visibility: Settings["visibility"]): void;
}

export interface GameContext {
  readonly clock: Clock;
  readonly pace: Pace;
  readonly entropy: Entropy;
  readonly log: GameLog;
  readonly chairs: Chairs;
  readonly prompter: Prompter;
  readonly settings: () => Settings;
  readonly changed: () => void;
}

interface CurrentHand {
  readonly number: number;
  readonly ceremony: WallCeremony;
  dealt?: { readonly wall: WallRecord; readonly play: HandPlay };
}

/** A game in progress: deals each hand, records it, and waits for the players between hands. */
export class LiveGame {
  readonly #context: GameContext;
  readonly #record: GameRecord;
  #current: CurrentHand;

  constructor(context: GameContext) {
    const { chairs, clock, entropy, settings } = context;
    const { hands, flowers, scoring } = settings();
    this.#context = context;
    this.#record = {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      rulesVersion: RULES_VERSION,
      id: unguessable(entropy),
      startedAt: new Date(clock.now()).toISOString(),
      status: "playing",
      rules: { hands, flowers, scoring },
      players: PLAYERS.map((player) => {
        const { name = "", bot } = chairs.occupant(player) ?? {};
        return bot ? { name, bot } : { name };
      }),
      hands: [],
    };
    this.#current = this.#prepare();
  }

  start(): void {
    this.#context.log.gameStarted(this.#record, this.#context.settings().visibility);
    this.#current.ceremony.start();
  }

  get finished(): boolean {
    return this.#record.status !== "playing";
  }

  get handInPlay(): boolean {
    return this.#current.number > this.#record.hands.length;
  }

  scores(): number[] {
    return totalScores(this.#record.hands.map((hand) => hand.result.payments));
  }

  view(): GameView {
    const { number, ceremony, dealt } = this.#current;
    return {
      id: this.#record.id,
      handNumber: number,
      shuffle: ceremony.terms.shuffle,
      commitment: ceremony.commitment,
      commitments: ceremony.list,
      hand: dealt && viewOf(dealt.play.state),
      piles: dealt && !this.handInPlay ? dealt.wall.piles : [],
    };
  }

  ownView(player: Player): OwnView | undefined {
    const { number, dealt } = this.#current;
    return dealt && ownView(dealt.play.state, seatOf(player, number));
  }

  /** Deals on once every result has been seen, but never to a table with nobody at it. */
  continueIfReady(): void {
    const { chairs, prompter } = this.#context;
    if (this.finished || this.handInPlay || !chairs.anyoneConnected()) return;
    if (PLAYERS.some((player) => prompter.isWaitingFor(player))) return;
    this.#current = this.#prepare();
    this.#current.ceremony.start();
  }

  abandon(): void {
    if (this.finished) return;
    this.#record.status = "abandoned";
    this.#context.log.gameAbandoned(this.#record, this.#context.settings().visibility);
  }

  #prepare(): CurrentHand {
    const { chairs, clock, entropy, pace, prompter, settings, changed } = this.#context;
    const number = this.#record.hands.length + 1;
    const ceremony = new WallCeremony(
      termsOf(this.#record, number, settings().shuffle),
      randomHex(entropy, SEED_BYTES),
      {
        clock,
        prompter,
        changed,
        limit: pace.contributions,
        playerAt: (seat) => playerAt(seat, number),
        isConnected: (player) => chairs.isConnected(player),
        ended: (wall) => this.#deal(wall),
      },
    );
    return { number, ceremony };
  }

  #deal(wall: WallRecord): void {
    const { chairs, clock, prompter, settings, changed } = this.#context;
    const { number } = this.#current;
    prompter.fillReserves(CLOCKS[settings().clock].reserve * 1000);
    const play: HandPlay = new HandPlay(dealRecordedWall(this.#record.rules, { number, wall }), {
      clock,
      prompter,
      changed,
      timing: () => this.#timing(),
      playerAt: (seat) => playerAt(seat, number),
      policyFor: (player) => {
        const bot = chairs.occupant(player)?.bot;
        return bot ? BOTS[bot] : standIn;
      },
      ended: (result) =>
        this.#handEnded({
          number,
          wall,
          actions: play.actions.map(formatAction),
          result: recordResult(result),
        }),
    });
    this.#current.dealt = { wall, play };
    play.start();
  }

  #timing(): HandTiming {
    const { chairs, pace, settings } = this.#context;
    const { botTurn, claimPause, soloClaimPause } = pace;
    if (chairs.people().length <= 1)
      return { turn: Infinity, claim: Infinity, claimPause: soloClaimPause, botTurn };
    const { turn, claim } = CLOCKS[settings().clock];
    return { turn: turn * 1000, claim: claim * 1000, claimPause, botTurn };
  }

  #handEnded(hand: HandRecord): void {
    const { log, changed } = this.#context;
    this.#record.hands.push(hand);
    if (hand.number === this.#record.rules.hands) this.#record.status = "finished";
    else this.#askToContinue();
    log.handEnded(this.#record, hand, this.#context.settings().visibility);
    changed();
  }

  #askToContinue(): void {
    const { chairs, pace, prompter, changed } = this.#context;
    const people = chairs.people();
    for (const player of people) {
      prompter.ask(player, {
        ask: { type: "continue" },
        allowance: people.length > 1 ? pace.result : Infinity,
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
