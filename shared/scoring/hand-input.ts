// Hands that come from outside: typed by a person, or as JSON.

import { z } from "zod";
import { type Explanation, XipaiError } from "../base/errors.ts";
import { ascending } from "../base/lists.ts";
import { parseWith } from "../base/parse.ts";
import { isKong, MELD_KINDS, type Meld, type MeldKind, meldTiles } from "../tiles/meld.ts";
import { parseTile, parseTiles } from "../tiles/notation.ts";
import { COPIES, copiesIn, FLOWERS, isFlower, startsChow, type Tile, type Wind } from "../tiles/tile.ts";
import { SCORINGS, type WinningHand } from "./reading.ts";
import { explain, refusal } from "./reasons.ts";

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

/** Reads `{"concealed", "melds", "win", …}`, and refuses a hand that could not occur. */
export function handFromJson(json: unknown): WinningHand {
  const { concealed, melds, win, ...circumstances } = parseWith(handSchema, json);
  return possible({
    ...circumstances,
    concealed: parseTiles(concealed),
    melds: melds.map(({ kind, tiles }) => meldOf(parseTiles(tiles), [kind])),
    win: parseTile(win),
  });
}

/**
 * Reads `[123m] (7777z) 456p 11s 23s +4s`: claimed sets in square brackets, concealed kongs in round ones.
 * The winning tile follows `+`; without one it is the last loose tile.
 */
export function handFromText(text: string, circumstances: unknown = {}): WinningHand {
  const { melds, loose } = takeMelds(text);
  const [held = "", winning, extra] = loose.split("+");
  if (extra !== undefined) throw refusal("bad-notation", "second-plus");
  const concealed = parseTiles(held);
  const win = winning === undefined ? concealed.pop() : parseTile(winning);
  if (win === undefined) throw refusal("impossible-hand", "no-winning-tile");
  return possible({ ...parseWith(circumstancesSchema, circumstances), concealed, melds, win });
}

function takeMelds(text: string): { melds: Meld[]; loose: string } {
  const melds: Meld[] = [];
  const loose = text
    .normalize("NFKC")
    .replace(/\[([^[\]()]*)\]|\(([^[\]()]*)\)/g, (_, claimed?: string, hidden?: string) => {
      const kinds: MeldKind[] = claimed === undefined ? ["concealed-kong"] : ["chow", "pung", "kong"];
      melds.push(meldOf(parseTiles(claimed ?? hidden ?? ""), kinds));
      return "";
    })
    .replaceAll(",", "");
  if (/[[\]()]/.test(loose)) throw refusal("bad-notation", "lone-bracket");
  return { melds, loose };
}

/** A hand that is still being played. It may leave its melds out, and so have 10, 7, 4 or 1 tiles, or one more. */
export interface HandInPlay
  extends Pick<WinningHand, "concealed" | "melds" | "seat" | "prevalent" | "scoring"> {
  readonly seen: readonly Tile[];
}

const inPlaySchema = handSchema
  .pick({ concealed: true, melds: true, seat: true, prevalent: true, scoring: true })
  .extend({ seen: z.string().default("") });

/** Reads `{"concealed", "melds", "seen", …}`, where `concealed` may have melds in brackets too. */
export function handInPlayFrom(json: unknown): HandInPlay {
  const given = parseWith(inPlaySchema, json);
  const { melds, loose } = takeMelds(given.concealed);
  melds.push(...given.melds.map(({ kind, tiles }) => meldOf(parseTiles(tiles), [kind])));
  const [concealed, seen] = [parseTiles(loose.replace("+", "")), parseTiles(given.seen.replaceAll(",", ""))];
  const size = concealed.length + 3 * melds.length;
  if (concealed.some(isFlower)) throw refusal("impossible-hand", "flowers-in-hand");
  if (size > 14 || size % 3 === 0) throw refusal("impossible-hand", "hand-size", { count: size });
  const surplus = whySurplus([...concealed, ...melds.flatMap(meldTiles), ...seen], seen.length > 0);
  if (surplus) throw new XipaiError("impossible-hand", surplus);
  return { ...given, concealed, melds, seen };
}

function whySurplus(tiles: readonly Tile[], withSeen = false): Explanation | undefined {
  const surplus = tiles.find((tile) => copiesIn(tiles, tile) > COPIES);
  return surplus === undefined
    ? undefined
    : explain("too-many-copies", { tile: surplus, count: copiesIn(tiles, surplus), withSeen });
}

function meldOf(tiles: Tile[], kinds: readonly MeldKind[]): Meld {
  const sorted = tiles.toSorted(ascending);
  const tile = sorted[0] ?? 0;
  const kind = kinds.find(
    (kind) => (kind !== "chow" || startsChow(tile)) && meldTiles({ kind, tile }).join() === sorted.join(),
  );
  if (kind) return { kind, tile };
  throw refusal("impossible-hand", "not-a-set", { tiles, kind: kinds.length > 1 ? undefined : kinds[0] });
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
