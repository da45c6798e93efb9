import { at } from "../../shared/base/lists.ts";
import type { BotName } from "../../shared/bots/names.ts";
import { seated, standIn, type Thinker } from "../../shared/bots/policy.ts";
import { type Deal, firstState, type Hand, type HandAction } from "../../shared/game/hand.ts";
import { eventsOf, type HandEvent } from "../../shared/game/hand-events.ts";
import { PLAYERS, type Player, playerAt, seatOf, totalScores } from "../../shared/game/match.ts";
import { formatAction } from "../../shared/game/move.ts";
import { playHand } from "../../shared/game/play.ts";
import { type GameRecord, type HandRecord, RECORD_FORMAT, RECORD_VERSION } from "../../shared/game/record.ts";
import {
  readActions,
  recordActions,
  recordHand,
  rulesOf,
  startOf,
  termsOf,
} from "../../shared/game/recording.ts";
import { RULES_VERSION } from "../../shared/game/rules.ts";
import type { HandView, OwnView } from "../../shared/game/view.ts";
import type { Signer } from "../../shared/proof/signature.ts";
import { CLOCKS } from "../../shared/protocol/constants.ts";
import type { PlayedMove } from "../../shared/protocol/messages.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { GameView } from "../../shared/protocol/table-view.ts";
import { WINDS } from "../../shared/tiles/tile.ts";
import type { PromisedOrigin } from "../../shared/wall/origin.ts";
import { SEED_BYTES } from "../../shared/wall/random.ts";
import type { Clock } from "../base/clock.ts";
import { type Entropy, randomHex, unguessable } from "../base/secrets.ts";
import type { Chairs } from "./chairs.ts";
import type { DealViewers } from "./deal-viewers.ts";
import { type HeldHands, PeopleAtHand } from "./game-people.ts";
import { HandPlay, type HandTiming } from "./hand-play.ts";
import type { HandPerson, HandSnapshot, JournalEntry, Snapshot } from "./journal-entry.ts";
import { pausesAt } from "./pace.ts";
import type { Prompter } from "./prompter.ts";
import type { Renaming } from "./renaming.ts";
import type { TableTerms } from "./terms.ts";
import type { Timeouts } from "./timeouts.ts";
import { WallCeremony } from "./wall-ceremony.ts";

export interface GameContext {
  readonly clock: Clock;
  readonly timeouts: Timeouts;
  readonly entropy: Entropy;
  readonly signer: Signer;
  readonly bots: (bot: BotName) => Thinker;
  readonly chairs: Chairs;
  readonly prompter: Prompter;
  readonly dealViewers: DealViewers;
  readonly settings: () => Settings;
  readonly terms: TableTerms;
  /** Whether someone could be kept waiting by another. */
  readonly isTimed: () => boolean;
  /** Whether it deals on with nobody there. */
  readonly playsUnattended: () => boolean;
  /** Whether a hand that ends now is the last, however many are left. */
  readonly isTimeUp: () => boolean;
  /** Comes once a hand is recorded, before anyone is asked to go on. */
  readonly betweenHands: () => void;
  readonly write: (entry: JournalEntry) => void;
  /** Writes a snapshot of the whole table. */
  readonly save: () => void;
  readonly changed: () => void;
  /** In place of `changed`, for a step within a hand. */
  readonly moved: () => void;
  readonly happened: (events: readonly HandEvent[], handNumber: number) => void;
  readonly botFailed: (reason: string) => void;
}

interface DealtHand {
  readonly deal: Deal<PromisedOrigin>;
  readonly play: HandPlay;
}

interface CurrentHand {
  readonly number: number;
  readonly ceremony: WallCeremony;
  dealt?: DealtHand;
}

/** A game in progress: deals each hand, records it, and waits for the players between hands. */
export class LiveGame {
  readonly #context: GameContext;
  /** By player: what was played for them, until they dismiss it. */
  readonly #playedFor: (readonly PlayedMove[])[] = PLAYERS.map(() => []);
  readonly #people: PeopleAtHand;
  #record: GameRecord;
  #scores: readonly number[] = [];
  #current: CurrentHand | undefined;

