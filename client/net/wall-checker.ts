import { XipaiError } from "../../shared/base/errors.ts";
import type { Receipt } from "../../shared/checker/receipt.ts";
import { type Player, seatOf } from "../../shared/game/match.ts";
import type { GameRecord } from "../../shared/game/record.ts";
import { checkWitness, wentBackIn } from "../../shared/proof/check-witness.ts";
import { progressSeen, progressShown } from "../../shared/proof/progress.ts";
import { tablePromise } from "../../shared/proof/promise.ts";
import { explain } from "../../shared/proof/reasons.ts";
import { type Finding, findingOf, WHOLE_GAME } from "../../shared/proof/verify.ts";
import { mayReveal, observe, ownCommitment, type Shown } from "../../shared/proof/witness.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import type { GameView, TableView } from "../../shared/protocol/table-view.ts";
import { savedIdentity } from "../storage/identity.ts";
import { noteKey } from "../storage/known-server.ts";
import { savedEvent, savedRounds, savedSeat, saveSeatGames } from "../storage/saved.ts";
import { SeenHands } from "../storage/seen-hands.ts";
import { askInTime } from "./api.ts";
import { GameChecker, type GameProof } from "./game-checker.ts";
import { pause } from "./pause.ts";
import { randomValue } from "./random-value.ts";
import { untilVisible } from "./visibility.ts";

const RETRY_MS = 1500;
const SEALED_RETRY_MS = 5000;
const OVERDUE_MS = 15_000;
/** One is enough for an alarm, so the oldest are kept. */
const MAX_UNSETTLED = 5;

interface Watched {
  readonly seen: SeenHands;
  readonly checker: GameChecker;
  /** The last hand whose record has been asked for. */
  asked: number;
  /** What was last shown here, and at first what this browser had saved: another tab may run ahead of this one. */
  progress: number;
}

/** This client's part in every wall: it contributes, keeps what it saw, and has each hand checked unasked. */
export class WallChecker {
  readonly #roomId: string;
  readonly #report: (proof: GameProof) => void;
  #watched: Watched | undefined;
  #hand = 0;
  #unsettled: readonly string[] = [];

  constructor(roomId: string, report: (proof: GameProof) => void) {
    this.#roomId = roomId;
    this.#report = report;
  }

