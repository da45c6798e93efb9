// What one target is worth: the chance of its missing tiles coming in time, by draw or by claim, times what it pays.
// The factors were tuned by simulated play, as docs/bots.md describes.

import { at, range, sum } from "../base/lists.ts";
import { BASE_PAYMENT } from "../game/win.ts";
import { FAN } from "../scoring/fan.ts";
import { MINIMUM_POINTS } from "../scoring/score.ts";
import { waitingKinds } from "../shape/decompose.ts";
import { Tally } from "../shape/tally.ts";
import { countBits } from "../tiles/kind-set.ts";
import { COPIES, copiesOf, isHonor, KINDS, rankOf, type Tile } from "../tiles/tile.ts";
import { countKind, GROUPS, type Group, type GroupKind } from "./groups.ts";
import { isConcealed, type Position } from "./position.ts";
import { CONCEALED_PUNG_POINTS, WAIT_POINTS } from "./quick-points.ts";
import type { TargetBuilder } from "./target.ts";

/** How often the last tile of a set can be claimed, and a winning tile is discarded, for each time that it is drawn. */
const CLAIMS: Partial<Record<GroupKind, number>> = { chow: 1.4, pung: 2.3 };
const WINNING_DISCARDS = 2.7;
/** By kind: how readily others let it go. */
const DISCARDED = KINDS.map((tile) =>
  isHonor(tile) ? 1.15 : at([0.87, 0.87, 0.91, 1, 1.09], Math.abs(rankOf(tile) - 5)),
);

/** For each missing tile. Forms with many targets that exclude each other would otherwise count for too much. */
const EASE: Partial<Record<GroupKind, number>> = { pung: 1.35, pair: 0.85, knit: 1.1, single: 1.3 };
const EASE_OF_SEVEN_PAIRS = 0.68;
const EASE_OF_A_SECOND_TILE = 1.2;
/** For a hand that is not waiting yet, and whose tiles alone fall short of the minimum. */
const EASE_OF_A_SHORT_HAND = 0.45;
/** Some of the copies not seen are in other hands, and more so of a kind that nobody has discarded. */
const SCARCITY = range(COPIES + 1).map((unseen) => (Math.max(1, unseen) / COPIES) ** -0.2);

/** About how many turns the last tile but one can be waited for, in mid-hand, and how that grows with the turns left. */
const TURNS_TO_WAIT = 0.7;
const turnsToWait = (turnsLeft: number): number => TURNS_TO_WAIT * 1.5 ** ((turnsLeft - 14) / 7);
/** More missing tiles can come in more orders. */
const ordersOf = (tiles: number): number => tiles ** 0.75;

const SELF_DRAWN = FAN["self-drawn"].points;
const LAST_TILE = FAN["last-tile"].points;
const MELDED_HAND = FAN["melded-hand"].points;
const CHICKEN_HAND = FAN["chicken-hand"].points;

const MOST_POINTS = 32;
const EXACT_WAITS_WITHIN = 2;
const MOST_GROUPS = 14;
const CLAIMS_BY_GROUP = Float64Array.from(GROUPS, ({ kind }) => CLAIMS[kind] ?? 0);
const EASE_BY_GROUP = Float64Array.from(GROUPS, ({ kind }) => EASE[kind] ?? 1);

export class TargetWorth {
  readonly #position: Position;
  readonly #concealedKongs: number;
  /** What making no further claim adds. */
  readonly #unclaimed: { readonly byDiscard: number; readonly bySelfDraw: number };
  /** By distance: the chance of one choice of so many tiles coming in time. */
  readonly #inTime: readonly number[];
  /** By place in the target: how often that group is finished by a claim, for each time by a draw. */
  readonly #claims = new Float64Array(MOST_GROUPS);