  static begin(context: GameContext): LiveGame {
    const { hands, flowers, scoring, duplicate, rated } = context.settings();
    const version = context.terms.rulesVersion ?? RULES_VERSION;
    return new LiveGame(context, {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      rulesVersion: version,
      id: context.terms.gameId ?? unguessable(context.entropy),
      startedAt: new Date(context.clock.date()).toISOString(),
      status: "playing",
      rules: { hands, flowers, scoring, ...(duplicate && { duplicate }), ...(rated && { rated }), version },
      players: context.chairs.forRecord(),
      hands: [],
    });
  }

  /** Rebuilds the hand in play or, between hands, the one whose result was showing. */
  constructor(context: GameContext, record: GameRecord, saved?: Snapshot["game"]) {
    this.#context = context;
    this.#people = new PeopleAtHand(context.chairs, saved?.people);
    this.#record = record;
    this.#countScores();
    const last = record.hands.at(-1);
    if (saved?.hand) this.#load(record.hands.length + 1, saved.hand);
    else if (last)
      this.#load(last.number, {
        ...last.wall,
        promise: last.promise,
        stage: "dealt",
        actions: last.actions,
        by: last.by,
        reserves: [],
      });
  }

  resume(): void {
    const { ceremony, dealt } = this.#current ?? {};
    if (!this.handInPlay) this.#askToContinue();
    else if (dealt) dealt.play.start();
    // Nobody is connected yet, but the clock stands still until they are back.
    else ceremony?.start(this.#context.chairs.holders());
  }

  save(): NonNullable<Snapshot["game"]> {
    const game = { id: this.#record.id, finished: this.finished, people: this.#people.save() };
    if (!this.#current || !this.handInPlay) return game;
    const { ceremony, dealt } = this.#current;
    const actions = recordActions(dealt?.play.actions ?? []);
    return { ...game, hand: { ...ceremony.save(), ...actions, reserves: this.#context.prompter.reserves } };
  }

  get finished(): boolean {
    return this.#record.status !== "playing";
  }

  get handInPlay(): boolean {
    return (this.#current?.number ?? 0) > this.#record.hands.length;
  }

  get handsPlayed(): number {
    return this.#record.hands.length;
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
      players: this.#record.players,
      shuffle: ceremony.terms.shuffle,
      commitment: ceremony.commitment,
      commitments: ceremony.list,
      promise: ceremony.promise,
      hand: this.handView,
      piles:
        (dealt?.deal.wall.origin.kind === "ceremony" && this.#record.hands[number - 1]?.wall.piles) || [],
    };
  }

  get handView(): HandView | undefined {
    return this.#current?.dealt?.play.views.shared;
  }

  ownView(player: Player): OwnView | undefined {
    const { number = 1, dealt } = this.#current ?? {};
    return dealt?.play.views.own[seatOf(player, number)];
  }

  playedFor(player: Player): readonly PlayedMove[] {
    return at(this.#playedFor, player);
  }

  dismissPlayed(player: Player, count = Infinity): void {
    this.#playedFor[player] = this.playedFor(player).slice(count);
  }

  /** Once a person has taken over that seat from a guest. */
  claim(player: Player): HeldHands {
    return this.#people.claim(this.#record, this.#current?.number ?? 0, player);
  }

  /** Whether it had that person's name. */
  erase(person: string): boolean {
    const before = this.#record;
    if (before.rules.rated && this.handInPlay)
      this.#writePeople(this.#people.leaving(before.hands.length + 1, person));
    this.#record = this.#people.erase(before, person);
    return this.#record !== before;
  }

  /** Whether it had the old name. */
  rename(renaming: Renaming): boolean {
    const before = this.#record;
    this.#record = this.#people.rename(before, renaming);
    return this.#record !== before;
  }

  /** Deals on once every result has been seen, but never to a table with nobody at it, unless its terms say so. */
  continueIfReady(): void {
    const { terms, chairs, entropy, prompter, settings, playsUnattended } = this.#context;
    if (this.finished || this.handInPlay) return;
    if (
      this.#current &&
      (!(playsUnattended() || chairs.anyoneConnected()) ||
        PLAYERS.some((player) => prompter.isWaitingFor(player)))
    )
      return;
    chairs.fillWithBots("greedy");
    this.#update({ players: chairs.forRecord() });
    const { shuffle, clock } = settings();
    const played = this.#record.hands.length;
    this.#writePeople(this.#people.sitDown(played + 1));
    const boards = terms.walls.kind === "boards" ? terms.walls : undefined;
    const { ceremony } = this.#load(played + 1, {
      shuffle,
      seed: boards ? at(boards.seeds, played) : randomHex(entropy, SEED_BYTES),
      promise: boards?.promises?.[played],
      contributions: WINDS.map(() => ({})),
      stage: "commit",
      actions: [],
      reserves: PLAYERS.map(() => CLOCKS[clock].reserve * 1000),
    });
    ceremony.start(chairs.connected());
  }

  /** A wall that was promised is never thrown away: stand-ins finish its hand on the spot. */
  abandon(status?: "abandoned"): void {
    try {
      if (this.#current && this.handInPlay) {
        this.#current.ceremony.closeList();
        const { deal, play } = this.#current.dealt ?? this.#dealAfresh(this.#current);
        const hand = playHand({ ...deal, actions: play.actions }, seated(standIn), "stand-in");
        play.skipToEnd(hand);
        this.#recordHand(hand, status);
      }
    } finally {
      if (!this.finished) this.#update({ status: "abandoned" });
    }
  }

  /** Someone alone may look at a result for ever, but not once a newcomer is waiting too. */
  startResultClock(): void {
    const { chairs, prompter } = this.#context;
    if (!this.handInPlay)
      this.#askToContinue(chairs.holders().filter((player) => prompter.isWaitingFor(player)));
  }

  /** Between hands. The next deal waits for a seat's new holder as it would have for the old. */
  welcome(player: Player): void {
    this.dismissPlayed(player);
    if (this.#context.chairs.isHeld(player)) this.#askToContinue([player]);
  }

  #load(number: number, saved: HandSnapshot): CurrentHand {
    const { terms, timeouts, prompter, signer, save, changed } = this.#context;
    const first = terms.walls.kind === "boards" ? terms.walls.first : undefined;
    const start = startOf(this.#record, saved.shuffle, this.#record.hands[number - 2]);
    prompter.reserves = saved.reserves;
    const current: CurrentHand = {
      number,
      ceremony: new WallCeremony({ ...termsOf(this.#record, number, saved.shuffle), start }, saved, {
        prompter,
        signer,
        limit: timeouts.contributions,
        board: first && { ...first, number: first.number + number - 1 },
        playerAt: (seat) => playerAt(seat, number),
        changed: () => {
          save();
          changed();
        },
        ended: () => {
          const { play } = this.#dealAfresh(current);
          save();
          play.start();
        },
      }),
    };
    this.#current = current;
    if (saved.stage === "dealt") this.#deal(current, readActions(saved));
    return current;
  }

  #dealAfresh(current: CurrentHand): DealtHand {
    const dealt = this.#deal(current, []);
    this.#context.dealViewers.dealt(this.#context.chairs.connected());
    this.#context.happened(eventsOf(undefined, undefined, dealt.play.state), current.number);
    return dealt;
  }

  #deal(current: CurrentHand, actions: readonly HandAction[]): DealtHand {
    const { bots, botFailed, chairs, clock, prompter, moved, happened } = this.#context;
    const { number, ceremony } = current;
    const seats = WINDS.map((seat) => at(this.#record.players, playerAt(seat, number)));
    const deal = { rules: rulesOf(this.#record, number), seats, wall: ceremony.wall() };
    const play: HandPlay = new HandPlay(firstState(deal), actions, {
      clock,
      prompter,
      moved,
      botFailed,
      timing: () => this.#timing(),
      dealAllowance: (players) => this.#dealAllowance(players),
      playerAt: (seat) => playerAt(seat, number),
      botFor: (player) => {
        const bot = chairs.occupant(player)?.bot;
        return bot && bots(bot);
      },
      acted: (action) => this.#acted(playerAt(action.seat, number), action),
      happened: (events) => happened(events, number),
      ended: (result) => this.#handEnded({ ...deal, actions: play.actions, result }),
    });
    current.dealt = { deal, play };
    return current.dealt;
  }

  #acted(player: Player, action: HandAction): void {
    const { chairs, prompter, write } = this.#context;
    const { move, by } = action;
    write({ type: "action", action: formatAction(action), by, reserves: prompter.reserves });
    if (by === "timeout") chairs.clockRanOut(player);
    if (by === "timeout" || by === "stand-in")
      this.#playedFor[player] = [...this.playedFor(player), { move, by }];
  }

  #dealAllowance(players: readonly Player[]): number {
    const { chairs, dealViewers, timeouts } = this.#context;
    const watched = players.some((player) => chairs.isConnected(player) && dealViewers.isWatching(player));
    return watched ? timeouts.deal : 0;
  }

  #timing(): HandTiming {
    const { playsUnattended, chairs, isTimed, timeouts, settings } = this.#context;
    const { botDeadline } = timeouts;
    const people = chairs.holders().length;
    if (people === 0 && playsUnattended())
      return { turn: Infinity, claim: Infinity, botDeadline, claimPause: 0, botTurn: 0 };
    const { claimPause, botTurn } = pausesAt(timeouts, people, settings().pace);
    const { turn, claim } = isTimed() ? CLOCKS[settings().clock] : { turn: Infinity, claim: Infinity };
    return { turn: turn * 1000, claim: claim * 1000, botDeadline, claimPause, botTurn };
  }

  #handEnded(hand: Hand<PromisedOrigin>): void {
    this.#recordHand(hand);
    this.#context.betweenHands();
    this.#askToContinue();
    this.#context.save();
    this.#context.changed();
  }

  #recordHand(played: Hand<PromisedOrigin>, status?: "abandoned"): void {
    const { isTimeUp, playsUnattended } = this.#context;
    const { hands, rules, players } = this.#record;
    const promise = this.#current?.ceremony.promise;
    // A name may have been erased since the deal.
    const hand = { ...recordHand(played, hands.length + 1), players, ...(promise && { promise }) };
    if (rules.rated) this.#writePeople(this.#people.absentees(played, hand.number, playsUnattended()));
    const unfinished = isTimeUp() ? "time-up" : "playing";
    this.#update(
      { hands: [...hands, hand], status: status ?? (hand.number === rules.hands ? "finished" : unfinished) },
      hand,
    );
    this.#countScores();
  }

  #update(change: Partial<GameRecord>, hand?: HandRecord): void {
    this.#record = { ...this.#record, ...change };
    this.#context.write({
      type: "game",
      game: this.#record,
      visibility: this.#context.settings().visibility,
      hand,
    });
  }

  #writePeople(people: readonly HandPerson[]): void {
    if (people.length > 0) this.#context.write({ type: "people", gameId: this.#record.id, people });
  }

  #countScores(): void {
    this.#scores = totalScores(this.#record.hands.map(({ result }) => result.payments));
  }

  #askToContinue(players = this.#context.chairs.holders()): void {
    const { playsUnattended, clock, isTimed, timeouts, prompter, changed } = this.#context;
    // A table of bots has nobody to ask.
    if (playsUnattended() && players.length === 0) clock.after(0, () => this.continueIfReady());
    for (const player of this.finished ? [] : players) {
      prompter.ask(player, {
        ask: { type: "continue" },
        allowance: isTimed() ? timeouts.result : Infinity,
        usesReserve: false,
        answered: () => {
          this.continueIfReady();
          changed();
        },
      });
    }
  }
}