  /** A spectator witnesses nothing, and still has the records checked. */
  see(table: TableView, me: Player | undefined): void {
    const { game, event, settings } = table;
    if (!game) return;
    const watched = this.#watched?.seen.game === game.id ? this.#watched : this.#open(game.id);
    const { seen, checker } = watched;
    const hand = game.handNumber;
    // Another tab may have had the seat in the meantime.
    if (hand !== this.#hand || !seen.of(hand)) seen.reload();
    this.#hand = hand;
    const ended = game.hand?.result ? hand : hand - 1;
    const progress = progressShown(hand, game.hand);
    if (progress < watched.progress) checker.wentBackTo(ended + 1);
    watched.progress = progress;
    if (game.promise && !seen.of(hand)?.promise) noteKey(game.promise.key);
    const contradicted = seen.of(hand)?.contradicted;
    // A latecomer took no part, from this seat, in the hand whose result is showing.
    if (me !== undefined && !(game.hand?.result && seen.of(hand)?.seat !== seatOf(me, hand)))
      seen.keep(observe(seen.of(hand), shownTo(me, table, game, this.#roomId)));
    // This needs no record, so it is said at once.
    if (seen.of(hand)?.contradicted && !contradicted)
      checker.fail([findingOf(hand, "promise", explain("two-promises"))]);
    if (ended === watched.asked) return;
    watched.asked = ended;
    if (ended > 0) void this.#checkUpTo(ended, watched, Boolean(event && settings.duplicate));
  }

  /** Never once the list is closed: a second round would let the server pick between two walls. */
  commit(): Reply | undefined {
    const before = this.#watched?.seen.of(this.#hand);
    if (!before || before.list || before.contradicted) return undefined;
    const witness = { ...before, value: before.value ?? randomValue() };
    this.#watched?.seen.keep(witness);
    return { type: "commit", commitment: ownCommitment(witness) ?? "" };
  }

  reveal(): Reply | undefined {
    const witness = this.#watched?.seen.of(this.#hand);
    if (!witness?.value || !mayReveal(witness)) return undefined;
    this.#watched?.seen.keep({ ...witness, revealed: true });
    return { type: "reveal", value: witness.value };
  }

  receipt(): Receipt | undefined {
    return this.#watched?.checker.receipt();
  }

  #open(game: string): Watched {
    const before = this.#watched;
    const saved = savedSeat(this.#roomId);
    const earlier = [...(saved?.unsettled ?? this.#unsettled), saved?.game ?? before?.seen.game ?? game];
    before?.checker.stop();
    const seen = new SeenHands(game);
    const checker = new GameChecker(seen, (proof) => this.#watched === watched && this.#report(proof));
    const watched: Watched = {
      seen,
      checker,
      asked: 0,
      progress: Math.max(0, ...seen.all.map(progressSeen)),
    };
    this.#watched = watched;
    this.#setUnsettled([...new Set(earlier)].filter((id) => id !== game).slice(0, MAX_UNSETTLED));
    // A failure is not wiped out by the next game.
    checker.fail(before?.checker.failures.map(inEarlierGame) ?? []);
    checker.fail(seen.all.flatMap(({ terms, wentBack }) => (wentBack ? wentBackIn(terms.hand) : [])));
    for (const id of this.#unsettled) void this.#checkEnded(id, watched);
    return watched;
  }

  #setUnsettled(unsettled: readonly string[]): void {
    this.#unsettled = unsettled;
    saveSeatGames(this.#roomId, { game: this.#watched?.seen.game, unsettled });
  }

  /** Starting games afresh would let a server try first walls until it liked one. */
  #checkEnded(earlier: string, watched: Watched): Promise<void> {
    return this.#fetchUntil(earlier, watched, RETRY_MS, (json) => {
      const checker = new GameChecker(new SeenHands(earlier), () => {});
      const game = checker.take(json);
      checker.stop();
      const dropped =
        game?.status === "finished" ? [] : [findingOf(WHOLE_GAME, "promise", explain("game-dropped"))];
      const failures = [...dropped, ...checker.failures.map(inEarlierGame)];
      if (failures.length > 0) watched.checker.fail(failures);
      else this.#setUnsettled(this.#unsettled.filter((id) => id !== earlier));
      return true;
    });
  }

  /** A `sealed` hand's record is held back until other tables have played it too. */
  #checkUpTo(ended: number, watched: Watched, sealed: boolean): Promise<void> {
    const { seen, checker } = watched;
    const lacking = (game: GameRecord): Finding[] =>
      seen.all
        .filter(({ terms }) => terms.hand > game.hands.length && terms.hand <= ended)
        .flatMap((witness) => checkWitness(game, witness));
    return this.#fetchUntil(seen.game, watched, sealed ? SEALED_RETRY_MS : RETRY_MS, (json) => {
      // The request for a later hand covers this one.
      if (watched.asked > ended) return true;
      const game = checker.take(json);
      if (game?.status === "playing" && sealed) return game.hands.length >= ended;
      if (game) checker.fail(lacking(game));
      return true;
    });
  }

  async #fetchUntil(
    game: string,
    watched: Watched,
    retryMs: number,
    done: (json: unknown) => boolean,
  ): Promise<void> {
    const { seen, checker } = watched;
    const overdue = findingOf(
      WHOLE_GAME,
      "overdue",
      explain(game === seen.game ? "record-overdue" : "earlier-record-overdue"),
    );
    for (let answeredAt = Date.now(); watched === this.#watched; await untilVisible()) {
      const answer = await askInTime(`/games/${game}`).then(
        (json) => ({ json }),
        (error: unknown) => (error instanceof XipaiError && error.code === "not-found" ? error : undefined),
      );
      if (watched !== this.#watched) return;
      if (answer) answeredAt = Date.now();
      checker.setOverdue(game, Date.now() - answeredAt >= OVERDUE_MS ? overdue : undefined);
      if (answer instanceof XipaiError) return checker.fail([findingOf(WHOLE_GAME, "sequence", answer)]);
      if (answer && done(answer.json)) return;
      await pause(retryMs);
    }
  }
}

function inEarlierGame(failure: Finding): Finding {
  const { hand, check, detail: message, reason, values } = failure;
  if (hand === WHOLE_GAME) return failure;
  return findingOf(
    WHOLE_GAME,
    check,
    explain("in-earlier-game", { hand, cause: { message, reason, values } }),
  );
}

function shownTo(me: Player, { settings, players, event }: TableView, game: GameView, roomId: string): Shown {
  const { id, handNumber: hand, shuffle, commitment, commitments, promise: signature } = game;
  const terms = { game: id, hand, shuffle, flowers: settings.flowers };
  const own = players[me]?.own;
  const list = commitments.length > 0 ? [...commitments] : undefined;
  const shown = {
    terms,
    seat: seatOf(me, hand),
    commitment,
    list,
    view: game.hand && own && { ...game.hand, own },
  };
  if (!event || !settings.duplicate)
    return {
      ...shown,
      promise: list && signature && { ...tablePromise(terms, commitment, list), signature },
    };
  // A board was promised on the event's page, as its round began.
  const round = savedRounds(event.id)[event.round];
  const { entry, entered, enteredElsewhere } = savedEvent(event.id) ?? {};
  // A browser that took this seat itself, or entered itself, knows better.
  const cameByKey = savedIdentity() && !savedSeat(roomId)?.token && !entered?.token;
  // A substitute can play boards that were promised before they entered.
  const cameLate = event.round < (entered?.valueFromRound ?? 1) && !round?.promises;
  const gaveNoValue = entry ? cameLate : cameByKey || enteredElsewhere;
  return {
    ...shown,
    ...(gaveNoValue ? { enteredElsewhere: true } : { entry }),
    promise: round?.promises?.[hand - 1],
    round: round?.committed ? { entrant: round.entrant, value: round.value } : undefined,
  };
}
