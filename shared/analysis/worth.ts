// What one target is worth: the chance of its missing tiles coming in time, by draw or by claim, times what it pays.
import { countWhere, range, sum } from "../base/lists.ts";
import { FAN } from "../scoring/fan.ts";
import { MINIMUM_POINTS } from "../scoring/score.ts";
import { waitingKinds } from "../shape/decompose.ts";
import { Tally } from "../shape/tally.ts";
import { countBits } from "../tiles/kind-set.ts";
import { copiesOf, isHonor, KINDS, rankOf, type Tile } from "../tiles/tile.ts";
import { type Draft, MAX_DISTANCE } from "./draft.ts";
import type { Group } from "./groups.ts";
import { isConcealed, type Position } from "./position.ts";
import { CONCEALED_PUNG_POINTS } from "./quick-points.ts";

export const TUNING = {
  d2: 1.2,
  d3: 1.2,
  d4: 1.4,
  chow: 1,
  pung: 3,
  ron: 2.7,
  spread: 1,
  fade: 1,
  claim: 1,
  claimOpen: 1,
  claimPung: 1,
  kong: 1.3,
  danger: 1,
  half: 8,
  enough: 150,
  saved: 10,
  power: 1,
  pairMiss: 1,
  pungMiss: 1,
  sevenPairs: 1,
  knitted: 1,
  singles: 1,
  weak: 1,
  honorLive: 1,
  edgeLive: 1,
  scarce: 1,
  twoMiss: 1,
  needless: 0.1,
};

const MOST_POINTS = 32;
const EXACT_WAITS_WITHIN = 2;

export class Appraiser {
  readonly #position: Position;
  readonly #concealed: boolean;
  readonly #concealedKongs: number;
  /** By distance. */
  readonly #inTime: readonly number[];
  readonly #claims = new Float64Array(14);
  readonly #discarded: readonly number[];
  readonly #live: readonly number[];

