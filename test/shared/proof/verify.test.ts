import { describe, expect, test } from "vitest";
import { parseRecord } from "../../../shared/formats/record-file.ts";
import { replayStates, termsOf } from "../../../shared/game/recording.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { checkWitness } from "../../../shared/proof/check-witness.ts";
import { tablePromise } from "../../../shared/proof/promise.ts";
import { isFailure, verifyGame } from "../../../shared/proof/verify.ts";
import { mayReveal, observe } from "../../../shared/proof/witness.ts";
import { playerCommitment } from "../../../shared/wall/commitment.ts";
import {
  contributionsTo,
  hexOf,
  playedGame,
  playedHand,
  SIGNER,
  signed,
  withOtherDiscard,
} from "../../support/record.ts";

const rng = { mode: "rng" };
const GAME = playedGame({ shuffles: [rng, { mode: "hand-cut" }, rng, rng] });
const OTHER = hexOf("other");
const checksOf = (findings) => findings.map(({ check }) => check);

test("an honest record verifies", () => {
  expect(verifyGame(parseRecord(JSON.parse(JSON.stringify(GAME))))).toEqual([]);
});

test.each([
  ["seed", "commitment", ({ wall }) => Object.assign(wall, { seed: OTHER })],
  ["commitment", "commitment", ({ wall }) => Object.assign(wall, { commitment: OTHER })],
  ["cut", "commitment", ({ wall }) => wall.shuffle.cut++],
  ["passes", "commitment", ({ wall }) => wall.shuffle.passes++],
  ["value", "contribution", ({ wall }) => Object.assign(wall.contributions[0], { value: OTHER })],
  [
    "player's commitment",
    "contribution",
    ({ wall }) => Object.assign(wall.contributions[1], { commitment: OTHER }),
  ],
  ["seat for a contribution", "contribution", ({ wall }) => wall.contributions.reverse()],
  ["set of contributions", "wall", ({ wall }) => wall.contributions.fill({})],
  [
    "tile order",
    "wall",
    ({ wall }) => Object.assign(wall, { tiles: wall.tiles.slice(2) + wall.tiles.slice(0, 2) }),
  ],
  ["wall length", "wall", ({ wall }) => Object.assign(wall, { tiles: `${wall.tiles}junk` })],
  ["die", "dice", ({ wall }) => Object.assign(wall.dice, { 0: (wall.dice[0] % 6) + 1 })],
  ["energy", "energies", ({ wall }) => wall.piles[2]++],
  ["action", "actions", ({ actions }) => actions.splice(4, 1, "N concealed-kong 1z")],
  ["action's spelling", "actions", ({ actions }) => actions.splice(4, 1, "E discard 9z")],
  ["ending", "actions", ({ actions }) => actions.pop()],
  ["number of actions", "actions", ({ actions }) => actions.push("E pass")],
  ["payment", "score", ({ result }) => result.payments[0]++],
  ["total", "score", ({ result }) => result.win.total++],
  ["fan", "score", ({ result }) => Object.assign(result.win.fan[0], { id: "four-kongs" })],
])("another %s fails the %s check of that hand", (_, check, alter) => {
  const game = structuredClone(GAME);
  alter(game.hands[1]);
  const failures = verifyGame(game).filter(isFailure);
  expect(checksOf(failures)).toContain(check);
  expect(new Set(failures.map(({ hand }) => hand))).toEqual(new Set([2]));
});

test("hands cannot be dropped, or moved to another game", () => {
  expect(checksOf(verifyGame({ ...GAME, hands: GAME.hands.slice(0, 3) }))).toEqual(["sequence"]);
  expect(
    verifyGame({ ...GAME, status: "abandoned", hands: GAME.hands.toSpliced(1, 1) }).map(({ hand }) => hand),
  ).toEqual([3, 4]);
  expect(checksOf(verifyGame({ ...GAME, id: "another" }))).toContain("commitment");
});

