// Our own look-ahead features: what the search behind `lookahead` finds after each legal move.

import type { EvaluatedMove } from "../../analysis/evaluate.ts";
import { isConcealed } from "../../analysis/position.ts";
import { at, maxBy, sum } from "../../base/lists.ts";
import { shanten, usefulTiles } from "../../shape/shanten.ts";
import { addCopies, copiesOf, KINDS, type Tile } from "../../tiles/tile.ts";
import type { FeatureGroup } from "./planes.ts";

/** Means and shares are over the targets, weighed by their worth. */
interface Traits {
  logWorth: number;
  distance: number;
  /** The share that is one tile away, and that is within two. */
  waiting: number;
  near: number;
  /** The share whose tiles alone fall short of 8 points. */
  short: number;
  logPoints: number;
  pungs: number;
  pairs: number;
  knitted: number;
  /** The distance of the nearest targets that are sure of 8 points, and the unseen copies that they miss. */
  nearest: number;
  logOuts: number;
  /** How many unseen copies the worth is spread over. A sum overrates targets that all hang on one tile. */
  logBreadth: number;
  /** For a hand of any value. */
  shanten: number;
  logUseful: number;
  concealed: number;
}

/** For each trait: its usual value, its spread over all hands, and the difference between two good moves. */
const SCALES: Record<keyof Traits, readonly [number, number, number]> = {
  logWorth: [-1, 2, 1],
  distance: [3, 1.5, 0.3],
  waiting: [0, 0.5, 0.3],
  near: [0, 0.5, 0.3],
  short: [0.3, 0.3, 0.1],
  logPoints: [2.2, 0.4, 0.1],
  pungs: [0.7, 0.7, 0.15],
  pairs: [0, 0.2, 0.05],
  knitted: [0, 0.2, 0.05],
  nearest: [3, 1.5, 1],
  logOuts: [2.5, 1, 0.4],
  logBreadth: [3, 1, 0.15],
  shanten: [2, 1.5, 1],
  logUseful: [3, 1, 0.4],
  concealed: [0.5, 0.5, 1],
};
const TRAITS = Object.keys(SCALES) as (keyof Traits)[];
const LARGEST = 4;
/** The loss of worth is given again at these finer scales, since it decides most moves. */
const FINE_LOSSES = [0.05, 0.2];

export const TRAIT_COUNT = TRAITS.length;
export const PROSPECT_SIZE = TRAIT_COUNT + FINE_LOSSES.length;

/** A move's own traits are the best move's scalars, plus its contrasts times these. */
export const CONTRAST_UNITS = TRAITS.map((trait) => SCALES[trait][2] / SCALES[trait][1]);

/** One move as the network is shown it. Models name this input `prospects`. */
export interface Prospect {
  readonly option: EvaluatedMove;
  readonly traits: Traits;
  /** By kind: the share of the worth that misses it, once for each copy. */
  readonly needs: readonly number[];
}

export function prospectOf(option: EvaluatedMove): Prospect {
  const { evaluation, position, discard, worth: total } = option;
  const totals = evaluation.totals(discard);
  const needs = totals.needs.map((worth) => worth / total);
  const distance = totals.distance / total;
  const held = position.held.slice();
  if (discard !== undefined) addCopies(held, discard, -1);
  const unseenOf = (tiles: readonly Tile[]): number =>
    tiles.reduce((copies, tile) => copies + copiesOf(position.unseen, tile), 0);
  const spread = needs.reduce(
    (all, need, tile) => all + Math.sqrt(need * copiesOf(position.unseen, tile)),
    0,
  );
  const traits: Traits = {
    logWorth: Math.log(total),
    distance,
    waiting: sum(totals.byDistance.slice(0, 2)) / total,
    near: sum(totals.byDistance.slice(0, 3)) / total,
    short: totals.short / total,
    logPoints: Math.log1p(totals.points / total),
    pungs: totals.pungs / total,
    pairs: totals.sevenPairs / total,
    knitted: totals.knitted / total,
    nearest: totals.nearestSure,
    logOuts: Math.log1p(unseenOf(totals.outs)),
    logBreadth: Math.log1p(spread ** 2 / Math.max(1, distance)),
    shanten: shanten(held),
    logUseful: Math.log1p(unseenOf(usefulTiles(held))),
    concealed: Number(isConcealed(position)),
  };
  return { option, traits, needs };
}

export const bestOf = (prospects: readonly Prospect[]): Prospect =>
  maxBy(prospects, ({ option }) => option.worth) ?? at(prospects, 0);

const bounded = (value: number): number => Math.max(-LARGEST, Math.min(LARGEST, value));

export const scaledTraits = ({ traits }: Prospect): number[] =>
  TRAITS.map((trait) => bounded((traits[trait] - SCALES[trait][0]) / SCALES[trait][1]));

/** How a move differs from the one of most worth. Small differences would be lost beside the values themselves. */
export function contrast({ traits }: Prospect, best: Prospect): number[] {
  const gap = (trait: keyof Traits): number => traits[trait] - best.traits[trait];
  return [
    ...TRAITS.map((trait) => bounded(gap(trait) / SCALES[trait][2])),
    ...FINE_LOSSES.map((scale) => bounded(gap("logWorth") / scale)),
  ];
}

/** The best move's needs and traits, and the share of its worth that each discard keeps. */
export const SEARCH: FeatureGroup<{ prospects: readonly Prospect[] }> = {
  planes: 2,
  scalars: TRAITS.length,
  fill(planes, { prospects }) {
    const prospect = bestOf(prospects);
    const { option: best, needs } = prospect;
    planes.next();
    for (const tile of KINDS) planes.add(tile, at(needs, tile));
    planes.next();
    for (const { option } of prospects)
      if (option.move.type === "discard") planes.add(option.move.tile, option.worth / best.worth);
    return scaledTraits(prospect);
  },
};
