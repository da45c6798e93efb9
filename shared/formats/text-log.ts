// The text format of the competition's organisers. docs/competition.md describes it.

import type { XipaiError } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { tileFor } from "../botzone/codes.ts";
import { DEALT_TILES, duplicateDeal, foulResult, wallFrom } from "../game/duplicate.ts";
import { applyAction, resolveClaims } from "../game/engine.ts";
import { firstState, type HandAction } from "../game/hand.ts";
import { awaitedSeats, isLegal } from "../game/legal.ts";
import { type Move, PASS, WIN } from "../game/move.ts";
import type { HandState } from "../game/state.ts";
import { COPIES, KIND_COUNT, type Tile, WINDS, type Wind } from "../tiles/tile.ts";
import { PILE_SIZE } from "../wall/piles.ts";
import type { Ending } from "./ending.ts";
import type { Line } from "./lines.ts";
import { type BrokenMatch, compareEndings, type LogMatch } from "./log-match.ts";
import type { Place } from "./place.ts";
import { refusal } from "./reasons.ts";
import { brokenAt } from "./refusals.ts";

/** More than the longest hand can have. */
const MAX_LINES = 600;
/** Past this, the file is no log with a broken match in it, and reading stops. */
const MAX_LENGTH = 200_000;
const VERBS = new Set(["draw", "play", "chi", "peng", "gang", "angang", "bugang", "hu"]);

export const startsMatch = (text: string): boolean => /^match(\s|$)/i.test(text);

interface Deed {
  readonly seat: Wind;
  readonly verb: string;
  readonly tile: Tile;
}

interface Entry extends Deed {
  readonly line: Line;
  /** Claims that this one outranked. */
  readonly ignored: readonly Deed[];
}

export async function* readTextLog(lines: AsyncIterable<Line>): AsyncGenerator<LogMatch | BrokenMatch> {
  let match: Line[] = [];
  let length = 0;
  for await (const line of lines) {
    if (startsMatch(line.text) && match.length > 0) {
      yield replayMatch(match);
      [match, length] = [[], 0];
    }
    length += line.untrimmed.length;
    if (length > MAX_LENGTH)
      throw refusal("bad-input", "match-too-long", { line: line.number, limit: MAX_LENGTH });
    if (match.length <= MAX_LINES && !line.text.startsWith("#")) match.push(line);
  }
  if (match.length > 0) yield replayMatch(match);
}

function replayMatch(lines: readonly Line[]): LogMatch | BrokenMatch {
  const match = new TextMatch(at(lines, 0));
  try {
    for (let index = 1; index < lines.length; index++) match.read(at(lines, index));
    return match.replay();
  } catch (error) {
    return brokenAt("organisers", match.where(), error);
  }
}

/** The wall is known only from the draws, so a match is read to its end before it is played. */
class TextMatch {
  readonly #first: Line;
  /** The line that any error is about. */
  #line: Line;
  #prevalent: Wind | undefined;
  readonly #taken: Tile[][] = [[], [], [], []];
  readonly #copies = new Uint8Array(KIND_COUNT);
  readonly #entries: Entry[] = [];
  #ending: Omit<Ending, "payments"> | undefined;
  #fouler: Wind = 0;
  #payments: number[] | undefined;
  readonly #actions: HandAction[] = [];

  constructor(first: Line) {
    this.#first = first;
    this.#line = first;
  }