test("a record from a newer version is refused, not judged", () => {
  for (const newer of [{ version: 2 }, { rulesVersion: 3 }])
    expect(() => parseRecord({ ...GAME, ...newer })).toThrow("newer Xipai");
});

describe("a server that rewrites a whole hand, so that its record verifies", () => {
  const [honest] = GAME.hands;
  const [east, south] = contributionsTo(GAME.id, 1);
  const shown = { terms: termsOf(GAME, 1, honest.wall.shuffle), seat: 0, commitment: honest.wall.commitment };
  const list = [east.commitment, south.commitment, "", ""];
  const committed = { ...observe(undefined, shown), value: east.value };
  const watch = (hand) =>
    replayStates(GAME.rules, hand).reduce(
      (seen, state) => observe(seen, { ...shown, list, view: viewOf(state, 0) }),
      committed,
    );
  const forged = (seat) => ({ commitment: playerCommitment(shown.terms, seat, OTHER), value: OTHER });

  test.each([
    ["changes nothing", {}, []],
    ["takes another seed", { seed: OTHER }, ["promise"]],
    ["uses another shuffle", { shuffle: { mode: "hand-cut" } }, ["promise"]],
    ["adds a contribution of its own", { contributions: [east, south, forged(2), {}] }, ["list"]],
    ["drops another's contribution", { contributions: [east, {}, {}, {}] }, ["list"]],
    [
      "replaces the client's value",
      { contributions: [forged(0), south, {}, {}] },
      ["list", "own-contribution"],
    ],
    ["leaves a value out", { contributions: [east, { commitment: south.commitment }, {}, {}] }, ["left-out"]],
  ])("%s", (_, change, checks) => {
    const hand = playedHand(GAME, 1, change);
    const game = { ...GAME, hands: GAME.hands.with(0, hand) };
    expect(verifyGame(game).filter(isFailure)).toEqual([]);
    expect(checksOf(checkWitness(game, watch(hand)))).toEqual(checks);
  });

  test("deals from another wall than it records", () => {
    expect(checksOf(checkWitness(GAME, watch(playedHand(GAME, 1, { seed: OTHER }))))).toEqual([
      "own-tiles",
      "discards",
      "score",
    ]);
  });

  test("records another discard of another seat than it showed", () => {
    const game = { ...GAME, hands: GAME.hands.with(0, withOtherDiscard(GAME, honest)) };
    expect(checkWitness(game, watch(honest))).toMatchObject([
      { hand: 1, check: "discards", detail: expect.stringMatching(/showed \d[mpsz] as \w+'s discard \d+/) },
    ]);
  });

  test("swaps a single draw", () => {
    const seen = watch(honest);
    const index = seen.sightings.findLastIndex(([, tiles]) => tiles.includes("+"));
    const [left, tiles] = seen.sightings[index];
    const findings = checkWitness(GAME, {
      ...seen,
      sightings: seen.sightings.with(index, [left, tiles.replace(/\+.*/, "+1f")]),
    });
    expect(findings).toMatchObject([
      { hand: 1, check: "own-tiles", detail: expect.stringContaining(`with ${left} tiles left`) },
    ]);
  });

  test("gets a value only once, and only for the one signed list that holds it", () => {
    const promise = SIGNER.sign("promise", tablePromise(shown.terms, shown.commitment, list));
    const listed = observe(committed, { ...shown, list, promise });
    const relisted = observe(listed, { ...shown, list: list.with(2, OTHER) });
    expect(mayReveal(listed)).toBe(true);
    for (const witness of [
      committed,
      { ...listed, revealed: true },
      { ...listed, promise: undefined },
      { ...listed, promise: { ...promise, commitment: OTHER } },
      relisted,
      observe(committed, { ...shown, list: list.with(0, "") }),
      observe(listed, { ...shown, commitment: OTHER }),
    ]) {
      expect(mayReveal(witness)).toBe(false);
    }
    expect([relisted.list, checksOf(checkWitness(signed(GAME), relisted))]).toEqual([list, ["promise"]]);
  });
});
