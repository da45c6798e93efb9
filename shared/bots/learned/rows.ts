// Decisions as the trainer reads them: rows of bytes, and a layout that says all that it needs to know of the game.

import { at, sum } from "../../base/lists.ts";
import type { Hand } from "../../game/hand.ts";
import { KIND_COUNT, type Wind } from "../../tiles/tile.ts";
import { ACTION_COUNT, ACTION_KINDS } from "./actions.ts";
import type { Decision, Episode } from "./episodes.ts";
import { type Arrays, FEATURE_FIELDS, FEATURE_GROUPS, FEATURE_VERSION, NEED_UNIT } from "./features.ts";
import { WITHHELD_UNIT } from "./hindsight.ts";
import { PLANE_UNIT } from "./planes.ts";
import { CONTRAST_UNITS } from "./prospects.ts";
import { keepsScore, SUIT_PERMUTATIONS } from "./symmetry.ts";

const BYTE = { type: "uint8", shape: [] } as const;
const FLOAT = { type: "float32", shape: [] } as const;

const FIELDS = {
  ...FEATURE_FIELDS,
  action: BYTE,
  log_chance: FLOAT,
  value: FLOAT,
  deadly: { type: "uint8", shape: [KIND_COUNT] },
  withheld: { type: "uint8", shape: [KIND_COUNT] },
  /** An episode's rows follow each other. This marks its last. */
  last: BYTE,
  ting: BYTE,
  /** How the hand ended, on every row. */
  score: FLOAT,
  won: BYTE,
  dealt_in: BYTE,
  drawn: BYTE,
  /** 1 for each suit permutation that keeps the hand's score. */
  symmetries: { type: "uint8", shape: [SUIT_PERMUTATIONS.length] },
} as const;

interface Field {
  readonly type: keyof Arrays;
  readonly shape: readonly number[];
}
export type Fields<Name extends string = string> = Readonly<Record<Name, Field>>;
type Row<Name extends string> = Record<Name, ArrayBufferView | number | boolean>;

/** Fields that follow the usual ones in the rows of some folders. No model depends on them. */
export interface Extras<Name extends string = string> {
  readonly fields: Fields<Name>;
  of(decision: Decision, seat: Wind): Row<Name>;
}

const NO_EXTRAS: Extras = { fields: {}, of: () => ({}) };

const bytesIn = ({ type, shape }: Field): number =>
  shape.reduce((size: number, length) => size * length, type === "float32" ? 4 : 1);

export const listOf = (fields: Fields): (Field & { name: string })[] =>
  Object.entries(fields).map(([name, field]) => ({ name, ...field }));

export const LAYOUT = {
  version: FEATURE_VERSION,
  fields: listOf(FIELDS),
  groups: Object.entries(FEATURE_GROUPS).map(([name, { planes, scalars }]) => ({ name, planes, scalars })),
  actions: ACTION_COUNT,
  kinds: ACTION_KINDS,
  planeUnit: PLANE_UNIT,
  needUnit: NEED_UNIT,
  withheldUnit: WITHHELD_UNIT,
  contrastUnits: CONTRAST_UNITS,
  permutations: SUIT_PERMUTATIONS,
};

/** Packed, with no padding, in the machine's byte order. */
export function rowsOf(hand: Hand, episodes: readonly Episode[], extras = NO_EXTRAS): Uint8Array {
  const { win, payments } = hand.result;
  const symmetries = Uint8Array.from(SUIT_PERMUTATIONS, ({ tiles }, index) =>
    Number(index === 0 || keepsScore(hand, tiles)),
  );
  const fields = listOf({ ...FIELDS, ...extras.fields });
  const bytes = new Uint8Array(
    sum(fields.map(bytesIn)) * sum(episodes.map(({ decisions }) => decisions.length)),
  );
  let offset = 0;
  for (const { seat, decisions } of episodes) {
    for (const decision of decisions) {
      const { features, choice, logChance = 0, value = 0, deadly, withheld, ting } = decision;
      const row: Row<keyof typeof FIELDS> = {
        ...features,
        action: at(features.legal, choice),
        log_chance: logChance,
        value,
        deadly,
        withheld,
        last: decision === decisions.at(-1),
        ting,
        score: at(payments, seat),
        won: win?.seat === seat,
        dealt_in: win?.from === seat,
        drawn: !win,
        symmetries,
      };
      const cells: Row<string> = { ...row, ...extras.of(decision, seat) };
      for (const field of fields) {
        const cell = cells[field.name];
        const array =
          typeof cell === "object"
            ? cell
            : (field.type === "float32" ? Float32Array : Uint8Array).of(Number(cell));
        bytes.set(new Uint8Array(array.buffer), offset);
        offset += bytesIn(field);
      }
    }
  }
  return bytes;
}
