// Did the tiles favour someone? docs/audit.md has the method.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { byLaw, bySquares, logEvidence, type Reading } from "../audit/evidence.ts";
import { FALSE_ALARMS } from "../audit/series-verdict.ts";
import type { Verdict } from "../audit/wall-verdict.ts";
import { at, countWhere } from "../base/lists.ts";
import type { Hand } from "../game/hand.ts";
import type { Moment } from "../game/moments.ts";
import { WIND_NAMES, WINDS, type Wind } from "../tiles/tile.ts";
import { type Chance, chancesOf, dealsOf, FAIR_DEAL, LUCK_KINDS, type LuckKind } from "./hand-luck.ts";

/** Totals over a player's hands. */
export interface LuckFigure {
  readonly seen: number;
  readonly expected: number;
  /** The standard deviation of `seen` under chance. */
  readonly deviation: number;
  /** About what share of players in this one's place would have had worse luck. */
  readonly luckierThan: number;
  /** An upper bound, already multiplied for all who were tested. */
  readonly probability: number;
  readonly verdict: Verdict;
}

export interface PlayerLuck extends Partial<Record<LuckKind, LuckFigure>> {
  /** For someone with no name, the seat's. */
  readonly name: string;
  /** Set for a seat, and for someone with no name. */
  readonly seat?: Wind;
  readonly verdict: Verdict;
  readonly hands: number;
  /** Deals and draws together, as steps toward a complete hand. */
  readonly luckierThan: number;
}

export interface LuckVerdict {
  readonly verdict: Verdict;
  /** Hands on one wall count once. */
  readonly hands: number;
  readonly players: readonly PlayerLuck[];
  /** Whoever sat East, and so on. Absent where the players are the seats. */
  readonly seats?: readonly PlayerLuck[];
}

interface Sums {
  trials: number;
  seen: number;
  expected: number;
  variance: number;
  squaredErrors: number;
}

/** One player's running sums: plain JSON, which a server stores for each person. */
export type LuckSums = Record<LuckKind, Sums>;

interface Account extends LuckSums {
  readonly name: string;
  readonly seat?: Wind;
}

/** About the standard deviation of a hand's useful draws, or of its flowers. */
const HAND_SCALE = 1;

const emptySums = (): Sums => ({ trials: 0, seen: 0, expected: 0, variance: 0, squaredErrors: 0 });
export const noLuck = (): LuckSums => ({ deals: emptySums(), draws: emptySums(), flowers: emptySums() });
export const seatAccount = (seat: Wind): Account => ({ name: WIND_NAMES[seat], seat, ...noLuck() });

export function addChance(luck: LuckSums, { kind, seen, mean, variance }: Chance): void {
  const sums = luck[kind];
  sums.trials++;
  sums.seen += seen;
  sums.expected += mean;
  sums.variance += variance;
  sums.squaredErrors += (seen - mean) ** 2;
}

const checksOf = (tested: readonly LuckSums[]): number =>
  countWhere(
    tested.flatMap((luck) => LUCK_KINDS.map((kind) => luck[kind])),
    ({ trials }) => trials > 0,
  );

/** For someone who is tested alone. */
export const judgeLuck = (name: string, luck: LuckSums): PlayerLuck =>
  judge({ name, ...luck }, checksOf([luck]));

/** Each is allowed for all the others being tested too. Undefined if there are no players. */
export function judgeTogether(
  players: readonly Account[],
  seats: readonly Account[],
  hands: number,
): LuckVerdict | undefined {
  if (players.length === 0) return undefined;
  const tested = [...players, ...seats];
  const checks = checksOf(tested);
  const judged = tested.map((account) => judge(account, checks));
  return {
    verdict: worstOf(judged),
    hands,
    players: judged.slice(0, players.length),
    ...(seats.length > 0 && { seats: judged.slice(players.length) }),
  };
}

/** The same for hands that begin with the same four deals. */
export const dealsKey = (first: Moment): string =>
  bytesToHex(sha256(utf8ToBytes(dealsOf(first).map(String).sort().join(" "))).subarray(0, 12));

export class Luck {
  readonly #players = new Map<string, Account>();
  readonly #seats = WINDS.map(seatAccount);
  readonly #deals = new Set<string>();

  /** `moments` are the hand's. `order` lists its seats in the order in which newcomers among them are reported. */
  add(hand: Hand, moments: readonly Moment[], order: readonly Wind[] = WINDS): void {
    const [first] = moments;
    if (!first) return;
    const known = this.#deals.size;
    if (this.#deals.add(dealsKey(first)).size === known) return;

    const accounts = new Map(order.map((seat, place) => [seat, this.#accountOf(hand, order, place)]));
    const dealOnly = hand.actions.length === 0 && !hand.result.foul?.onDraw;
    for (const chance of chancesOf(moments, dealOnly)) {
      for (const account of [accounts.get(chance.seat), this.#seats[chance.seat]])
        if (account) addChance(account, chance);
    }
  }

  /** Undefined if no hand was dealt. */
  verdict(): LuckVerdict | undefined {
    const players = [...this.#players.values()];
    const seats = players.every(({ seat }) => seat !== undefined) ? [] : this.#seats;
    return judgeTogether(players, seats, this.#deals.size);
  }

  #accountOf({ seats }: Hand, order: readonly Wind[], place: number): Account {
    const seat = at(order, place);
    const { name } = at(seats, seat);
    // Two at one table can have the same name.
    const namesakes = countWhere(order.slice(0, place), (other) => seats[other]?.name === name);
    const key = name ? `${namesakes} ${name}` : String(seat);
    const account = this.#players.get(key) ?? (name ? { name, ...noLuck() } : seatAccount(seat));
    this.#players.set(key, account);
    return account;
  }
}

const worstOf = (parts: readonly { verdict: Verdict }[]): Verdict =>
  parts.some(({ verdict }) => verdict === "suspect") ? "suspect" : "consistent";

/** The normal distribution's share below this excess, to within 0.0002 (Bowling and others, 2009). */
function shareBelow(excess: number, variance: number): number {
  const z = variance > 0 ? excess / Math.sqrt(variance) : 0;
  return 1 / (1 + Math.exp(-1.5976 * z - 0.07056 * z ** 3));
}

function judge(account: Account, checks: number): PlayerLuck {
  const { name, seat, deals, draws } = account;
  const gain = (kind: LuckKind): number =>
    (kind === "deals" ? -1 : 1) * (account[kind].seen - account[kind].expected);
  const figures = LUCK_KINDS.filter((kind) => account[kind].trials > 0).map(
    (kind): [LuckKind, LuckFigure] => {
      const sums = account[kind];
      const { trials, seen, expected, variance, squaredErrors } = sums;
      const reading: Reading =
        kind === "deals"
          ? byLaw(FAIR_DEAL, trials, seen)
          : bySquares({ ...sums, scale: HAND_SCALE }, squaredErrors);
      const probability = Math.min(1, checks * Math.exp(-logEvidence(reading)));
      const verdict = probability <= FALSE_ALARMS ? "suspect" : "consistent";
      return [
        kind,
        {
          seen,
          expected,
          deviation: Math.sqrt(variance),
          luckierThan: shareBelow(gain(kind), variance),
          probability,
          verdict,
        },
      ];
    },
  );
  return {
    name,
    seat,
    verdict: worstOf(figures.map(([, figure]) => figure)),
    hands: deals.trials,
    luckierThan: shareBelow(gain("deals") + gain("draws"), deals.variance + draws.variance),
    ...Object.fromEntries(figures),
  };
}
