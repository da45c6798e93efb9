// Hands that come from outside: typed by a person, or as JSON.

import { z } from "zod";
import { type Explanation, XipaiError } from "../base/errors.ts";
import { parseWith } from "../base/parse.ts";
import { isKong, MELD_KINDS, type Meld, meldTiles } from "../tiles/meld.ts";
import { COPIES, copiesIn, FLOWERS, isFlower, type Tile, type Wind } from "../tiles/tile.ts";
import { scanTiles, tidy } from "../tiles/typed-tiles.ts";
import { SCORINGS, type WinningHand } from "./reading.ts";
import { explain, refusal } from "./reasons.ts";
import { meldOf, oneTile, readTypedHand, type Situation, splitWin, type TypedHand } from "./typed-hand.ts";

export const WIND_WORDS = ["east", "south", "west", "north"] as const;

const wind = z
  .enum(WIND_WORDS)
  .default("east")
  .transform((word) => WIND_WORDS.indexOf(word) as Wind);

const circumstancesSchema = z.object({
  selfDrawn: z.boolean().default(false),
  seat: wind,
  prevalent: wind,
  flowers: z.int().min(0).max(FLOWERS.length).default(0),
  lastOfKind: z.boolean().default(false),
  lastOfWall: z.boolean().default(false),
  kongWin: z.boolean().default(false),
  scoring: z.enum(SCORINGS).optional(),
});

const handSchema = circumstancesSchema.extend({
  concealed: z.string(),
  melds: z.array(z.object({ kind: z.enum(MELD_KINDS), tiles: z.string() })).default([]),
  win: z.string(),
});

/** With a note on each thing in its text that has two readings. */
export interface Noted<Hand> {
  readonly hand: Hand;
  readonly notes: readonly Explanation[];
}

/** In a field of our JSON, 5z to 7z have only our meaning. */
const tilesIn = (field: string): Tile[] => scanTiles(tidy(field)).map(({ tile }) => tile);
const meldsIn = (melds: z.output<typeof handSchema>["melds"]): Meld[] =>
  melds.map(({ kind, tiles }) => meldOf(tilesIn(tiles), [kind]));

/** Reads `{"concealed", "melds", "win", …}`, and refuses a hand that could not occur. */
export function handFromJson(json: unknown): WinningHand {
  const { concealed, melds, win, ...circumstances } = parseWith(handSchema, json);
  return possible({
    ...circumstances,
    concealed: tilesIn(concealed),
    melds: meldsIn(melds),
    win: oneTile(tilesIn(win)),
  });
}

/**
 * Reads `[123m] (7777z) 456p 11s 23s +4s`: claimed sets in square brackets, concealed kongs in round ones.
 * The winning tile follows `+`; without one it is the last loose tile. It also reads the other notations of docs/rules.md.
 */
export function handFromText(text: string, circumstances: unknown = {}): WinningHand {
  return readWinningHand(text, circumstances).hand;
}

/** As `handFromText`, with its notes. The text may not contradict `given`, but overrides `defaults`. */
export function readWinningHand(
  text: string,
  given: unknown = {},
  defaults: object = {},
): Noted<WinningHand> {
  const typed = readTypedHand(text);
  const { concealed, win } = splitWin(typed);
  if (win === undefined) throw refusal("impossible-hand", "no-winning-tile");
  const hand = possible({ ...circumstancesOf(typed, given, defaults), concealed, melds: typed.melds, win });
  return { hand, notes: typed.notes };
}

export function parseCircumstances(given: unknown): z.output<typeof circumstancesSchema> {
  return parseWith(circumstancesSchema, given);
}

function circumstancesOf(
  { situation }: TypedHand,
  given: unknown,
  defaults: object,
): z.output<typeof circumstancesSchema> {
  const parsed = parseCircumstances(given);
  for (const field of Object.keys(situation) as (keyof Situation)[]) {
    if (Object(given)[field] !== undefined && parsed[field] !== situation[field])
      throw refusal("bad-input", "two-situations", { field });
  }
  return { ...parseCircumstances({ ...defaults, ...Object(given) }), ...situation };
}

/** A hand that is still being played. It may leave its melds out, and so have 10, 7, 4 or 1 tiles, or one more. */
export interface HandInPlay
  extends Pick<WinningHand, "concealed" | "melds" | "seat" | "prevalent" | "scoring"> {
  readonly seen: readonly Tile[];
}

const inPlaySchema = handSchema
  .pick({ concealed: true, melds: true })
  .extend({ seen: z.string().optional() });

/** Reads `{"concealed", "melds", "seen", …}`, where `concealed` is typed as a whole hand is, and so may have melds too. */
export function readHandInPlay(json: unknown, defaultSeen?: string): Noted<HandInPlay> {
  const given = parseWith(inPlaySchema, json);
  const typed = readTypedHand(given.concealed, given.seen ?? defaultSeen);
  const { seat, prevalent, scoring } = Object(json);
  const circumstances = circumstancesOf(typed, { seat, prevalent, scoring }, {});
  const { seen, notes } = typed;
  const melds = [...typed.melds, ...meldsIn(given.melds)];
  const concealed = [...typed.loose, ...(typed.afterPlus ?? [])];
  const size = concealed.length + 3 * melds.length;
  if (concealed.some(isFlower)) throw refusal("impossible-hand", "flowers-in-hand");
  if (size > 14 || size % 3 === 0) throw refusal("impossible-hand", "hand-size", { count: size });
  const surplus = whySurplus([...concealed, ...melds.flatMap(meldTiles), ...seen], seen.length > 0);
  if (surplus) throw new XipaiError("impossible-hand", surplus);
  return { hand: { ...circumstances, concealed, melds, seen }, notes };
}

export function whySurplus(tiles: readonly Tile[], withSeen = false): Explanation | undefined {
  const surplus = tiles.find((tile) => copiesIn(tiles, tile) > COPIES);
  return surplus === undefined
    ? undefined
    : explain("too-many-copies", { tile: surplus, count: copiesIn(tiles, surplus), withSeen });
}

function possible(hand: WinningHand): WinningHand {
  const reason = whyImpossible(hand);
  if (reason) throw new XipaiError("impossible-hand", reason);
  // V8 gives each object made by a spread a layout of its own, and scoring such hands takes twice as long.
  const {
    concealed,
    melds,
    win,
    selfDrawn,
    seat,
    prevalent,
    flowers,
    lastOfKind,
    lastOfWall,
    kongWin,
    scoring,
  } = hand;
  return {
    concealed,
    melds,
    win,
    selfDrawn,
    seat,
    prevalent,
    flowers,
    lastOfKind,
    lastOfWall,
    kongWin,
    scoring,
  };
}

export function whyImpossible(hand: WinningHand): Explanation | undefined {
  const { concealed, melds, win } = hand;
  const held = [...concealed, ...melds.flatMap(meldTiles)];
  const tiles = [...held, win];
  if (tiles.some(isFlower)) return explain("flowers-in-win");

  const size = concealed.length + 1 + 3 * melds.length;
  if (size !== 14) return explain("winning-hand-size", { count: size });

  const surplus = whySurplus(tiles);
  if (surplus) return surplus;
  const robbed = hand.kongWin && !hand.selfDrawn;
  if (hand.kongWin && hand.selfDrawn && !melds.some(isKong)) return explain("replacement-without-kong");
  if (robbed && held.includes(win)) return explain("robbed-tile-held", { tile: win });
  if (robbed && hand.lastOfWall) return explain("robbed-after-last-tile");
  if (hand.lastOfKind && concealed.includes(win)) return explain("last-copy-held", { tile: win });
  return undefined;
}