  where(line = this.#line): Place {
    return { match: this.#first.text.slice(5, 60).trim(), line: line.number };
  }

  read(line: Line): void {
    this.#line = line;
    const words = line.text.split(/\s+/);
    const keyword = words[0]?.toLowerCase();
    if (this.#payments || (this.#ending && keyword !== "score"))
      throw refusal("bad-record", "line-after-end");
    if (keyword === "player") this.#readPlayer(words);
    else if (keyword === "wind") this.#prevalent = windIn(words[1]);
    else if (keyword === "huang") this.#ending = {};
    else if (keyword === "fan")
      this.#ending = { winner: this.#entries.at(-1)?.seat, total: numberIn(words[1]) };
    else if (keyword === "foul")
      [this.#fouler, this.#ending] = [windIn(words[1]), { foul: words[2] ?? "WA" }];
    else if (keyword === "score" && words.length === 5) this.#payments = words.slice(1).map(numberIn);
    else throw refusal("bad-record", "unknown-line", { text: line.text.slice(0, 40) });
  }

  replay(): LogMatch {
    const [ending, payments, prevalent, last] = [this.#ending, this.#payments, this.#prevalent, this.#line];
    if (!ending || !payments) throw refusal("bad-record", ending ? "no-score-line" : "no-ending-line");
    this.#line = this.#first;
    if (prevalent === undefined) throw refusal("bad-record", "no-wind-line");
    const undealt = this.#taken.findIndex((tiles) => tiles.length === 0);
    if (undealt >= 0) throw refusal("bad-record", "no-deal-line", { seat: undealt });

    const deal = duplicateDeal(wallFrom(this.#taken), prevalent, "imported");
    // A foul can come before East's first draw.
    let state = this.#entries.length > 0 || !ending.foul ? firstState(deal) : undefined;
    for (const [index, entry] of this.#entries.entries()) {
      this.#line = entry.line;
      state &&= this.#play(state, entry, this.#entries[index - 1]);
    }
    this.#line = last;
    const { phase } = state && !ending.foul ? this.#settle(state) : {};
    if (phase && phase.kind !== "over") throw refusal("bad-record", "moves-stop-early");
    const result =
      phase?.result ?? foulResult(this.#fouler, ending.foul ?? "", this.#entries.at(-1)?.verb === "draw");
    const hand = { ...deal, actions: this.#actions, result };
    return {
      format: "organisers",
      where: this.where(this.#first),
      hand,
      difference: compareEndings({ ...ending, payments }, result),
    };
  }

  #readPlayer(words: readonly string[]): void {
    const seat = windIn(words[1]);
    const taken = at(this.#taken, seat);
    if (words[2]?.toLowerCase() === "deal") {
      if (taken.length > 0 || words.length !== 3 + DEALT_TILES) throw refusal("bad-record", "bad-deal-line");
      for (const code of words.slice(3)) this.#take(seat, tileIn(code));
      return;
    }
    const { verb, tile } = deedIn(words, 0);
    const ignored: Deed[] = [];
    for (let from = 4; from < words.length; from += 5) {
      if (words[from]?.toLowerCase() !== "ignore")
        throw refusal("bad-record", "words-after-move", { text: at(words, from).slice(0, 20) });
      ignored.push(deedIn(words, from + 1));
    }
    if (verb === "draw" && taken.length === 0) throw refusal("bad-record", "no-deal-line", { seat });
    if (verb === "draw") this.#take(seat, tile);
    this.#entries.push({ seat, verb, tile, ignored, line: this.#line });
  }

  #take(seat: Wind, tile: Tile): void {
    this.#copies[tile] = at(this.#copies, tile) + 1;
    if (at(this.#copies, tile) > COPIES) throw refusal("bad-record", "fifth-copy", { tile });
    if (at(this.#taken, seat).push(tile) > PILE_SIZE)
      throw refusal("bad-record", "nothing-to-draw", { seat });
  }

  #play(before: HandState, entry: Entry, previous?: Entry): HandState {
    const { seat, verb, tile, ignored } = entry;
    const state = verb === "draw" ? this.#settle(before) : before;
    const { phase } = state;
    const illegal = (): XipaiError =>
      refusal("bad-record", "illegal-line", { text: entry.line.text.slice(0, 40) });
    if (verb === "draw") {
      if (phase.kind !== "turn" || phase.seat !== seat || phase.drawn !== tile || previous?.verb === "draw")
        throw illegal();
      return state;
    }
    const move = moveOf(entry);
    // A win's tile is not checked: one edition names the wrong tile for a self-drawn win.
    const isOnOffer =
      (move.type !== "pung" && move.type !== "kong") || (phase.kind === "claims" && phase.tile === tile);
    const skipsDraw = phase.kind === "turn" && phase.drawn !== undefined && previous?.verb !== "draw";
    if (!isOnOffer || skipsDraw || !isLegal(state, seat, move)) throw illegal();
    if (phase.kind === "turn") return this.#act(state, seat, move);

    let claimed = this.#act(state, seat, move);
    for (const other of ignored) {
      if (isLegal(claimed, other.seat, moveOf(other)))
        claimed = this.#act(claimed, other.seat, moveOf(other));
    }
    const settled = this.#settle(claimed);
    const taker = settled.phase.kind === "over" ? settled.phase.result.win?.seat : settled.phase.seat;
    if ((taker ?? seat) !== seat) throw refusal("bad-record", "outranked-claim");
    return settled;
  }

  #act(state: HandState, seat: Wind, move: Move): HandState {
    this.#actions.push({ seat, move, by: "unknown" });
    return applyAction(state, { seat, move });
  }

  /** Passes are not logged. */
  #settle(state: HandState): HandState {
    if (state.phase.kind !== "claims") return state;
    return resolveClaims(awaitedSeats(state).reduce((now, seat) => this.#act(now, seat, PASS), state));
  }
}

function moveOf({ verb, tile }: Deed): Move {
  if (verb === "play") return { type: "discard", tile };
  if (verb === "chi") return { type: "chow", tile: tile - 1 };
  if (verb === "angang" || verb === "bugang")
    return { type: verb === "angang" ? "concealed-kong" : "added-kong", tile };
  return verb === "hu" ? WIN : { type: verb === "peng" ? "pung" : "kong" };
}

function deedIn(words: readonly string[], from: number): Deed {
  const verb = words[from + 2]?.toLowerCase() ?? "";
  if (!VERBS.has(verb)) throw refusal("bad-record", "not-a-move", { text: verb.slice(0, 20) });
  return { seat: windIn(words[from + 1]), verb, tile: tileIn(words[from + 3]) };
}

function tileIn(code = ""): Tile {
  const tile = tileFor(code) ?? tileFor(code.toUpperCase());
  if (tile === undefined) throw refusal("bad-record", "not-a-log-tile", { text: code.slice(0, 20) });
  return tile;
}

function windIn(digit = ""): Wind {
  const wind = digit.length === 1 ? WINDS[Number(digit)] : undefined;
  if (wind === undefined) throw refusal("bad-record", "not-a-seat", { text: digit.slice(0, 20) });
  return wind;
}

function numberIn(word = ""): number {
  if (!/^[+-]?\d{1,6}$/.test(word)) throw refusal("bad-record", "not-a-number", { text: word.slice(0, 20) });
  return Number(word);
}
