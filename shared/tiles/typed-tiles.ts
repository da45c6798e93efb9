// Tiles as people type them. Records and walls are read by the strict `parseTiles`.
import { countWhere } from "../base/lists.ts";
import { parseTiles } from "./notation.ts";
import { refusal } from "./reasons.ts";
import { EAST, type Tile } from "./tile.ts";
import {
  CHINESE_OTHERS,
  CHINESE_RANKS,
  CHINESE_SUITS,
  HONOR_LETTERS,
  TILES_BY_CODE,
  TILES_BY_SYMBOL,
} from "./tile-names.ts";

export interface TypedTile {
  readonly tile: Tile;
  /** `letter`: an honour as GB-Mahjong writes it. `digit`: one with `z`, of which 5z and 7z have two readings. */
  readonly honorBy?: "letter" | "digit";
}

const MAX_TYPED_LENGTH = 2000;
const [RANK, CHINESE_SUIT] = [`[${CHINESE_RANKS.join("")}]`, `[${CHINESE_SUITS.join("")}]`];
const SHOWN_LENGTH = 20;

/** The first that fits is taken, so S, P and F are suits after a number, and honours elsewhere. */
const TOKEN = new RegExp(
  [
    `[红紅赤]?(?<ranks>${RANK}(?:[ ,]*${RANK})*)[ ,]*(?:(?<suit>[mpszfMPSZF]|${CHINESE_SUIT})子?|(?<stray>[a-z]))?`,
    // In WW123m, the second W is a wind.
    `(?<![A-Z])(?<code>[WBTFJHwbtfjh]\\d+)(?![\\dmpszMPSZ]|${CHINESE_SUIT})`,
    `(?<letter>[${HONOR_LETTERS}])`,
    `[红紅绿綠青]?(?<name>[${CHINESE_OTHERS.join("")}])[风風板财財]?`,
    `(?<other>[^ ,;.。·/_'"“”‘’-])`,
  ].join("|"),
  "gu",
);

const placeIn = (groups: readonly string[], character: string): number =>
  groups.findIndex((group) => group.includes(character));

/** With one form of each digit, bracket, comma and space, and nothing invisible. */
export function tidy(text: string): string {
  const spaced = text.replace(/\s+/g, " ");
  if (spaced.length > MAX_TYPED_LENGTH)
    throw refusal("bad-notation", "typed-too-long", { limit: MAX_TYPED_LENGTH });
  return spaced
    .normalize("NFKC")
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, "")
    .replace(/[【〔〖「]/g, "[")
    .replace(/[】〕〗」]/g, "]")
    .replaceAll("、", ",");
}

/** Reads tidied text: mpsz with 0 for a five, honours as capitals, Chinese names, Unicode tiles and Botzone codes. */
export function scanTiles(text: string): TypedTile[] {
  return [...text.matchAll(TOKEN)].flatMap(({ groups = {} }): TypedTile[] => {
    const { ranks, suit, stray, code, letter, name, other = "" } = groups;
    if (stray) throw refusal("bad-notation", "not-a-suit", { text: stray });
    if (ranks) return numbered(ranks.replace(/[ ,]/g, ""), suit);
    if (code) return coded(code.toUpperCase());
    if (letter) return [{ tile: EAST + HONOR_LETTERS.indexOf(letter), honorBy: "letter" }];
    if (name) return [{ tile: EAST + placeIn(CHINESE_OTHERS, name) }];
    const tile = TILES_BY_SYMBOL.get(other);
    if (tile !== undefined) return [{ tile }];
    if (/[ewnc]/.test(other)) throw refusal("bad-notation", "small-honor-letter", { text: other });
    if (/[吃碰杠槓胡和自摸点點]/.test(other)) throw refusal("bad-notation", "word-in-hand", { text: other });
    const isSuit = /[mpszf]/i.test(other) || placeIn(CHINESE_SUITS, other) >= 0;
    throw refusal("bad-notation", isSuit ? "suit-without-ranks" : "unknown-character", { text: other });
  });
}

function numbered(ranks: string, suit: string | undefined): TypedTile[] {
  if (!suit) throw refusal("bad-notation", "ranks-without-suit", { text: ranks.slice(0, SHOWN_LENGTH) });
  const letter = "mps"[placeIn(CHINESE_SUITS, suit)] ?? suit.toLowerCase();
  // Only the three suits have a red five.
  const digits = [...ranks].map((rank) =>
    rank === "0" && /[zf]/.test(letter) ? 0 : placeIn(CHINESE_RANKS, rank) + 1,
  );
  return parseTiles(digits.join("") + letter).map((tile) => ({
    tile,
    ...(letter === "z" && { honorBy: "digit" }),
  }));
}

function coded([letter = "", ...digits]: string): TypedTile[] {
  return digits.map((digit) => {
    const tile = TILES_BY_CODE.get(letter + digit);
    if (tile !== undefined) return { tile };
    const highest = countWhere([...TILES_BY_CODE.keys()], (code) => code.startsWith(letter));
    throw refusal("bad-notation", "no-such-rank", { text: letter + digit, highest });
  });
}
