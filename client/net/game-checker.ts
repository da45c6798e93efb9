import { type Explanation, XipaiError } from "../../shared/base/errors.ts";
import { type CheckedRecord, checkRecord } from "../../shared/checker/check-record.ts";
import type { GradedHand } from "../../shared/checker/grade.ts";
import { findWall, whyNotLogged } from "../../shared/checker/log-checks.ts";
import { type Receipt, receiptOf } from "../../shared/checker/receipt.ts";
import type { GameRecord, HandRecord } from "../../shared/game/record.ts";
import { wentBackIn } from "../../shared/proof/check-witness.ts";
import { accountOf } from "../../shared/proof/earlier-copy.ts";
import { explain } from "../../shared/proof/reasons.ts";
import { type Finding, findingOf, isFailure, WHOLE_GAME } from "../../shared/proof/verify.ts";
import { type LogHead, leafOf } from "../../shared/proof/wall-log.ts";
import { type Witness, wellFormedPart } from "../../shared/proof/witness.ts";
import { isFormerKey, knownServer, noteKey } from "../storage/known-server.ts";
import type { SeenHands } from "../storage/seen-hands.ts";
import { askInTime } from "./api.ts";
import { checkLogHead } from "./check-log.ts";
import { pause } from "./pause.ts";
import { untilVisible } from "./visibility.ts";

/** What a check of one game has found so far. */
export interface GameProof {
  readonly hands: readonly GradedHand[];
  readonly findings: readonly Finding[];
  /** The public key, if the record's signature is good. */
  readonly signedBy?: string;
  /** The hands whose walls are proved to be in the public log. Absent where no log is asked. */
  readonly logged?: readonly number[];
}

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 60_000;
/** An answer can cross a wall on its way into the log, so one alone accuses nobody. */
const TRIES_BEFORE_FAILING = 3;
const LATE_MINUTES = 10;

/** Checks each copy of a game that this server gives: by itself, against what this browser saw, and against the log. */
export class GameChecker {
  readonly #seen: SeenHands;
  readonly #report: (proof: GameProof) => void;
  readonly #memo = new Map<string, Finding[]>();
  /** A better copy later does not wipe these out. */
  readonly #failures = new Map<string, Finding>();
  readonly #logged = new Set<number>();
  readonly #late = new Set<number>();
  /** By hand: how often the server has had no good answer on its wall. */
  readonly #misses = new Map<number, number>();
  /** By what the server has yet to give. */
  readonly #overdue = new Map<string, Finding>();
  #latest: CheckedRecord = { hands: [], findings: [], awaited: [] };
  #signedCopy: unknown;
  /** Counts up to end the questions to the log that are under way. */
  #logWatch = 0;

  constructor(seen: SeenHands, report: (proof: GameProof) => void) {
    this.#seen = seen;
    this.#report = report;
  }

