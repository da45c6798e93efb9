// Why a file, or a part of one, cannot be read.
import type { Explanation } from "../base/errors.ts";
import { count, reasonsOf } from "../base/wording.ts";
import { codeOf } from "../botzone/codes.ts";
import { DEALT_TILES } from "../game/duplicate.ts";
import { formatTiles } from "../tiles/notation.ts";
import { type Tile, WIND_NAMES } from "../tiles/tile.ts";
import { PILE_SIZE } from "../wall/piles.ts";
import { FORMAT_NAMES } from "./contents.ts";
import { describeEnding, type Ending } from "./ending.ts";
import type { FileFormat, OtherKind } from "./format.ts";
import { formatPlace, type Place } from "./place.ts";

type Limit = { limit: number };
type LimitAt = { line: number; limit: number };
/** Quoted from the file. */
type Text = { text: string };
type Seat = { seat: number };
type Turn = { turn: number };

const NUMBER_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const ABOUT_IDS = "A wall has each id from 0 to 135 once, or to 143 with flowers: ids count from 0.";
const many = (count: number): string => count.toLocaleString("en");
const quoted = JSON.stringify;

const OTHER_KINDS: Readonly<Record<OtherKind, string>> = {
  empty: "The file is empty.",
  picture: "This is a picture.",
  pdf: "This is a PDF document.",
  archive: "This is an archive. Unpack it, and give the files that it holds.",
  database: "This is an SQLite database. Download a game's record from the server that keeps it.",
  "web-page": "This is a saved web page, and not the record that it shows.",
  link: "This is a link. Xipai fetches nothing, so save the record that it leads to, and give that file.",
  xml: "This is XML, but not a Tenhou log.",
  table: "This is a table (CSV) with neither walls nor moves.",
  json: "This JSON is no record of a kind that Xipai knows.",
  receipt: "This is a player's receipt, against which a game's record is checked.",
  "tenhou-viewer":
    "This is the JSON of Tenhou's viewer, which has neither walls nor their seed. The game's mjlog file has.",
};

const TAKEN = {
  play: "Hands are read from a Xipai game record, a tziakcha record, Botzone's JSON or the competition's text log.",
  audit:
    "The audit takes 136 or 144 tiles on each line or in each row of a CSV, or a record of Xipai, tziakcha, Botzone, Tenhou or Mahjong Soul.",
};

const ANY_FILE = {
  "at-place": ({ place, cause }: { place: Place; cause: Explanation }) =>
    `${formatPlace(place)}: ${cause.message}`,
  "likely-encoding": ({ cause }: { cause: Explanation }) =>
    `${cause.message} The likely cause is the encoding, such as GBK or UTF-16 with no byte order mark: save the file as UTF-8 ("CSV UTF-8" in Excel).`,
  "unreadable-file": () => "The file cannot be read.",
  workbook: () =>
    "This is a workbook (.xlsx, .xls, .ods, .numbers) or a zip archive. Save the sheet as CSV, or unpack the archive.",
  "damaged-gzip": () => "The file is gzip, but it is cut short or damaged.",
  "gzip-ratio": ({ limit }: Limit) =>
    `This gzip unpacks to more than ${limit} times its size, which no log or list of walls does.`,
  "other-file": ({ kind }: { kind: OtherKind }) => OTHER_KINDS[kind],
  "not-taken": ({ cause, use }: { cause: Explanation; use: keyof typeof TAKEN }) =>
    `${cause.message} ${TAKEN[use]}`,
  "line-too-long": ({ line, limit }: LimitAt) => `Line ${line} is longer than ${many(limit)} characters.`,
  "json-too-many-values": ({ line, limit, perBracket }: LimitAt & { perBracket: number }) =>
    `The JSON at line ${line} has more than ${many(limit)} values, counting ${perBracket} for a list or an object, and 2 for text or a fraction in a list.`,
  "json-too-many-keys": ({ line, limit }: LimitAt) =>
    `The JSON at line ${line} has more than ${many(limit)} keys, not counting small objects that repeat the keys of an earlier one.`,
  "record-cut-short": ({ format }: { format: FileFormat }) =>
    `The JSON is broken or cut short, so this ${FORMAT_NAMES[format]} could not be read.`,
  "json-too-deep": ({ line, limit }: LimitAt) =>
    `The JSON at line ${line} is nested more than ${limit} deep.`,
  "json-too-long": ({ line, limit }: LimitAt) =>
    `By line ${line}, one JSON value is longer than ${many(limit)} characters.`,
  "json-too-many-lines": ({ line, limit }: LimitAt) =>
    `By line ${line}, one JSON value is longer than ${many(limit)} lines.`,
  "too-many-comments": ({ line, limit }: LimitAt) =>
    `By line ${line}, there are more than ${many(limit)} comments in a row.`,
};

