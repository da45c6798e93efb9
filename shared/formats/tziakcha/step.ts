// One hand in tziakcha's numbers, put into our terms.
import { hexToBytes } from "@noble/hashes/utils.js";
import { z } from "zod";
import { at, range } from "../../base/lists.ts";
import { plainText } from "../../base/plain-text.ts";
import type { Move } from "../../game/move.ts";
import { BASE_PAYMENT } from "../../game/win.ts";
import { MINIMUM_POINTS } from "../../scoring/score.ts";
import { parseTiles } from "../../tiles/notation.ts";
import { FLOWERS, type Tile, WINDS, type Wind } from "../../tiles/tile.ts";
import { FLOWERED_WALL_SIZE, WALL_SIZE } from "../../wall/piles.ts";
import type { Ending } from "../ending.ts";
import { refusal } from "../reasons.ts";

const MAX_ACTIONS = 2000;
const MAX_NAME_LENGTH = 40;
/** Higher numbers are the first-turn fan. */
const LAST_MCR_FAN = 84;
const KINDS = parseTiles("123456789m123456789s123456789p1234765z");

/** The length is checked first, since a schema's memory grows with the items that it refuses. */
const listOf = <Item extends z.ZodType>(item: Item, min: number, max = min) =>
  z.custom((list) => Array.isArray(list) && list.length >= min && list.length <= max).pipe(z.array(item));
const word = z.int().min(0).max(0xffff);
const label = z.union([z.string(), z.number()]).nullish();

/** What it does not list is dropped, as each player's partial address is. */
const stepSchema = z.object({
  /** The settings: title, minimum points, base payment, and whether a false win pays the others. */
  g: z.object({ t: label, l: z.int(), b: z.int(), z: z.union([z.number(), z.boolean()]).optional() }),
  /** The hand's number from 0, and when it began. */
  i: z.int().min(0).max(15),
  t: z.number().optional(),
  /** The wall as built, a byte to a tile, and the dice, four bits to each. */
  w: z.string().regex(/^[0-9a-f]{288}$/i),
  d: word,
  /** By seat: each player's id, name and score so far, and what the hand paid them. */
  p: listOf(z.object({ i: label, n: label, s: z.int().optional() }), 4),
  s: listOf(z.int(), 4),
  /** Three sets of seats, four bits to each: who won, who discarded, and who won falsely. */
  b: word,
  /** By seat. Only the winner's is read, as a `winSchema`. */
  y: z.unknown().optional(),
  /** The actions: a code for the seat and the kind, then its tiles. */
  a: listOf(listOf(z.number(), 2, 8).pipe(z.tuple([word, word], z.number())), 0, MAX_ACTIONS),
});

/** The total, and the fan by their numbers. The moves show the win without either. */
const winSchema = z.object({ f: z.int().optional(), t: z.unknown().optional() });

/** `number` counts the step's actions from 1. An `id` tells the four copies of a kind apart. */
export type Deed = { readonly number: number; readonly seat: Wind } & (
  | { readonly type: "draw"; readonly id: number; readonly afterKong: boolean }
  /** `id` is the replacement's. */
  | { readonly type: "flower"; readonly flower: Tile; readonly id: number }
  /** `claimed` is the tile that a pung or kong takes. */
  | { readonly type: "move"; readonly move: Move; readonly claimed?: Tile }
  | { readonly type: "win" }
);

export interface Step {
  readonly number: number;
  readonly title: string;
  readonly startedAt: number;
  /** By seat. */
  readonly players: readonly { readonly id: string; readonly name: string; readonly score: number }[];
  /** The wall as it was built. */
  readonly ids: readonly number[];
  readonly dice: readonly number[];
  readonly deeds: readonly Deed[];
  readonly ending: Ending;
  readonly hasFirstTurnFan: boolean;
  readonly falseWinners: readonly Wind[];
  /** Whether a false win pays the other three. */
  readonly sharesPenalty: boolean;
}

export const tileOfId = (id: number): Tile =>
  id < WALL_SIZE ? at(KINDS, id >> 2) : at(FLOWERS, id - WALL_SIZE);

/** For the place of a step that cannot be read. */
export const handNumberIn = (json: unknown): number | undefined =>
  range(16, 1).find((number) => number - 1 === Object(json).i);

