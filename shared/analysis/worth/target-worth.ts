// What one target is worth: the chance of its missing tiles coming in time, by draw or by claim, times what it pays.

import { at, range, sum } from "../../base/lists.ts";
import { BASE_PAYMENT } from "../../game/win.ts";
import { FAN } from "../../scoring/fan.ts";
import { MINIMUM_POINTS } from "../../scoring/score.ts";
import { waitingKinds } from "../../shape/decompose.ts";
import { Tally } from "../../shape/tally.ts";
import { countBits } from "../../tiles/kind-set.ts";
import { COPIES, copiesOf, isHonor, KIND_COUNT, KINDS, rankOf, type Tile } from "../../tiles/tile.ts";
import { isConcealed, type Position } from "../position.ts";
import { BUILDER, copyOf, kindOf } from "../targets/builder.ts";
import { countKind, GROUPS } from "../targets/groups.ts";
import { CONCEALED_PUNG_POINTS, WAIT_POINTS } from "../targets/quick-points.ts";
import type { Tuning } from "./tuning.ts";

const SELF_DRAWN = FAN["self-drawn"].points;
const LAST_TILE = FAN["last-tile"].points;
const MELDED_HAND = FAN["melded-hand"].points;
const CHICKEN_HAND = FAN["chicken-hand"].points;
/** More than any target has. */
const MOST_POINTS = 256;
/** Four sets and a pair. Only pairs and single tiles come in more groups. */
const MOST_WITH_SETS = 5;

const IS_PUNG = Uint8Array.from(GROUPS, ({ kind }) => Number(kind === "pung"));
/** By group and kind: what an edge, closed or single wait would add, if the hand waited on nothing else. */
const WAITS = Uint8Array.from(
  GROUPS.flatMap(({ kind, tile: lowest }) =>
    KINDS.map((tile) => {
      const edge = rankOf(lowest) === (lowest === tile ? 7 : 1);
      return (kind === "chow" ? tile === lowest + 1 || edge : kind === "pair") ? WAIT_POINTS : 0;
    }),
  ),
);
const PUNG_POINTS = Uint8Array.from(range(128), (pungs) => CONCEALED_PUNG_POINTS[pungs] ?? 0);

// V8 compiles in a module's own constants, and the addresses of their arrays, but not imports.
const builder = BUILDER;
const { groupIds, missing, missingFrom } = builder;

// The tuning, worked out by group, by kind, and by points.
const claimRates = new Float64Array(GROUPS.length);
const eases = new Float64Array(GROUPS.length);
const discarded = new Float64Array(KIND_COUNT);
const offered = new Float64Array(KIND_COUNT);
const paidByOne = new Float64Array(MOST_POINTS);
const paidByAll = new Float64Array(MOST_POINTS);
/** For a group's first missing tile, and for its next. */
const repeatEases = new Float64Array(16);
let tabulated: Tuning | undefined;

/** By missing copy: how many times more choices of unseen tiles it makes. */
const waysByCopy = new Float64Array(copyOf(KIND_COUNT, 0));
/** By kind: what it adds as the winning tile, for being the last of its kind. */
const lastTilePoints = new Int32Array(KIND_COUNT);
/** By place in the target: how often that group is finished by a claim, for each time by a draw. */
const claims = new Float64Array(16);

function tabulate(tuning: Tuning): void {
  const counted = (points: number): number => Math.min(tuning.mostPoints, points);
  claimRates.set(GROUPS.map(({ kind }) => tuning.claims[kind] ?? 0));
  eases.set(GROUPS.map(({ kind }) => tuning.ease[kind] ?? 1));
  discarded.set(KINDS.map((tile) => at(tuning.discarded, isHonor(tile) ? 5 : Math.abs(rankOf(tile) - 5))));
  offered.set(discarded.map((share) => tuning.winningDiscards * share));
  repeatEases.set([1, tuning.easeOfSecondTile]);
  for (let points = 0; points < MOST_POINTS; points++) {
    const falls = points < MINIMUM_POINTS;
    paidByOne[points] = falls && points > 0 ? 0 : 3 * BASE_PAYMENT + counted(points || CHICKEN_HAND);
    paidByAll[points] = falls ? 0 : 3 * BASE_PAYMENT + 3 * counted(points);
  }
  tabulated = tuning;
}

/** Values the target that is in `BUILDER`. As with that, only the latest one that was made can be used. */
export class TargetWorth {
  readonly #tuning: Tuning;
  readonly #concealedKongs: number;
  /** What making no further claim adds. */
  readonly #unclaimedByDiscard: number;
  readonly #unclaimedBySelfDraw: number;
  /** By distance: the chance of one choice of so many tiles coming in time. */
  readonly #inTime: readonly number[];

  constructor(position: Position, turnsLeft: number, tuning: Tuning) {
    if (tuning !== tabulated) tabulate(tuning);
    this.#tuning = tuning;
    this.#concealedKongs = countKind(position.melds, "concealed-kong");
    this.#unclaimedByDiscard = isConcealed(position) ? FAN["concealed-hand"].points : 0;
    this.#unclaimedBySelfDraw = isConcealed(position) ? FAN["fully-concealed-hand"].points : SELF_DRAWN;
    this.#inTime = chancesInTime(sum(position.unseen), turnsLeft, tuning);
    const scarcity = range(COPIES + 1).map((unseen) => (Math.max(1, unseen) / COPIES) ** tuning.scarcity);
    for (const tile of KINDS) {
      const held = copiesOf(position.held, tile);
      const unseen = copiesOf(position.unseen, tile);
      lastTilePoints[tile] = unseen === 1 && held === 0 ? LAST_TILE : 0;
      for (let before = 0; before < Math.min(unseen, COPIES - held); before++)
        waysByCopy[copyOf(tile, held + before)] =
          ((unseen - before) / (before + 1)) * (scarcity[unseen] as number);
    }
  }