const RECORDS = {
  "not-a-record": () => "This is not a Xipai game record.",
  "newer-record": () => "This record comes from a newer Xipai. Upgrade to read it.",
  "record-too-large": ({ limit }: Limit) =>
    `This is too large to be a game record: it has more than ${many(limit)} values.`,
  "not-a-receipt": () => "This is neither a Xipai receipt nor a signed copy of a game record.",
  "broken-receipt": () => "This is not a receipt: its JSON is broken or cut short.",
  "receipt-too-large": ({ limit }: Limit) =>
    `This is too large to be a receipt: it has more than ${many(limit)} values.`,
  "newer-receipt": () => "This receipt comes from a newer Xipai. Upgrade to read it.",
  "receipt-of-other-game": ({ receipt, record }: { receipt: string; record: string }) =>
    `The receipt is for game ${receipt}, but the record is of game ${record}.`,
  "broken-record": () => "This is not a game record: its JSON is broken or cut short.",
};

const WALLS = {
  /** `cause` says what the file is, where that can be told. */
  "no-wall": ({ cause }: { cause?: Explanation }) =>
    `No wall was found. ${cause ? `${cause.message} ` : ""}${TAKEN.audit}`,
  "no-hand-ended": () => "No hand of this game has ended, so its record has no wall.",
  "no-hand-dealt": () => "No hand of this log was dealt.",
  "sorted-deal": () =>
    "the first 53 tiles look like four sorted hands, as some sites show a deal. That hides the order in which they were shuffled, so there is no verdict on them. Give the wall as it was built.",
  "too-many-skipped": ({ line, limit }: LimitAt) =>
    `By line ${line}, no wall was found in ${many(limit)} lines in a row.`,
  "too-many-empty-rows": ({ line, limit }: LimitAt) =>
    `By line ${line}, there are more than ${many(limit)} empty rows.`,
  "row-too-long": ({ line, limit }: LimitAt) =>
    `line ${line}: no wall or row is longer than ${many(limit)} characters.`,
  "open-quote": ({ line, limit }: LimitAt) =>
    `line ${line}: a quote opens a cell, and none closes it within ${many(limit)} characters.`,
  "broken-wall-json": () => "the JSON is broken or cut short.",
  "json-without-wall": () => 'this JSON has no "wall" field, and is no record of a kind that Xipai knows.',
  "json-wall-type": () => "a wall in JSON is text, or a list of tiles or whole numbers.",
  "header-order": () => "the header's tile columns must count up from left to right, 136 or 144 of them.",
  "wall-in-comment": () => "this comment holds a wall. Remove the line, or the mark before it.",
  "two-walls": () => 'the row has two walls. Give one to a row, or head one column "wall".',
  "empty-wall-cell": () => "the wall's cell is empty, though another cell holds tiles.",
  "unreadable-wall": () => "the wall cannot be read.",
  "wall-among-others": () => "the wall cannot be told from the rest of the row. Give it a cell of its own.",
  "wall-too-long": ({ limit }: Limit) => `the wall is longer than ${many(limit)} characters.`,
  "wall-too-many-tiles": ({ limit }: Limit) => `the wall has more than ${many(limit)} tiles.`,
  "wall-after-deal": () =>
    "the wall has 83 tiles, not 136 or 144. So many are left after a deal, and Mahjong Soul gave no more before May 2023. Without the order of the other 53 it cannot be audited.",
  "not-a-tile": ({ text }: Text) => `${quoted(text)} is not a tile.`,
  "id-twice": ({ id, count }: { id: number; count: number }) =>
    `id ${id} comes twice among ${count} numbers. ${ABOUT_IDS}`,
  "not-an-id": ({ text, count }: Text & { count: number }) =>
    `"${text}" is not a tile id among ${count} numbers. ${ABOUT_IDS}`,
  /** `size` is given if it is wrong. `more` counts the wrong kinds that are not listed. */
  "wrong-tiles": (
    { size, wrong, more }: { size?: number; wrong: readonly { tile: Tile; count: number }[]; more: number },
    name = formatTiles,
  ) => {
    const listed = wrong.map(({ tile, count }) => `${NUMBER_WORDS[count] ?? count} ${name([tile])}`);
    const rest = more > 0 ? ` and ${more} more kinds wrong` : "";
    return `the wall has ${size === undefined ? "" : `${size} tiles, not 136 or 144: `}${listed.join(", ")}${rest}.`;
  },
};