  get failures(): Finding[] {
    return [...this.#failures.values()];
  }

  /** Takes a record's JSON as it was served. Gives the record, if it is one. */
  take(json: unknown): GameRecord | undefined {
    try {
      const checked = checkRecord(json, { receipt: this.#evidence(), memo: this.#memo });
      const { game, signedBy, findings } = checked;
      this.#latest = checked;
      if (signedBy) noteKey(signedBy);
      // Once the server has changed its account, the earlier copy is the evidence.
      if (signedBy && !findings.some(({ check }) => check === "account" || check === "key"))
        this.#signedCopy = json;
      if (signedBy && game) this.#keepAccounts(game);
      this.fail([...findings, ...this.#nonsense()]);
      if (signedBy && this.#unlogged().length > 0) void this.#watchLog();
      return game;
    } catch (error) {
      if (!(error instanceof XipaiError)) throw error;
      this.fail([findingOf(WHOLE_GAME, "sequence", error)]);
      return undefined;
    }
  }

  fail(findings: readonly Finding[]): void {
    for (const finding of findings.filter(isFailure)) this.#failures.set(JSON.stringify(finding), finding);
    this.#publish();
  }

  /** The table shows a moment that it had passed. What came after it is no longer secret, nor perhaps in the log. */
  wentBackTo(hand: number): void {
    const spoilt = this.#seen.all.filter(({ terms }) => terms.hand >= hand);
    for (const witness of spoilt) this.#seen.keep({ ...witness, wentBack: true });
    for (const number of this.#logged) if (number >= hand) this.#logged.delete(number);
    this.fail([hand, ...spoilt.map(({ terms }) => terms.hand)].map(wentBackIn));
    // The next hand's check asks again.
    checkLogHead().catch(() => {});
  }

  /** A warning that stands until it is set to undefined. */
  setOverdue(what: string, warning: Finding | undefined): void {
    if (warning) this.#overdue.set(what, warning);
    else if (!this.#overdue.delete(what)) return;
    this.#publish();
  }

  receipt(): Receipt {
    const { checkpoint, logChange } = knownServer();
    return { ...this.#receiptWith(this.#signedCopy), checkpoint: logChange?.was ?? checkpoint };
  }

  stop(): void {
    this.#logWatch++;
  }

  /** A player who has accepted a new key no longer holds the server to the old one's signatures. */
  #evidence(): Receipt {
    const binding = (promise: Witness["promise"]): Witness["promise"] =>
      isFormerKey(promise?.signature.key) ? undefined : promise;
    const copy = this.#signedCopy;
    const receipt = this.#receiptWith(isFormerKey(Object(copy).signature?.key) ? undefined : copy);
    const hands = receipt.hands.map((witness) => ({
      ...witness,
      promise: binding(witness.promise),
      otherPromise: binding(witness.otherPromise),
    }));
    return { ...receipt, hands };
  }

  #receiptWith(record: unknown): Receipt {
    return receiptOf({
      game: this.#seen.game,
      hands: this.#seen.all.flatMap((witness) => wellFormedPart(witness) ?? []),
      record,
    });
  }

  #nonsense(): Finding[] {
    return this.#seen.all
      .filter((witness) => wellFormedPart(witness) !== witness)
      .map(({ terms }) => findingOf(terms.hand, "promise", explain("table-showed-nonsense")));
  }

  #keepAccounts(game: GameRecord): void {
    for (const hand of game.hands) {
      const witness = this.#seen.of(hand.number);
      if (witness && !witness.account) this.#seen.keep({ ...witness, account: accountOf(game, hand) });
    }
  }

  #publish(): void {
    const { hands, findings, signedBy } = this.#latest;
    const { failures } = this;
    const failed = ({ hand }: GradedHand): boolean =>
      failures.some((failure) => [WHOLE_GAME, hand].includes(failure.hand));
    const late = explain("wall-still-not-logged", { minutes: LATE_MINUTES });
    this.#report({
      hands: hands.map((hand) => (failed(hand) ? { ...hand, grades: ["failed"] } : hand)),
      findings: [
        ...failures,
        ...findings.filter((finding) => !isFailure(finding)),
        ...this.#overdue.values(),
        ...[...this.#late].map((hand) => findingOf(hand, "log-late", late)),
      ],
      signedBy,
      logged: [...this.#logged],
    });
  }

  #unlogged(): HandRecord[] {
    return (this.#latest.game?.hands ?? []).filter(
      ({ number }) => !this.#logged.has(number) && (this.#misses.get(number) ?? 0) < TRIES_BEFORE_FAILING,
    );
  }

  async #watchLog(): Promise<void> {
    const watch = ++this.#logWatch;
    for (let wait = FIRST_RETRY_MS; watch === this.#logWatch; wait = Math.min(2 * wait, LAST_RETRY_MS)) {
      try {
        const head = await checkLogHead();
        for (const hand of this.#unlogged()) await this.#lookFor(hand, head);
      } catch (error) {
        const nonsense = error instanceof XipaiError && ["bad-input", "not-found"].includes(error.code);
        for (const { number } of this.#unlogged()) {
          if (nonsense) this.#miss(number, explain("log-unreadable"));
          else this.#wait(number);
        }
      }
      if (watch !== this.#logWatch) return;
      this.#publish();
      if (this.#unlogged().length === 0) return;
      await pause(wait);
      await untilVisible();
    }
  }

  async #lookFor({ number, wall }: HandRecord, { checkpoint, catchingUp }: LogHead): Promise<void> {
    const { logChanges = 0 } = knownServer();
    const known = this.#seen.of(number)?.loggedAfter === logChanges;
    const found = known ? "included" : await findWall(askInTime, leafOf(wall), checkpoint);
    if (found === "included") {
      const witness = this.#seen.of(number);
      if (witness && !known) this.#seen.keep({ ...witness, loggedAfter: logChanges });
      this.#logged.add(number);
      this.#late.delete(number);
    } else if (found === "absent" && catchingUp) this.#wait(number);
    else this.#miss(number, whyNotLogged(found));
  }

  #miss(hand: number, why: Explanation): void {
    const misses = (this.#misses.get(hand) ?? 0) + 1;
    this.#misses.set(hand, misses);
    if (misses === TRIES_BEFORE_FAILING) this.fail([findingOf(hand, "log", why)]);
  }

  /** The wait is counted across visits, or a server could be catching up for ever. */
  #wait(hand: number): void {
    const witness = this.#seen.of(hand);
    if (!witness) return;
    const { unloggedSince = Date.now() } = witness;
    if (!witness.unloggedSince) this.#seen.keep({ ...witness, unloggedSince });
    if (Date.now() - unloggedSince >= LATE_MINUTES * 60_000) this.#late.add(hand);
  }
}