export function parseStep(json: unknown): Step {
  const parsed = stepSchema.safeParse(json);
  if (!parsed.success)
    throw refusal("bad-record", "bad-field", { text: parsed.error.issues[0]?.path.join(".") || "step" });
  const { g, i, t = 0, w, d, p, s, b, y, a } = parsed.data;
  if (g.l !== MINIMUM_POINTS || g.b !== BASE_PAYMENT)
    throw refusal("bad-record", "other-stakes", { minimum: g.l, base: g.b });
  const ids = [...hexToBytes(w)];
  if (new Set(ids.filter((id) => id < FLOWERED_WALL_SIZE)).size < FLOWERED_WALL_SIZE)
    throw refusal("bad-record", "wall-not-a-set", { size: FLOWERED_WALL_SIZE });
  const dice = range(4).map((index) => (d >> (4 * index)) & 15);
  if (dice.some((die) => die < 1 || die > 6)) throw refusal("bad-record", "bad-field", { text: "d" });
  const [winner, another] = seatsIn(b);
  if (another !== undefined) throw refusal("bad-record", "several-winners");
  const win = winner === undefined ? undefined : winSchema.safeParse(Object(y)[winner]).data;
  return {
    number: i + 1,
    title: String(g.t ?? ""),
    startedAt: t,
    players: p.map(({ i, n, s = 0 }) => ({ id: String(i ?? n), name: nameOf(n), score: s })),
    ids,
    dice,
    deeds: a.flatMap(([code, data], index) => deedOf(index + 1, code, data) ?? []),
    ending: { winner, total: win?.f ?? declaredTotal(a, winner), payments: s },
    hasFirstTurnFan: range(4, LAST_MCR_FAN + 1).some((fan) => fan in Object(win?.t)),
    falseWinners: seatsIn(b >> 8),
    sharesPenalty: Boolean(g.z),
  };
}

/** The action that wins has the total too, above its lowest bit. */
function declaredTotal(
  actions: readonly (readonly [number, number, ...number[]])[],
  winner?: Wind,
): number | undefined {
  const [, data] = actions.findLast(([code]) => (code & 15) === 6 && ((code >> 4) & 3) === winner) ?? [];
  return data === undefined ? undefined : data >> 1;
}

const seatsIn = (mask: number): Wind[] => WINDS.filter((seat) => (mask >> seat) & 1);

function nameOf(given: string | number | null | undefined): string {
  const name = plainText(
    String(given ?? "")
      .slice(0, 10 * MAX_NAME_LENGTH)
      .replace(/\p{Cc}/gu, " "),
  );
  return [...name].slice(0, MAX_NAME_LENGTH).join("");
}

/** Undefined for a pass, for a claim that was only announced, and for the end of the opening flowers. */
function deedOf(number: number, code: number, data: number): Deed | undefined {
  const [type, id] = [code & 15, data & 0xff];
  const by = { number, seat: at(WINDS, (code >> 4) & 3) };
  const known = <Value>(value: Value | undefined): Value => {
    if (value === undefined) throw refusal("bad-record", "unknown-action", { action: number });
    return value;
  };
  const tileId = (): number => known(id < FLOWERED_WALL_SIZE ? id : undefined);
  const kind = (): Tile => known(KINDS[data & 63]);
  const moved = (move: Move, claimed?: Tile): Deed => ({ ...by, type: "move", move, claimed });
  if (type === 0 || type === 8 || type === 9 || (type >= 3 && type <= 6 && data === 0)) return undefined;
  switch (type) {
    case 1:
      return { ...by, type: "flower", flower: known(FLOWERS[(data >> 8) & 15]), id: tileId() };
    case 2:
      return moved({ type: "discard", tile: tileOfId(tileId()) });
    case 3:
      return moved({ type: "chow", tile: kind() - 1 });
    case 4:
      return moved({ type: "pung" }, kind());
    case 5:
      if (((data >> 8) & 3) === 3) return moved({ type: "added-kong", tile: kind() });
      return (data >> 6) & 3
        ? moved({ type: "kong" }, kind())
        : moved({ type: "concealed-kong", tile: kind() });
    case 6:
      return { ...by, type: "win" };
    case 7:
      return { ...by, type: "draw", id: tileId(), afterKong: Boolean((data >> 8) & 1) };
    default:
      return known<Deed>(undefined);
  }
}
