// A board ignores the seats' values. Wherever a record may call a wall a board, a server could choose that wall.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { parseRecord } from "../../../shared/formats/record-file.ts";
import { termsOf } from "../../../shared/game/recording.ts";
import { checkWitness } from "../../../shared/proof/check-witness.ts";
import { isFailure, verifyGame } from "../../../shared/proof/verify.ts";
import { playerCommitment } from "../../../shared/wall/commitment.ts";
import { runCommand } from "../../support/command.ts";
import { contributionsTo, hexOf, playedGame, playedHand, signed } from "../../support/record.ts";

const FORGED = "test/fixtures/records/forged-board.json";
const EVENT = hexOf("event").slice(0, 32);
const VALUES = ["Ann", "Bo"].map(hexOf).sort();
const NONE = [{}, {}, {}, {}];

/** The second round of an event. Every hand is true to itself, whatever `change` makes of the second. */
function round({ duplicate = true, flowers = false, first = 5, change = {}, board = {} } = {}) {
  const game = { ...playedGame(), rules: { hands: 4, flowers, scoring: "standard", duplicate } };
  const hands = range(4).map((index) => {
    const honest = { event: EVENT, number: first + index, values: VALUES };
    const wall = { contributions: NONE, board: honest };
    return playedHand(
      game,
      index + 1,
      index === 1 ? { ...wall, board: { ...honest, ...board }, ...change } : wall,
    );
  });
  return { ...game, hands };
}

const failures = (findings) => findings.filter(isFailure).map(({ hand, check }) => `${hand} ${check}`);

test("an event's boards verify, in words that claim less", async () => {
  expect(verifyGame(round())).toEqual([]);
  const { status, stdout } = await runCommand(["verify", "-"], JSON.stringify(round()));
  expect([status, stdout]).toEqual([0, expect.stringContaining("the server alone could have chosen it")]);
});

test("a board from a shuffle that no event may use fails", () => {
  expect(failures(verifyGame(round({ change: { shuffle: { mode: "hand-cut" } } })))).toEqual(["2 origin"]);
});

test("an ordinary game with a board for a wall fails, at the command line too", async () => {
  expect(failures(verifyGame(parseRecord(JSON.parse(readFileSync(FORGED, "utf8")))))).toEqual(["1 origin"]);
  const { status, stdout } = await runCommand(["verify", FORGED]);
  expect([status, stdout]).toEqual([1, expect.stringContaining("not under duplicate rules")]);
  expect(stdout).not.toMatch(/as promised|ok,/);
});

test.each([
  ["of another event", { board: { event: "0".repeat(32) } }],
  ["of another number", { board: { number: 7 } }],
  ["with its values in another order", { board: { values: VALUES.toReversed() } }],
  ["with a value fewer", { board: { values: VALUES.slice(1) } }],
  ["that is a room's wall", { change: { board: undefined } }],
])("a board %s fails", (_, forgery) => {
  expect(failures(verifyGame(round(forgery)))).toEqual(["2 origin"]);
});

test.each([
  ["values", contributionsTo("game", 2)],
  ["a commitment", NONE.with(3, { commitment: hexOf("north") })],
])("a board beside seats' %s fails", (_, contributions) => {
  const game = round();
  game.hands[1].wall.contributions = contributions;
  expect(failures(verifyGame(game))).toEqual(["2 origin"]);
});

test.each([
  ["outside duplicate rules", { duplicate: false }],
  ["with flowers", { flowers: true }],
  ["that start in the middle of a round", { first: 2 }],
])("boards %s all fail", (_, forgery) => {
  expect(failures(verifyGame(round(forgery)))).toEqual(["1 origin", "2 origin", "3 origin", "4 origin"]);
});

describe("values that were revealed for the round", () => {
  const value = hexOf("revealed");
  const commitment = playerCommitment({ game: EVENT, hand: 5 }, 1, value);
  const honest = { values: [...VALUES, value].sort(), entrants: [{}, { commitment, value }] };
  const withBoards = (all) => {
    const game = round();
    const hands = game.hands.map(({ number, wall }) =>
      playedHand(game, number, { contributions: NONE, board: { ...wall.board, ...all } }),
    );
    return { ...game, hands };
  };
  const checksOf = (game) => [...new Set(verifyGame(game).map(({ check }) => check))];

  test.each([
    ["are in each board", honest, []],
    ["are listed and not used", { ...honest, values: VALUES }, ["origin"]],
    ["are under another entrant", { ...honest, entrants: honest.entrants.toReversed() }, ["contribution"]],
    ["are withheld", { values: VALUES, entrants: [{}, { commitment }] }, ["left-out"]],
  ])("%s", (_, board, checks) => {
    expect(checksOf(withBoards(board))).toEqual(checks);
  });

  test("cannot be joined by an entry that the server makes once it has seen them", () => {
    const promised = signed(withBoards(honest));
    const steered = withBoards({ ...honest, values: [...honest.values, hexOf("the server's")].sort() });
    const hands = steered.hands.map((hand, index) => ({ ...hand, promise: promised.hands[index].promise }));
    expect([checksOf(promised), checksOf({ ...steered, hands })]).toEqual([[], ["promise"]]);
  });
});

test("a browser fails a board of an event that it did not join, though the record verifies", () => {
  const game = round();
  const { shuffle, commitment } = game.hands[0].wall;
  const seen = { terms: termsOf(game, 1, shuffle), seat: 0, commitment, sightings: [] };
  const entry = { commitments: ["", "", "", "", commitment], value: VALUES[0] };
  expect(failures(checkWitness(game, { ...seen, entry }))).toEqual([]);
  expect(failures(checkWitness(game, seen))).toEqual(["1 origin"]);
  expect(failures(checkWitness(game, { ...seen, enteredElsewhere: true }))).toEqual([]);
  expect(failures(checkWitness(game, { ...seen, value: hexOf("mine") }))).toEqual(["1 origin"]);
  const another = { commitments: range(5).map(hexOf), value: hexOf("Cy") };
  expect(failures(checkWitness(game, { ...seen, entry: another }))).toEqual([
    "1 promise",
    "1 own-contribution",
  ]);
});
