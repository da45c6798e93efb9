// Botzone's match logs. They are checked by hand, since a schema would take longer than the hand does.

import { type Explanation, XipaiError } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { tileFor } from "../botzone/codes.ts";
import { type Answer, referee } from "../botzone/referee.ts";
import { DEALT_TILES, duplicateDeal, wallFrom } from "../game/duplicate.ts";
import type { Deal } from "../game/hand.ts";
import { COPIES, copiesIn, type Tile, WINDS } from "../tiles/tile.ts";
import { PILE_SIZE, WALL_SIZE } from "../wall/piles.ts";
import type { Ending } from "./ending.ts";
import { tryJson } from "./json-file.ts";
import { type BrokenMatch, compareEndings, type LogMatch } from "./log-match.ts";
import type { Place } from "./place.ts";
import { explain, refusal } from "./reasons.ts";
import { brokenAt } from "./refusals.ts";
import { parseWall } from "./wall-text.ts";

interface Turn {
  readonly requests: readonly string[];
  readonly answers: readonly Answer[];
}

/** A match as its log tells it. */
export interface JsonMatch {
  readonly deal: Deal;
  readonly wallGiven: boolean;
  readonly turns: readonly Turn[];
  readonly ending: Ending;
}

// Printing a deeply nested list would overflow the stack.
const wordOf = (value: unknown): string => (value instanceof Object ? "?" : String(value).slice(0, 20));
const numberOf = (value: unknown): number | undefined => (typeof value === "number" ? value : undefined);

/** The list of the judge's and the bots' entries, if this is a match. */
export function entriesOf(json: unknown): unknown[] | undefined {
  const { logs, log } = Object(json);
  const entries = Array.isArray(json) ? json : (logs ?? log);
  return Array.isArray(entries) && Object(entries[0]).output ? entries : undefined;
}

/** `initdata` is for a log whose wall is kept apart from it. */
export function replayJsonMatch(json: unknown, place: Place, initdata?: unknown): LogMatch | BrokenMatch {
  const { _id, id = _id } = Object(json);
  const where = typeof id === "string" ? { ...place, id: id.slice(0, 40) } : place;
  try {
    return { format: "botzone", where, ...refereeMatch(parseMatch(json, initdata)) };
  } catch (error) {
    return brokenAt("botzone", where, error);
  }
}

/** Gives our referee the logged answers, and compares its requests and its ending with the judge's. */
function refereeMatch(match: JsonMatch): Omit<LogMatch, "format" | "where"> {
  const judge = referee(match.deal, "unknown");
  let step = judge.next();
  let difference: Explanation | undefined;
  let turn = 0;
  for (; !step.done; turn++) {
    const { requests, answers } = match.turns[turn] ?? {};
    if (!requests || !answers)
      throw new XipaiError("bad-record", difference ?? explain("turns-stop-early", { turn }));
    for (const seat of WINDS) {
      if (requests[seat] === step.value[seat]) continue;
      difference ??= explain("other-request", {
        turn: turn + 1,
        seat,
        logged: at(requests, seat).slice(0, 60),
        played: at(step.value, seat),
      });
    }
    step = judge.next(answers);
  }
  const ending = compareEndings(match.ending, step.value.result);
  if (turn < match.turns.length)
    difference ??= explain("ends-sooner", { turn, turns: match.turns.length, cause: ending });
  return { hand: step.value, wallGiven: match.wallGiven, difference: difference ?? ending };
}

function parseMatch(json: unknown, separate?: unknown): JsonMatch {
  const entries = entriesOf(json);
  if (!entries) throw refusal("bad-record", "not-a-match");
  const { output: last } = Object(entries.at(-1));
  if (last?.command !== "finish" || entries.length % 2 === 0)
    throw refusal("bad-record", "no-result", { turn: entries.length >> 1 });
  const turns: Turn[] = [];
  for (let index = 0; index + 1 < entries.length; index += 2) {
    const content = Object(Object(entries[index]).output?.content);
    const bots = Object(entries[index + 1]);
    if (!WINDS.every((seat) => typeof content[seat] === "string" && bots[seat]))
      throw refusal("bad-record", "incomplete-turn", { turn: turns.length + 1 });
    turns.push({
      requests: WINDS.map((seat) => content[seat]),
      answers: WINDS.map((seat) => answerOf(bots[seat])),
    });
  }
  const prevalent = WINDS.find((wind) => turns[0]?.requests[0] === `0 0 ${wind}`);
  if (prevalent === undefined) throw refusal("bad-record", "no-prevalent-wind");
  const given = [Object(json).initdata, Object(entries[0]).output.initdata, separate]
    .map(wallIn)
    .find(Boolean);
  return {
    deal: duplicateDeal(given ?? wallSeenIn(turns), prevalent, "imported"),
    wallGiven: given !== undefined,
    turns,
    ending: endingIn(last),
  };
}

/** Botzone's site gives `initdata` as a string of JSON. */
function wallIn(initdata: unknown): Tile[] | undefined {
  const { walltiles } = Object(typeof initdata === "string" ? tryJson(initdata) : initdata);
  if (typeof walltiles !== "string" || walltiles === "") return undefined;
  const wall = parseWall(walltiles);
  if (wall.length !== WALL_SIZE) throw refusal("bad-record", "match-with-flowers");
  return wall;
}

function answerOf({ verdict = "OK", response }: { verdict?: unknown; response?: unknown }): Answer {
  if (verdict !== "OK") return { verdict: wordOf(verdict) };
  return typeof response === "string" ? response : "";
}

function wallSeenIn(turns: readonly Turn[]): Tile[] {
  const taken = WINDS.map((seat) =>
    turns.flatMap(({ requests }, turn) => {
      const request = at(requests, seat);
      const codes = request.startsWith("1 ")
        ? request.split(" ").slice(5)
        : request.startsWith("2 ")
          ? [request.slice(2)]
          : [];
      if (request.startsWith("1 ") && codes.length !== DEALT_TILES)
        throw refusal("bad-record", "deal-size", { seat });
      return codes.map((code) => {
        const tile = tileFor(code);
        if (tile === undefined)
          throw refusal("bad-record", "bad-tile-in-turn", { turn: turn + 1, text: code.slice(0, 20) });
        return tile;
      });
    }),
  );
  const all = taken.flat();
  const surplus = all.find((tile) => copiesIn(all, tile) > COPIES);
  if (surplus !== undefined) throw refusal("bad-record", "fifth-copy-dealt", { tile: surplus });
  if (taken.some((tiles) => tiles.length > PILE_SIZE)) throw refusal("bad-record", "sub-wall-overdrawn");
  return wallFrom(taken);
}

function endingIn({ content, display }: { content?: unknown; display?: unknown }): Ending {
  const payments = WINDS.map((seat) => Object(content)[seat]);
  if (!payments.every(Number.isInteger)) throw refusal("bad-record", "no-scores");
  const { action, player, fanCnt } = Object(display);
  if (action === "HU") return { winner: numberOf(player), total: numberOf(fanCnt), payments };
  return action === "HUANG" ? { payments } : { foul: wordOf(action), payments };
}
