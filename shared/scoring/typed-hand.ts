// The text of a hand, in our notation or in that of GB-Mahjong, tziakcha and summerinsects. docs/rules.md describes both.

import type { Explanation } from "../base/errors.ts";
import { ascending, at } from "../base/lists.ts";
import { type Meld, type MeldKind, meldTiles } from "../tiles/meld.ts";
import { refusal as badNotation } from "../tiles/reasons.ts";
import { FLOWERS, isDragon, startsChow, type Tile, WHITE, type Wind } from "../tiles/tile.ts";
import { scanTiles, type TypedTile, tidy } from "../tiles/typed-tiles.ts";
import type { WinningHand } from "./reading.ts";
import { explain, refusal } from "./reasons.ts";

export type Situation = Omit<WinningHand, "concealed" | "melds" | "win" | "scoring">;

/** What the text says, whether or not such a hand could occur. */
export interface TypedHand {
  readonly melds: readonly Meld[];
  /** In the order typed, without the tile after a `+`. */
  readonly loose: readonly Tile[];
  readonly afterPlus?: readonly Tile[];
  /** Tiles that were typed beside the hand, and so in its notation. */
  readonly seen: readonly Tile[];
  readonly situation: Partial<Situation>;
  /** How each thing that has two readings was read. */
  readonly notes: readonly Explanation[];
}

interface TypedSet {
  readonly tiles: readonly TypedTile[];
  readonly round: boolean;
  /** Which tile was claimed, or from whom. No score depends on it. */
  readonly digit?: number;
}

const [GREEN, RED] = [WHITE + 1, WHITE + 2];
const SET = /\[([^[\]()]*)\]|\(([^[\]()]*)\)/g;
/** The last digit of a Botzone code is not one. */
const SET_DIGIT = /(?:[ ,]|(?<=[^\dWBTFJH]|WW|FF))(\d) *$/i;
const SHOWN_LENGTH = 20;

export function readTypedHand(text: string, seenText = ""): TypedHand {
  const [hand = "", ...after] = tidy(text).split("|");
  const { sets, rest } = takeSets(hand);
  const [held = "", winning, extra] = rest.split("+");
  if (extra !== undefined) throw refusal("bad-notation", "second-plus");
  const [loose, afterPlus, seen] = [scanTiles(held), scanTiles(winning ?? ""), scanWithSets(tidy(seenText))];
  const own = [...sets.flatMap(({ tiles }) => tiles), ...loose, ...afterPlus];

  const hasRoundBrackets = sets.some(({ round }) => round);
  const marksOfTheirs =
    after.length > 0 || sets.some(({ digit }) => digit !== undefined) || own.some(isLetter);
  // Whoever writes one concealed kong in round brackets does not mean another by square ones.
  const theirs = marksOfTheirs && !hasRoundBrackets;
  const tilesOf = (typed: readonly TypedTile[]): Tile[] =>
    typed.map((one) => (theirs && hasTwoReadings(one) ? WHITE + RED - one.tile : one.tile));

  const notes: Explanation[] = [];
  const melds = sets.map((set) => {
    const meld = meldOfSet(tilesOf(set.tiles), set);
    if (meld.kind !== "kong" || set.digit !== undefined || hasRoundBrackets) return meld;
    notes.push(explain(theirs ? "read-as-concealed-kong" : "read-as-melded-kong", { tile: meld.tile }));
    return theirs ? { ...meld, kind: "concealed-kong" as const } : meld;
  });
  const plainlyOurs = !marksOfTheirs && (hasRoundBrackets || winning !== undefined);
  if (!plainlyOurs && [...own, ...seen].some(hasTwoReadings))
    notes.push(explain(theirs ? "read-as-red-first" : "read-as-white-first"));
  return {
    melds,
    loose: tilesOf(loose),
    afterPlus: winning === undefined ? undefined : tilesOf(afterPlus),
    seen: tilesOf(seen),
    situation: situationOf(after.map((part) => part.replace(/[ ,]/g, ""))),
    notes,
  };
}

