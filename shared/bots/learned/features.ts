import { evaluateWithTotals } from "../../analysis/evaluate.ts";
import { positionOf } from "../../analysis/position.ts";
import { at, sum } from "../../base/lists.ts";
import type { Move } from "../../game/move.ts";
import type { PlayerView } from "../../game/view.ts";
import { KIND_COUNT } from "../../tiles/tile.ts";
import { ACTION_COUNT, ACTION_KINDS, ACTIONS, actionOf } from "./actions.ts";
import { LOOK_AHEAD } from "./fan-features.ts";
import { FEATURE_TUNING } from "./feature-tuning.ts";
import { Planes } from "./planes.ts";
import { bestOf, contrast, PROSPECT_SIZE, prospectOf, SEARCH } from "./prospects.ts";
import { AVAILABLE, BASE } from "./table-features.ts";

/** A model names the version that it was trained on. No feature may change its meaning within one. */
export const FEATURE_VERSION = 1;

/** In the order of their planes and scalars. */
export const FEATURE_GROUPS = { base: BASE, available: AVAILABLE, "look-ahead": LOOK_AHEAD, search: SEARCH };
const GROUPS = Object.values(FEATURE_GROUPS);

/** No seat ever has more legal moves than a hand has tiles. */
export const MAX_CHOICES = 14;
/** Needs are kept in bytes in which this much means 1. */
export const NEED_UNIT = 60;
const PLANE_COUNT = sum(GROUPS.map(({ planes }) => planes));

/** The network's inputs. The last five have a row for each legal move, and then padding. */
export const FEATURE_FIELDS = {
  planes: { type: "int8", shape: [PLANE_COUNT, KIND_COUNT] },
  scalars: { type: "float32", shape: [sum(GROUPS.map(({ scalars }) => scalars))] },
  /** The mask, as a list of the legal actions. Padding is ACTION_COUNT. */
  legal: { type: "uint8", shape: [MAX_CHOICES] },
  /** Each one's place in ACTION_KINDS, and the tile that it is about. */
  kinds: { type: "uint8", shape: [MAX_CHOICES] },
  tiles: { type: "uint8", shape: [MAX_CHOICES] },
  prospects: { type: "float32", shape: [MAX_CHOICES, PROSPECT_SIZE] },
  /** How much more each would need each kind than the move of most worth would. */
  needs: { type: "int8", shape: [MAX_CHOICES, KIND_COUNT] },
} as const;

export interface Arrays {
  int8: Int8Array;
  uint8: Uint8Array;
  float32: Float32Array;
}

export type Features = {
  readonly [Name in keyof typeof FEATURE_FIELDS]: Arrays[(typeof FEATURE_FIELDS)[Name]["type"]];
};

export function blankFeatures(): Features {
  return {
    planes: new Int8Array(PLANE_COUNT * KIND_COUNT),
    scalars: new Float32Array(FEATURE_FIELDS.scalars.shape[0]),
    legal: new Uint8Array(MAX_CHOICES).fill(ACTION_COUNT),
    kinds: new Uint8Array(MAX_CHOICES),
    tiles: new Uint8Array(MAX_CHOICES),
    prospects: new Float32Array(MAX_CHOICES * PROSPECT_SIZE),
    needs: new Int8Array(MAX_CHOICES * KIND_COUNT),
  };
}

/** `options` are all the view's legal ones. */
export function featuresOf(view: PlayerView, options: readonly Move[]): Features {
  const prospects = evaluateWithTotals(view, options, FEATURE_TUNING).map(prospectOf);
  const input = { view, options, prospects, position: positionOf(view) };
  const features = blankFeatures();
  const planes = new Planes(features.planes);
  features.scalars.set(([] as number[]).concat(...GROUPS.map((group) => group.fill(planes, input))));
  const best = bestOf(prospects);
  prospects.forEach((prospect, row) => {
    const action = actionOf(prospect.option.move, view.offer?.tile);
    const { kind, tile = view.offer?.tile ?? 0 } = at(ACTIONS, action);
    features.legal[row] = action;
    features.kinds[row] = ACTION_KINDS.indexOf(kind);
    features.tiles[row] = tile;
    features.prospects.set(contrast(prospect, best), row * PROSPECT_SIZE);
    for (let needed = 0; needed < KIND_COUNT; needed++) {
      const more = (prospect.needs[needed] as number) - (best.needs[needed] as number);
      features.needs[row * KIND_COUNT + needed] = Math.round(NEED_UNIT * Math.max(-2, Math.min(2, more)));
    }
  });
  return features;
}