  constructor(position: Position, turnsLeft: number) {
    this.#position = position;
    this.#concealed = isConcealed(position);
    this.#concealedKongs = countWhere(position.melds, ({ kind }) => kind === "concealed-kong");
    const unseen = sum(position.unseen);
    const fade = TUNING.fade ** ((turnsLeft - 14) / 7);
    let chance = 1 / unseen;
    this.#inTime = range(MAX_DISTANCE).map((distance) => {
      const patience = fade * (distance === 2 ? TUNING.d2 : distance === 3 ? TUNING.d3 : TUNING.d4);
      if (distance > 1) chance *= Math.max(0.01, Math.min(patience, (turnsLeft - distance + 2) / 2)) / unseen;
      return chance;
    });
    this.#live = KINDS.map(
      (tile) =>
        (copiesOf(position.unseen, tile) / 4) ** (TUNING.scarce - 1) *
        (isHonor(tile) ? TUNING.honorLive : TUNING.edgeLive ** (Math.abs(rankOf(tile) - 5) / 2 - 1)),
    );
    this.#discarded = KINDS.map(
      (tile) =>
        (isHonor(tile) ? 1.4 : ([0.7, 0.7, 0.8, 1, 1.25][Math.abs(rankOf(tile) - 5)] as number)) **
        TUNING.spread,
    );
  }

  /** `points` are those of the tiles alone. */
  worth(draft: Draft, points: number): number {
    const { groups, missing, missingFrom, distance } = draft;
    const { unseen, held } = this.#position;
    const claims = this.#claims;
    const discarded = this.#discarded;
    let ways = 1;
    for (let place = 0; place < groups.length; place++) claims[place] = 0;
    for (let index = 0; index < distance; index++) {
      const tile = missing[index] as Tile;
      let earlier = 0;
      for (let other = 0; other < index; other++) if (missing[other] === tile) earlier++;
      ways *= (copiesOf(unseen, tile) - earlier) / (earlier + 1);
      const place = missingFrom[index] as number;
      const { kind } = groups[place] as Group;
      ways *=
        (this.#live[tile] as number) *
        (kind === "pung"
          ? TUNING.pungMiss
          : kind === "pair" && groups.length < 7
            ? TUNING.pairMiss
            : kind === "single"
              ? TUNING.singles
              : kind === "pair"
                ? TUNING.sevenPairs
                : kind === "knit"
                  ? TUNING.knitted
                  : 1);
      if (index > 0 && missingFrom[index - 1] === place) ways *= TUNING.twoMiss;
      const rate =
        (kind === "chow" ? TUNING.chow : kind === "pung" ? TUNING.pung : 0) * (discarded[tile] as number);
      claims[place] = claims[place] ? ((claims[place] as number) + rate) / 2 : rate;
    }
    let anyClaimed = 1;
    let allClaimed = this.#concealedKongs > 0 ? 0 : 1;
    let pungs = this.#concealedKongs;
    let heldPungs = pungs;
    for (let place = 0; place < groups.length; place++) {
      const { kind } = groups[place] as Group;
      const claim = claims[place] as number;
      anyClaimed *= 1 + claim;
      if (place < groups.length - 1) allClaimed *= claim;
      if (kind === "pung") pungs++;
      if (kind === "pung" && claim === 0) heldPungs++;
    }
    const [byDiscard, byDraw] = this.#concealed
      ? [FAN["concealed-hand"].points, FAN["fully-concealed-hand"].points]
      : [0, 1];
    let total = 0;
    for (let index = 0; index < distance; index++) {
      const tile = missing[index] as Tile;
      const place = missingFrom[index] as number;
      const group = groups[place] as Group;
      const offered = TUNING.ron * (discarded[tile] as number);
      const wait = points < MINIMUM_POINTS ? waitPoints(draft, group, tile) : 0;
      const sure =
        points +
        wait +
        (copiesOf(unseen, tile) === 1 && copiesOf(held, tile) === 0 ? FAN["last-tile"].points : 0);
      const open = sure + (CONCEALED_PUNG_POINTS[heldPungs] as number);
      const openWorth = offered * paidByOne(open) + paidByAll(open + 1);
      total +=
        offered *
          paidByOne(
            sure + byDiscard + (CONCEALED_PUNG_POINTS[pungs - Number(group.kind === "pung")] as number),
          ) +
        paidByAll(sure + byDraw + (CONCEALED_PUNG_POINTS[pungs] as number)) +
        (anyClaimed / (1 + (claims[place] as number)) - 1) * openWorth;
      if (group.kind === "pair" && allClaimed > 0)
        total +=
          allClaimed * offered * (paidByOne(open - wait + FAN["melded-hand"].points) - paidByOne(open));
    }
    return (
      (ways *
        total *
        (this.#inTime[distance] as number) *
        (points < MINIMUM_POINTS && distance > 1 ? TUNING.weak : 1)) **
      TUNING.power
    );
  }
}

/** With no points at all it is a Chicken Hand. */
function paidByOne(points: number): number {
  if (points > 0 && points < MINIMUM_POINTS) return 0;
  return TUNING.saved + 24 + Math.min(MOST_POINTS, points || MINIMUM_POINTS);
}

function paidByAll(points: number): number {
  return points < MINIMUM_POINTS ? 0 : TUNING.saved + 24 + 3 * Math.min(MOST_POINTS, points);
}

/** An edge, closed or single wait scores only if the hand waits on nothing else. From afar, that is taken on trust. */
function waitPoints({ groups, distance }: Draft, { kind, tile: lowest }: Group, tile: Tile): number {
  const edge = rankOf(lowest) === (lowest === tile ? 7 : 1);
  if (kind === "chow" ? tile !== lowest + 1 && !edge : kind !== "pair") return 0;
  if (distance > EXACT_WAITS_WITHIN) return 1;
  const tally = new Tally();
  let skipped = false;
  for (const { tiles } of groups) {
    for (const part of tiles) {
      if (part === tile && !skipped) skipped = true;
      else tally.add(part);
    }
  }
  const { numbers, honors } = waitingKinds(tally);
  return Number(countBits(numbers) + countBits(honors) === 1);
}
