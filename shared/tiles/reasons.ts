// Why text cannot be read as tiles.
import { reasonsOf } from "../base/wording.ts";

const unreadable = (why: string): string => `Cannot read the tiles: ${why}.`;

export const NOTATION_REASONS = {
  "not-a-suit": ({ text }: { text: string }) =>
    unreadable(`"${text}" is not a suit; write tiles like 123m 456p 789s 11z`),
  "suit-without-ranks": ({ text }: { text: string }) => unreadable(`"${text}" has no numbers before it`),
  "small-honor-letter": ({ text }: { text: string }) =>
    unreadable(`"${text}" must be a capital; the honours are E S W N, C Red, F Green and P White`),
  "word-in-hand": ({ text }: { text: string }) =>
    unreadable(
      `"${text}" is no tile; put claimed sets in [square brackets] and the winning tile last, and choose self-drawn apart`,
    ),
  "unknown-character": ({ text }: { text: string }) =>
    unreadable(`${JSON.stringify(text)} is not a suit or a tile; write tiles like 123m 456p 789s 11z`),
  "typed-too-long": ({ limit }: { limit: number }) => unreadable(`a hand has at most ${limit} characters`),
  "no-such-rank": ({ text, highest }: { text: string; highest: number }) =>
    unreadable(`there is no ${text}; that suit runs from 1 to ${highest}`),
  "ranks-without-suit": ({ text }: { text: string }) =>
    unreadable(`"${text}" has no suit letter (m, p, s or z) after it`),
  "not-one-tile": ({ count }: { count: number }) => unreadable(`expected one tile but found ${count}`),
};

export const { refusal } = reasonsOf(NOTATION_REASONS);