const LOGS = {
  "no-match": () => "No match was found.",
  "walls-not-moves": () => "This file lists walls, which the audit reads, but it has no moves.",
  riichi: ({ format }: { format: "tenhou" | "mahjong-soul" }) =>
    `This is a ${format === "tenhou" ? "Tenhou log" : "Mahjong Soul record"}. That is riichi mahjong, which Xipai does not play. The audit takes its walls${format === "tenhou" ? "" : ", where it gives them whole"}.`,
  "too-many-broken": ({ limit }: Limit) => `Reading stops after ${many(limit)} broken matches in a row.`,
  "other-ending": ({ logged, played }: { logged: Ending; played: Ending }) =>
    `the log has ${describeEnding(logged)}; the engine has ${describeEnding(played)}`,
  "foul-before-deal": ({ seat, foul }: Seat & { foul: string }) => `Player ${seat} fouls (${foul})`,

  // The organisers' text.
  "match-too-long": ({ line, limit }: LimitAt) =>
    `By line ${line}, one match is longer than ${many(limit)} characters.`,
  "line-after-end": () => "The hand has ended already.",
  "unknown-line": ({ text }: Text) => `${quoted(text)} is not a line of this format.`,
  "no-score-line": () => "The match is cut short: it has no Score line.",
  "no-ending-line": () => "The match is cut short: it has no Fan or Huang line.",
  "no-wind-line": () => "The match has no Wind line.",
  "no-deal-line": ({ seat }: Seat) => `Player ${seat} has no Deal line.`,
  "moves-stop-early": () => "The moves stop before the hand is over.",
  "bad-deal-line": () => `Each player has one deal, of ${DEALT_TILES} tiles.`,
  "words-after-move": ({ text }: Text) => `${quoted(text)} is not expected after a move.`,
  "fifth-copy": ({ tile }: { tile: Tile }) => `This is a fifth ${codeOf(tile)}.`,
  "nothing-to-draw": ({ seat }: Seat) => `Player ${seat} has no tile left to draw.`,
  "illegal-line": ({ text }: Text) => `${quoted(text)} is not legal here.`,
  "outranked-claim": () => "The claim that it ignores outranks it.",
  "not-a-move": ({ text }: Text) => `${quoted(text)} is not a move.`,
  "not-a-seat": ({ text }: Text) => `${quoted(text)} is not a seat or wind from 0 to 3.`,
  "not-a-number": ({ text }: Text) => `${quoted(text)} is not a number.`,
  "not-a-log-tile": ({ text }: Text) => `${quoted(text)} is not a tile of duplicate play.`,

  // Botzone's JSON.
  "broken-match-json": () => "The JSON is broken or cut short.",
  "not-a-match": () => "This is not a Botzone match: it has no list that starts with the judge's output.",
  "no-result": ({ turn }: Turn) => `It is cut short after turn ${turn}, with no result.`,
  "turns-stop-early": ({ turn }: Turn) => `It ends after turn ${turn}, when the hand is not over.`,
  "incomplete-turn": ({ turn }: Turn) => `Turn ${turn} lacks a request or an answer.`,
  "no-prevalent-wind": () => "Its first request does not give the prevalent wind.",
  "match-with-flowers": () => "Its wall has flowers. Only duplicate play can be replayed.",
  "deal-size": ({ seat }: Seat) =>
    `Player ${seat} is not dealt ${DEALT_TILES} tiles. Only duplicate play can be replayed.`,
  "bad-tile-in-turn": ({ turn, text }: Turn & Text) =>
    `Turn ${turn} has "${text}", which is not a tile of duplicate play.`,
  "fifth-copy-dealt": (_: { tile: Tile }) => "It deals a fifth copy of a tile.",
  "sub-wall-overdrawn": () => `A player takes more than the ${PILE_SIZE} tiles of a sub-wall.`,
  "no-scores": () => "Its result lacks the four scores.",
  "other-request": ({ turn, seat, logged, played }: Turn & Seat & { logged: string; played: string }) =>
    `in turn ${turn} player ${seat} was sent "${logged}"; the engine sends "${played}"`,
  "ends-sooner": ({ turn, turns, cause }: Turn & { turns: number; cause?: Explanation }) =>
    `the engine ends the hand in turn ${turn} of ${turns}${cause ? `: ${cause.message}` : ""}`,
};

