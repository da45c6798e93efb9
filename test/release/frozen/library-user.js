// Uses every export of release 851445f, through the package's name. Never edit this file.
// It runs in Node with the path of a game record, and must also pass tsc with --strict and --checkJs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  awaitedSeats,
  buildWall,
  countTiles,
  dealHand,
  FAIR_MEAN_ENERGY,
  fanDistances,
  formatAction,
  formatTiles,
  greedy,
  handFromJson,
  handFromText,
  isFailure,
  judgeWall,
  judgeWalls,
  legalMoves,
  lookahead,
  meetsMinimum,
  nearestWins,
  parseAction,
  parseRecord,
  parseTiles,
  pileEnergies,
  playerCommitment,
  positionFrom,
  positionOf,
  replayStates,
  scoreHand,
  shanten,
  step,
  usefulTiles,
  verifyGame,
  viewOf,
  XipaiError,
} from "xipai";

/**
 * @import { Action, ErrorCode, FanDistance, FanId, Finding, GameRecord, HandRecord, HandResult } from "xipai"
 * @import { HandState, HandView, Intent, Move, PlayerView, Policy, Position, Prompt, Road, Score } from "xipai"
 * @import { SeriesVerdict, ServerMessages, Shuffle, TableView, Tile, Wall, WallVerdict, Wind } from "xipai"
 * @import { WinningHand } from "xipai"
 */

function scoring() {
  /** @type {WinningHand} */
  const hand = handFromText("[123m] 456p 78s 777z 11z +9s");
  /** @type {Score | undefined} */
  const score = scoreHand(hand);
  /** @type {FanId[]} */
  const fan = ["mixed-straight", "all-types", "dragon-pung"];
  assert.deepEqual([score?.total, score?.fan.map(({ id }) => id), meetsMinimum(score)], [16, fan, true]);
  const json = { concealed: "456p78s77711z", melds: [{ kind: "chow", tiles: "123m" }], win: "9s" };
  assert.equal(scoreHand(handFromJson({ ...json, flowers: 2 }))?.total, 18);
  assert.equal(scoreHand(handFromText("[123m] 456p 78s 777z 11z +9s", { selfDrawn: true }))?.total, 17);
  assert.equal(meetsMinimum(scoreHand(handFromText("[123m] 456p 78s 777z 11z +1s"))), false);
  /** @type {ErrorCode} */
  const code = "bad-notation";
  assert.throws(
    () => parseTiles("1x"),
    (error) => error instanceof XipaiError && error.code === code,
  );
}

function analysis() {
  /** @type {Tile[]} */
  const concealed = parseTiles("123m 456p 78s 777z 11z");
  assert.deepEqual(concealed, [0, 1, 2, 12, 13, 14, 24, 25, 33, 33, 33, 27, 27]);
  assert.equal(shanten(countTiles(concealed)), 0);
  assert.equal(formatTiles(usefulTiles(countTiles(concealed))), "69s");
  /** @type {Position} */
  const position = positionFrom({ concealed, seen: parseTiles("6s") });
  /** @type {FanDistance[]} */
  const distances = fanDistances(position);
  assert.equal(distances.find(({ id }) => id === "mixed-straight")?.distance, 1);
  /** @type {Road[]} */
  const roads = nearestWins(position);
  assert.ok(roads.some(({ missing, byDiscard }) => formatTiles(missing) === "9s" && byDiscard === 18));
}

/** The second test vector of docs/fairness.md. */
function walls() {
  assert.equal(
    playerCommitment({ game: "00112233445566778899aabbccddeeff", hand: 2 }, 0, "02".repeat(32)),
    "af0d6a96f2f0ee408defd1dd996b453a0f25d2f3ec3f5bcde9499510010cf077",
  );
  /** @type {Shuffle} */
  const shuffle = { mode: "hand-cut", version: 1, cut: 11, passes: 30 };
  const key = Buffer.from("bc233870b24788a752f08385f18ecd249b8d7c66953aabc620bbcc0a3f25b7a4", "hex");
  /** @type {Wall} */
  const wall = buildWall(key, shuffle, false);
  assert.deepEqual([wall.tiles.slice(0, 6), wall.dice], [parseTiles("1s7m6s5p4p5s"), [5, 5, 2, 4]]);
  assert.deepEqual(pileEnergies(wall.tiles), [110, 102, 124, 103]);
  assert.equal(FAIR_MEAN_ENERGY.toFixed(2), "49.45");
  /** @type {WallVerdict} */
  const one = judgeWall(wall.tiles);
  /** @type {SeriesVerdict} */
  const series = judgeWalls([wall.tiles, wall.tiles]);
  assert.deepEqual(
    [one.verdict, one.meanEnergy, series.verdict, series.walls],
    ["suspect", 109.75, "suspect", 2],
  );
}

function engine() {
  const wall = buildWall(new Uint8Array(32), { mode: "rng", version: 1 }, true);
  const deal = dealHand({ wall, prevalent: 0, scoring: "standard" });
  assert.equal(positionOf(viewOf(deal, 2)).seat, 2);
  /** @type {HandState} */
  let state = deal;
  /** @type {string[]} */
  const written = [];
  while (awaitedSeats(state).length > 0) {
    /** @type {Wind} */
    const seat = awaitedSeats(state)[0];
    /** @type {Policy} */
    const bot = seat === 0 ? lookahead : greedy;
    /** @type {PlayerView} */
    const view = viewOf(state, seat);
    /** @type {Move} */
    const move = bot(view, legalMoves(state, seat));
    /** @type {Action} */
    const action = { seat, move };
    written.push(formatAction(action));
    state = step(state, action);
  }
  /** @type {HandView} */
  const end = viewOf(state);
  /** @type {HandResult | undefined} */
  const result = end.result;
  assert.equal(result?.payments.length, 4);
  assert.deepEqual(
    viewOf(written.map((text) => parseAction(text)).reduce((now, action) => step(now, action), deal)),
    end,
  );
  assert.equal(formatAction({ seat: 0, move: { type: "discard", tile: 13 } }), "E discard 5p");
}

/** @param {string} path */
function records(path) {
  /** @type {GameRecord} */
  const record = parseRecord(JSON.parse(readFileSync(path, "utf8")));
  assert.deepEqual(verifyGame(record), []);
  /** @type {HandRecord} */
  const hand = record.hands[0];
  const states = replayStates(record.rules, hand);
  assert.deepEqual(viewOf(states[states.length - 1]).result?.payments, hand.result.payments);
  /** @type {Finding[]} */
  const findings = verifyGame({
    ...record,
    hands: [{ ...hand, wall: { ...hand.wall, seed: "0".repeat(64) } }],
  });
  assert.ok(
    findings.some((finding) => isFailure(finding) && finding.hand === 1 && finding.check === "commitment"),
  );
}

/**
 * The socket's types have no values, so only the compiler sees this.
 * @param {TableView} table
 * @param {ServerMessages["prompt"]} message
 * @returns {Intent | undefined}
 */
export function answer(table, message) {
  if (!message || table.phase !== "playing") return undefined;
  /** @type {Prompt} */
  const prompt = message;
  if (prompt.type === "move") return { type: "move", prompt: prompt.id, move: prompt.options[0] };
  return { type: "continue", prompt: prompt.id };
}

scoring();
analysis();
walls();
engine();
records(process.argv[2]);
console.log("ok");