/** After the `+`, or else the last loose tile. */
export function splitWin({ loose, afterPlus }: TypedHand): { concealed: readonly Tile[]; win?: Tile } {
  return afterPlus
    ? { concealed: loose, win: oneTile(afterPlus) }
    : { concealed: loose.slice(0, -1), win: loose.at(-1) };
}

export function oneTile(tiles: readonly Tile[]): Tile {
  if (tiles.length !== 1) throw badNotation("bad-notation", "not-one-tile", { count: tiles.length });
  return at(tiles, 0);
}

export const isForeignReading = ({ reason }: Explanation): boolean =>
  reason === "read-as-concealed-kong" || reason === "read-as-red-first";

const isLetter = ({ honorBy }: TypedTile): boolean => honorBy === "letter";
const hasTwoReadings = ({ tile, honorBy }: TypedTile): boolean =>
  honorBy === "digit" && isDragon(tile) && tile !== GREEN;

function takeSets(text: string): { sets: TypedSet[]; rest: string } {
  const sets: TypedSet[] = [];
  const rest = text.replace(SET, (_, square?: string, round = "") => {
    const found = SET_DIGIT.exec(square ?? "");
    const tiles = scanTiles(square?.slice(0, found?.index) ?? round);
    sets.push({ tiles, round: square === undefined, digit: found ? Number(found[1]) : undefined });
    return " ";
  });
  if (/[[\]()]/.test(rest)) throw refusal("bad-notation", "lone-bracket");
  return { sets, rest };
}

/** Other players' melds may be written as sets. */
function scanWithSets(text: string): TypedTile[] {
  const { sets, rest } = takeSets(text);
  return [...sets.flatMap(({ tiles }) => tiles), ...scanTiles(rest)];
}

function meldOfSet(tiles: readonly Tile[], { round, digit }: TypedSet): Meld {
  const meld = meldOf(tiles, round ? ["concealed-kong"] : ["chow", "pung", "kong"]);
  const allowed = meld.kind === "kong" ? [1, 2, 3, 5, 6, 7] : [1, 2, 3];
  if (digit !== undefined && !allowed.includes(digit))
    throw refusal("bad-notation", "set-digit", { tiles, digit });
  return meld;
}

export function meldOf(tiles: readonly Tile[], kinds: readonly MeldKind[]): Meld {
  const sorted = tiles.toSorted(ascending);
  const tile = sorted[0] ?? 0;
  const kind = kinds.find(
    (kind) => (kind !== "chow" || startsChow(tile)) && meldTiles({ kind, tile }).join() === sorted.join(),
  );
  if (kind) return { kind, tile };
  throw refusal("impossible-hand", "not-a-set", { tiles, kind: kinds.length > 1 ? undefined : kinds[0] });
}

function situationOf([text, flowers, ...more]: readonly string[]): Partial<Situation> {
  if (more.some(Boolean)) throw refusal("bad-notation", "third-bar");
  return { ...(text && windsAndFlags(text)), ...(flowers && { flowers: countFlowers(flowers) }) };
}

function windsAndFlags(text: string): Partial<Situation> {
  const [, prevalent, seat, flags] = /^([ESWN])([ESWN])([01]{4})?$/.exec(text.toUpperCase()) ?? [];
  if (!prevalent || !seat)
    throw refusal("bad-notation", "not-a-situation", { text: text.slice(0, SHOWN_LENGTH) });
  const wind = (letter: string): Wind => "ESWN".indexOf(letter) as Wind;
  const [selfDrawn, lastOfKind, lastOfWall, kongWin] = [...(flags ?? "")].map((flag) => flag === "1");
  return {
    prevalent: wind(prevalent),
    seat: wind(seat),
    ...(flags && { selfDrawn, lastOfKind, lastOfWall, kongWin }),
  };
}

function countFlowers(text: string): number {
  if (/^\d$/.test(text) && Number(text) <= FLOWERS.length) return Number(text);
  if (/^[a-h]+$/.test(text) && new Set(text).size === text.length) return text.length;
  throw refusal("bad-notation", "not-flowers", { text: text.slice(0, SHOWN_LENGTH) });
}