  /** `points` are those of the tiles alone. */
  of(points: number): number {
    const { distance } = builder;
    const worth =
      builder.size > MOST_WITH_SETS ? this.#withNoSets(points) : waysWithSets() * this.#payment(points);
    const short = points < MINIMUM_POINTS && distance > 1 ? this.#tuning.easeOfShortHand : 1;
    return worth * short * (this.#inTime[distance] as number);
  }

  /** Summed over which missing tile comes last, how it comes, and whether none, some or all of the sets were claimed. */
  #payment(points: number): number {
    const { distance } = builder;
    const pairPlace = builder.size - 1;
    let anyClaimed = 1;
    let allClaimed = this.#concealedKongs > 0 ? 0 : 1;
    let pungs = this.#concealedKongs;
    let heldPungs = pungs;
    for (let place = 0; place < pairPlace; place++) {
      const claim = claims[place] as number;
      const isPung = IS_PUNG[groupIds[place] as number] as number;
      anyClaimed *= 1 + claim;
      allClaimed *= claim;
      pungs += isPung;
      heldPungs += claim === 0 ? isPung : 0;
    }
    const needsWait = points < MINIMUM_POINTS ? 1 : 0;
    const checksWait = distance <= this.#tuning.exactWaitsWithin;
    const bySelfDraw = this.#unclaimedBySelfDraw + (PUNG_POINTS[pungs] as number);
    const forHeldPungs = PUNG_POINTS[heldPungs] as number;
    let total = 0;
    for (let index = 0; index < distance; index++) {
      const tile = kindOf(missing[index] as number);
      const place = missingFrom[index] as number;
      const id = groupIds[place] as number;
      const offers = offered[tile] as number;
      let wait = needsWait * (WAITS[KIND_COUNT * id + tile] as number);
      if (checksWait && wait > 0 && !isOnlyWait(tile)) wait = 0;
      const plain = points + wait + (lastTilePoints[tile] as number);
      const open = plain + forHeldPungs;
      const byDiscard = this.#unclaimedByDiscard + (PUNG_POINTS[pungs - (IS_PUNG[id] as number)] as number);
      const byOne = paidByOne[open] as number;
      total += offers * (paidByOne[plain + byDiscard] as number);
      total += paidByAll[plain + bySelfDraw] as number;
      total +=
        (anyClaimed / (1 + (claims[place] as number)) - 1) *
        (offers * byOne + (paidByAll[open + SELF_DRAWN] as number));
      if (allClaimed > 0 && place === pairPlace)
        total += allClaimed * offers * ((paidByOne[open - wait + MELDED_HAND] as number) - byOne);
    }
    return total;
  }

  /** The ways times the payment, for pairs or single tiles. They are half of all targets, and need no claim and no wait. */
  #withNoSets(points: number): number {
    const { distance } = builder;
    const ease =
      builder.size === 7 ? this.#tuning.easeOfSevenPairs : (eases[groupIds[0] as number] as number);
    let ways = 1;
    let total = 0;
    for (let index = 0, before = -1; index < distance; index++) {
      const copy = missing[index] as number;
      const place = missingFrom[index] as number;
      const tile = kindOf(copy);
      ways = ways * (waysByCopy[copy] as number) * ease * (repeatEases[isRepeat(place, before)] as number);
      before = place;
      const plain = points + (lastTilePoints[tile] as number);
      total += (offered[tile] as number) * (paidByOne[plain + this.#unclaimedByDiscard] as number);
      total += paidByAll[plain + this.#unclaimedBySelfDraw] as number;
    }
    return ways * total;
  }
}

/** The choices of unseen copies that would do. Also notes which groups can be finished by a claim. */
function waysWithSets(): number {
  const { distance } = builder;
  let ways = 1;
  for (let place = 0; place < MOST_WITH_SETS; place++) claims[place] = 0;
  for (let index = 0, before = -1; index < distance; index++) {
    const copy = missing[index] as number;
    const place = missingFrom[index] as number;
    const id = groupIds[place] as number;
    const repeat = isRepeat(place, before);
    ways = ways * (waysByCopy[copy] as number) * (eases[id] as number) * (repeatEases[repeat] as number);
    // The mean of the rate so far and this tile's.
    const rate = (claimRates[id] as number) * (discarded[kindOf(copy)] as number);
    claims[place] = ((claims[place] as number) + rate) * (1 - 0.5 * repeat);
    before = place;
  }
  return ways;
}

/** 1 if a place is the one before, and 0 if it is a later one. A comparison would be mispredicted. */
const isRepeat = (place: number, before: number): number => (place - before - 1) >>> 31;

function chancesInTime(unseen: number, turnsLeft: number, tuning: Tuning): number[] {
  const turnsToWait = tuning.turnsToWait * tuning.patience ** ((turnsLeft - 14) / 7);
  const { spareTurns, share, least } = tuning.lastDraws;
  let chance = 1 / unseen;
  // The coach looks one tile further than the bot.
  return range(tuning.furthest + 2).map((distance) => {
    const drawsLeft = Math.max(least, (turnsLeft - distance + spareTurns) * share);
    if (distance > 1) chance *= Math.min(turnsToWait * (distance - 1) ** tuning.orders, drawsLeft) / unseen;
    return chance;
  });
}

function isOnlyWait(tile: Tile): boolean {
  const tally = new Tally();
  let skipped = false;
  for (const { tiles } of builder.groups) {
    for (const part of tiles) {
      if (part === tile && !skipped) skipped = true;
      else tally.add(part);
    }
  }
  const { numbers, honors } = waitingKinds(tally);
  return countBits(numbers) + countBits(honors) === 1;
}