type Action = { action: number };
const windOf = (seat: number): string | undefined => WIND_NAMES[seat];

const PLATFORMS = {
  "bad-field": ({ text }: Text) => `The field ${quoted(text)} is missing or damaged.`,
  "wall-not-a-set": ({ size }: { size: number }) => `The wall does not have each of the ${size} tiles once.`,

  // tziakcha.
  "damaged-script": () => 'Its "script" is cut short or damaged.',
  "script-too-large": ({ limit }: Limit) =>
    `Its "script" unpacks to more than ${many(limit)} bytes, which no hand does.`,
  "other-stakes": ({ minimum, base }: { minimum: number; base: number }) =>
    `It was played with a minimum of ${minimum} points and a base payment of ${base}. MCR has 8 for both.`,
  "several-winners": () => "It has more than one winner, which MCR does not allow.",
  "unknown-action": ({ action }: Action) => `Action ${action} is of no known kind, or names no tile.`,
  "tile-not-next": ({ action }: Action) => `Action ${action} takes a tile that is not the next in the wall.`,
  "flower-not-held": ({ action }: Action) =>
    `Action ${action} replaces a flower that its player does not hold.`,
  "illegal-action-in-log": ({ action }: Action) => `Action ${action} is not legal there.`,
  "win-not-allowed": ({ action }: Action) =>
    `Action ${action} wins, but by our rules that hand is not complete, or has under 8 points.`,
  "flower-kept": ({ seat, tile }: Seat & { tile: Tile }, name = formatTiles) =>
    `${windOf(seat)} kept or discarded the flower ${name([tile])}. Choices made while holding it are not reviewed.`,
  "only-first-turn-fan": () =>
    "The win reaches 8 points only by a first-turn fan, which MCR lacks, so Xipai cannot play this hand. Its wall can be audited.",
  "first-turn-fan": ({ cause }: { cause: Explanation }) =>
    `the win has a first-turn fan, which MCR lacks: ${cause.message}`,
  "flower-late": ({ seat }: Seat) =>
    `${windOf(seat)} held a flower for some turns. Xipai replaces it at once, so it shows one of that seat's tiles too soon. Its choices meanwhile are not reviewed.`,
  "false-win": ({ seat }: Seat) =>
    `${windOf(seat)} declared a false win. The hand's scores include the penalty, but its moves do not show it.`,

  // Tenhou and Mahjong Soul.
  "three-players": () => "This is a game for three, with 108 tiles. Only walls of 136 or 144 can be audited.",
  "deal-not-from-wall": ({ seat }: Seat) =>
    `The tiles dealt to seat ${seat} are not those that the wall gives. The file is damaged, or was changed.`,
  "draw-not-from-wall": ({ draw }: { draw: number }) =>
    `Draw ${draw} is not the tile that the wall gives. The file is damaged, or was changed.`,
  "dice-not-from-seed": () =>
    "The dice or the dora indicator are not those that the seed gives. The file is damaged, or was changed.",
  "no-seed": () => "This Tenhou log has no seed, so its walls cannot be made again.",
  "other-seed": ({ text }: Text) =>
    `This Tenhou log's seed is of the scheme ${quoted(text)}, from which Xipai cannot make the walls.`,
  "damaged-seed": () => "This Tenhou log's seed is cut short or damaged.",
  "broken-xml": () => "The XML is broken or cut short.",
  "xml-doctype": () => "This XML has a DOCTYPE, which can declare entities. A Tenhou log has none.",
  "xml-too-deep": ({ limit }: Limit) => `This XML is nested more than ${limit} deep, which no Tenhou log is.`,
  "xml-too-long": ({ limit }: Limit) =>
    `This XML is longer than ${many(limit)} characters, which no Tenhou log is.`,
  "walls-lack-deal": ({ hands }: { hands: number }) =>
    `In ${count(hands, "hand")}, Mahjong Soul gives only 83 of the wall's 136 tiles, as it did before May 2023. The 53 that were dealt are given as sorted hands, so their order is lost, and the walls cannot be audited.`,
};

export const FILE_REASONS = { ...ANY_FILE, ...RECORDS, ...WALLS, ...LOGS, ...PLATFORMS };

export const { explain, refusal } = reasonsOf(FILE_REASONS);