  constructor(position: Position, turnsLeft: number) {
    this.#position = position;
    this.#concealedKongs = countKind(position.melds, "concealed-kong");
    this.#unclaimed = isConcealed(position)
      ? { byDiscard: FAN["concealed-hand"].points, bySelfDraw: FAN["fully-concealed-hand"].points }
      : { byDiscard: 0, bySelfDraw: SELF_DRAWN };
    const unseen = sum(position.unseen);
    let chance = 1 / unseen;
    this.#inTime = range(MOST_GROUPS).map((distance) => {
      const drawsLeft = Math.max(0.01, (turnsLeft - distance + 2) / 2);
      if (distance > 1)
        chance *= Math.min(turnsToWait(turnsLeft) * ordersOf(distance - 1), drawsLeft) / unseen;
      return chance;
    });
  }

  /** `points` are those of the tiles alone. */
  of(target: TargetBuilder, points: number): number {
    const { distance } = target;
    const short = points < MINIMUM_POINTS && distance > 1 ? EASE_OF_A_SHORT_HAND : 1;
    return this.#ways(target) * this.#payment(target, points) * short * (this.#inTime[distance] as number);
  }

  /** The choices of unseen copies that would do. Also notes which groups can be finished by a claim. */
  #ways({ groups, missing, missingFrom, distance }: TargetBuilder): number {
    const claims = this.#claims;
    let ways = 1;
    for (let place = 0; place < groups.length; place++) claims[place] = 0;
    for (let index = 0; index < distance; index++) {
      const tile = missing[index] as Tile;
      const place = missingFrom[index] as number;
      const { id } = groups[place] as Group;
      const unseen = copiesOf(this.#position.unseen, tile);
      let earlier = 0;
      for (let other = 0; other < index; other++) if (missing[other] === tile) earlier++;
      ways *= ((unseen - earlier) / (earlier + 1)) * (SCARCITY[unseen] as number);
      ways *= groups.length === 7 ? EASE_OF_SEVEN_PAIRS : (EASE_BY_GROUP[id] as number);
      if (index > 0 && missingFrom[index - 1] === place) ways *= EASE_OF_A_SECOND_TILE;
      const rate = (CLAIMS_BY_GROUP[id] as number) * (DISCARDED[tile] as number);
      claims[place] = claims[place] ? ((claims[place] as number) + rate) / 2 : rate;
    }
    return ways;
  }

  /** Summed over which missing tile comes last, how it comes, and whether none, some or all of the sets were claimed. */
  #payment(target: TargetBuilder, points: number): number {
    const { groups, missing, missingFrom, distance } = target;
    const { unseen, held } = this.#position;
    const { byDiscard, bySelfDraw } = this.#unclaimed;
    const claims = this.#claims;
    let anyClaimed = 1;
    let allClaimed = this.#concealedKongs > 0 ? 0 : 1;
    let pungs = this.#concealedKongs;
    let heldPungs = pungs;
    for (let place = 0; place < groups.length; place++) {
      const claim = claims[place] as number;
      const isPung = (groups[place] as Group).kind === "pung";
      anyClaimed *= 1 + claim;
      if (place < groups.length - 1) allClaimed *= claim;
      if (isPung) pungs++;
      if (isPung && claim === 0) heldPungs++;
    }
    let total = 0;
    for (let index = 0; index < distance; index++) {
      const tile = missing[index] as Tile;
      const place = missingFrom[index] as number;
      const group = groups[place] as Group;
      const offered = WINNING_DISCARDS * (DISCARDED[tile] as number);
      const wait = points < MINIMUM_POINTS ? waitPoints(target, group, tile) : 0;
      const isLast = copiesOf(unseen, tile) === 1 && copiesOf(held, tile) === 0;
      const plain = points + wait + (isLast ? LAST_TILE : 0);
      const open = plain + (CONCEALED_PUNG_POINTS[heldPungs] as number);
      const otherPungs = pungs - Number(group.kind === "pung");
      total += offered * paidByOne(plain + byDiscard + (CONCEALED_PUNG_POINTS[otherPungs] as number));
      total += paidByAll(plain + bySelfDraw + (CONCEALED_PUNG_POINTS[pungs] as number));
      total +=
        (anyClaimed / (1 + (claims[place] as number)) - 1) *
        (offered * paidByOne(open) + paidByAll(open + SELF_DRAWN));
      if (group.kind === "pair" && allClaimed > 0)
        total += allClaimed * offered * (paidByOne(open - wait + MELDED_HAND) - paidByOne(open));
    }
    return total;
  }
}

function paidByOne(points: number): number {
  if (points > 0 && points < MINIMUM_POINTS) return 0;
  return 3 * BASE_PAYMENT + Math.min(MOST_POINTS, points || CHICKEN_HAND);
}

function paidByAll(points: number): number {
  return points < MINIMUM_POINTS ? 0 : 3 * BASE_PAYMENT + 3 * Math.min(MOST_POINTS, points);
}

/** An edge, closed or single wait scores only if the hand waits on nothing else. From afar, that is taken on trust. */
function waitPoints({ groups, distance }: TargetBuilder, { kind, tile: lowest }: Group, tile: Tile): number {
  const edge = rankOf(lowest) === (lowest === tile ? 7 : 1);
  if (kind === "chow" ? tile !== lowest + 1 && !edge : kind !== "pair") return 0;
  if (distance > EXACT_WAITS_WITHIN) return WAIT_POINTS;
  const tally = new Tally();
  let skipped = false;
  for (const { tiles } of groups) {
    for (const part of tiles) {
      if (part === tile && !skipped) skipped = true;
      else tally.add(part);
    }
  }
  const { numbers, honors } = waitingKinds(tally);
  return countBits(numbers) + countBits(honors) === 1 ? WAIT_POINTS : 0;
}
