import { describe, expect, test } from "vitest";
import { foresightOf } from "../../../shared/audit/foresight.ts";
import { QuickRandom } from "../../../shared/audit/quick-random.ts";
import { simulate } from "../../../shared/audit/simulate.ts";
import { ascending, range, sum } from "../../../shared/base/lists.ts";
import { countInHands, countInWall, setsOnTable } from "../../../shared/contest/old-sets.ts";
import { asTheyLay, lastState } from "../../../shared/game/as-they-lay.ts";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { settingsSchema } from "../../../shared/protocol/settings.ts";
import { formatTiles, formatWall, parseTiles } from "../../../shared/tiles/notation.ts";
import { sortedPiles } from "../../../shared/wall/piles.ts";
import { parseShuffleKey, shuffleKey, shuffleSchema, shuffleTiles } from "../../../shared/wall/shuffles.ts";
import { fairTiles } from "../../support/biases.ts";
import { unevenSkill } from "../../support/luck.ts";
import { playedGame, playedHand } from "../../support/record.ts";
import { sized } from "../../support/size.ts";

const WASH = { mode: "wash", strokes: 20 };
const CUT = { mode: "hand-cut", from: "last-hand" };

test.each([
  [10, 96.6, 66.2],
  [20, 64.3, 43.6],
  [40, 52.1, 34.6],
  [80, 50.1, 32.4],
  [160, 49.5, 31.6],
])(
  "%d strokes leave an energy of %d from sorted piles, and %d old neighbours",
  (strokes, energy, neighbours) => {
    const shuffle = { mode: "wash", strokes };
    const random = new QuickRandom(`wash ${strokes}`);
    const pairsOf = (tiles) =>
      range(135).map(
        (place) => 64 * Math.min(tiles[place], tiles[place + 1]) + Math.max(tiles[place], tiles[place + 1]),
      );
    const kept = range(1500).map(() => {
      const start = fairTiles(random);
      const old = new Uint8Array(64 * 64);
      for (const pair of pairsOf(start)) old[pair]++;
      return sum(pairsOf(shuffleTiles(shuffle, random, Uint8Array.from(start))).map((pair) => old[pair]));
    });
    expect(Math.abs(simulate({ shuffle, trials: 3000, seed: "table" }).meanEnergy / energy - 1)).toBeLessThan(
      0.015,
    );
    expect(Math.abs(sum(kept) / kept.length / neighbours - 1)).toBeLessThan(0.02);
  },
);

describe("the tiles as they lay", () => {
  const seat = (concealed, melds = [], discards = "") => ({
    concealed: parseTiles(concealed),
    melds,
    discards: parseTiles(discards),
  });
  const state = {
    seats: [
      seat(
        "12399m1f",
        [
          { kind: "kong", tile: 27 },
          { kind: "chow", tile: 10 },
        ],
        "7z1s",
      ),
      seat("555p"),
      seat("135s", [], "2z"),
      seat(""),
    ],
    wall: { tiles: parseTiles("1p2p2f4p5p6p7p8p") },
    progress: { size: 8, start: 6, takenFromFront: 1, takenFromBack: 2 },
  };

  test("are each seat's hand, melds and discards, and then the wall from its front, without flowers", () => {
    expect(formatTiles(asTheyLay(state))).toBe("12399m1111z234p7z1s555p135s2z8124p");
  });

  test("are a whole set after any hand", () => {
    const random = new QuickRandom("lay");
    for (const _ of range(sized(20, 100)))
      expect(asTheyLay(lastState(unevenSkill(random))).sort(ascending)).toEqual([...sortedPiles().sort()]);
  });

  test("hold sets, which can be looked for in the next wall and deal", () => {
    const sets = setsOnTable(state);
    expect(sets.map(formatTiles)).toEqual(["111z", "234p", "123m", "555p"]);
    expect(countInWall(sets, parseTiles("31m1f2m55p9s5p342p"))).toBe(2);
    expect(countInHands(sets, ["11z123m", "1z555p"].map(parseTiles))).toBe(2);
  });
});

describe("verify", () => {
  const game = playedGame({ shuffles: [WASH, { mode: "rng" }, CUT, WASH] });
  const withHand = (hand) => ({ ...game, hands: game.hands.with(hand.number - 1, hand) });
  const checks = (record) => verifyGame(record).map(({ hand, check }) => `${hand} ${check}`);

  test("passes a game of mixed shuffles, whose first starts from sorted piles", () => {
    expect(checks(game)).toEqual([]);
    expect(game.hands.map(({ wall }) => wall.start?.length)).toEqual([272, undefined, 272, 272]);
    expect(game.hands[0].wall.start).toBe(formatWall([...sortedPiles()]));
  });

  test("fails a wall that is true to its commitment, but started from tiles of the server's choosing", () => {
    const start = formatWall(fairTiles(new QuickRandom("chosen")));
    expect(checks(withHand(playedHand(game, 4, { shuffle: WASH, start })))).toEqual(["4 start"]);
    expect(checks(withHand(playedHand(game, 4, { shuffle: WASH, start: null })))).toEqual(["4 start"]);
    expect(checks(withHand(playedHand(game, 4, { start })))).toEqual(["4 start"]);
  });

  test("fails the next hand too when a hand is replaced, or cannot be replayed", () => {
    expect(checks(withHand(playedHand(game, 2, { seed: "0".repeat(64) })))).toEqual(["3 start"]);
    expect(checks(withHand({ ...game.hands[1], actions: ["0 win"], by: undefined }))).toEqual([
      "2 actions",
      "3 start",
    ]);
  });

  test("fails a start that was changed after the commitment", () => {
    const hand = game.hands[3];
    expect(checks(withHand({ ...hand, wall: { ...hand.wall, start: game.hands[0].wall.start } }))).toContain(
      "4 commitment",
    );
  });
});

test.each([WASH, { ...CUT, cut: 34 }])("duplicate rules refuse %j", (shuffle) => {
  expect(settingsSchema.safeParse({ duplicate: true, shuffle }).error.message).toContain(
    "starts from the tiles of the last hand",
  );
});

test.each([
  [{ mode: "rng" }, "rng 1"],
  [{ mode: "hand-cut" }, "hand-cut 1 11 30"],
  [{ mode: "hand-cut", from: "sorted" }, "hand-cut 1 11 30"],
  [CUT, "hand-cut 1 11 30 last-hand"],
  [WASH, "wash 1 20"],
])("%j has the key %s, which reads back", (shuffle, key) => {
  expect([shuffleKey(shuffleSchema.parse(shuffle)), shuffleKey(parseShuffleKey(key))]).toEqual([key, key]);
});

test("a text that is no key names no shuffle", () => {
  expect(["", "wash", "wash 1 0", "rng 1 2", "hand-cut 1 11 30 x y"].filter(parseShuffleKey)).toEqual([]);
});

test("foresight counts the tiles that never move, and the neighbours that stay together", () => {
  const [cut, lazy, thorough] = [CUT, WASH, { mode: "wash", strokes: 400 }].map((shuffle) =>
    foresightOf(shuffleSchema.parse(shuffle)),
  );
  expect([cut.unmoved, lazy.unmoved]).toEqual([40, 0]);
  expect(cut.neighbours).toBeGreaterThan(36 / 135);
  expect(lazy.neighbours).toBeCloseTo((43.6 - 31.6) / 135 + 2 / 136, 1.5);
  expect(thorough.neighbours).toBeCloseTo(2 / 136, 2);
});
