import { createCipheriv, createHash } from "node:crypto";
import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { formatTiles, formatWall } from "../../../shared/tiles/notation.ts";
import { countTiles, FLOWERS, isFlower } from "../../../shared/tiles/tile.ts";
import { frozenTiles } from "../../../shared/wall/hand-cut.ts";
import { pilesOf } from "../../../shared/wall/piles.ts";
import { RandomStream } from "../../../shared/wall/random.ts";
import {
  defaultShuffle,
  modeOf,
  SHUFFLE_MODES,
  shuffleKey,
  shuffleSchema,
  shuffleTiles,
} from "../../../shared/wall/shuffles.ts";
import { buildWall } from "../../../shared/wall/wall.ts";
import { keyOf, randomOf } from "../../support/seeded.ts";

const RNG = shuffleSchema.parse({ mode: "rng" });
const HAND_CUT = shuffleSchema.parse({ mode: "hand-cut" });

test("the stream is OpenSSL's ChaCha20, across refills", () => {
  const expected = createCipheriv("chacha20", keyOf("key"), Buffer.alloc(16)).update(Buffer.alloc(5000));
  const random = new RandomStream(keyOf("key"));
  expect(range(2500).map(() => random.below(65536))).toEqual(
    range(2500).map((index) => expected.readUInt16LE(2 * index)),
  );
});

test("a bound that does not divide the range has no bias", () => {
  // Plain modulo would put two thirds of these in the lower half.
  const random = randomOf("bias");
  const low = range(20_000).filter(() => random.below(43_690) < 21_845).length;
  expect(Math.abs(low - 10_000)).toBeLessThan(300);
});

test("all orders of four items are equally likely", () => {
  const [random, seen] = [randomOf("orders"), new Map()];
  for (let trial = 0; trial < 24_000; trial++) {
    const items = [0, 1, 2, 3];
    random.shuffle(items);
    seen.set(items.join(), (seen.get(items.join()) ?? 0) + 1);
  }
  expect(seen.size).toBe(24);
  for (const times of seen.values()) expect(Math.abs(times - 1000)).toBeLessThan(130);
});

test.each([RNG, HAND_CUT])("a $mode wall has every tile, and flowers do not disturb the rest", (shuffle) => {
  const [plain, flowered] = [false, true].map((flowers) => buildWall(keyOf(1), shuffle, flowers).tiles);
  expect([...countTiles(plain)]).toEqual(Array(34).fill(4));
  expect(flowered.filter(isFlower).sort()).toEqual(FLOWERS);
  expect(flowered.filter((tile) => !isFlower(tile))).toEqual(plain);
});

test("flowers reach every place, and dice every face", () => {
  const walls = range(400).map((seed) => buildWall(keyOf(seed), RNG, true));
  expect(new Set(walls.flatMap(({ tiles }) => FLOWERS.map((flower) => tiles.indexOf(flower)))).size).toBe(
    144,
  );
  expect(new Set(walls.flatMap(({ dice }) => dice))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

test("version 1 of each shuffle never changes", () => {
  const fingerprint = (shuffle) => {
    const { tiles, dice } = buildWall(new Uint8Array(32), shuffle, true);
    return createHash("sha256")
      .update(formatWall(tiles) + dice.join(""))
      .digest("hex")
      .slice(0, 16);
  };
  expect([RNG, HAND_CUT].map(fingerprint)).toMatchInlineSnapshot(`
    [
      "9710b7b35f77dcce",
      "228b8104e272a4da",
    ]
  `);
});

test("the frozen tiles end every pile, and the place before them moves", () => {
  expect(formatTiles(frozenTiles(11))).toBe("789s1234567z");
  for (const cut of range(34, 1)) {
    const frozen = frozenTiles(cut);
    const piles = pilesOf([...shuffleTiles({ mode: "hand-cut", cut: cut, passes: 30 }, randomOf(cut))]);
    for (const pile of piles) expect(pile.slice(34 - frozen.length)).toEqual(frozen);
    expect(piles.some((pile) => pile[33 - frozen.length] !== 33 - frozen.length)).toBe(true);
  }
});

test.each([{ cut: 0 }, { cut: 35 }, { cut: 1.5 }, { passes: 0 }, { passes: 3001 }, { version: 2 }])(
  "%j is refused",
  (options) => {
    expect(shuffleSchema.safeParse({ mode: "hand-cut", ...options }).success).toBe(false);
  },
);

test.each(SHUFFLE_MODES)(
  "the registry's %s has defaults, a text of its own, and moves only what it says",
  (mode) => {
    const shuffle = defaultShuffle(mode);
    expect(shuffleKey(shuffle)).toMatch(new RegExp(`^${mode} ${shuffle.version}\\b`));
    for (const [option, value] of Object.entries(shuffle).filter(
      ([name]) => !["mode", "version"].includes(name),
    ))
      expect(shuffleKey({ ...shuffle, [option]: value + 1 }), option).not.toBe(shuffleKey(shuffle));

    const walls = range(20).map((seed) => [...shuffleTiles(shuffle, randomOf(seed))]);
    for (const wall of walls) expect([...countTiles(wall)]).toEqual(Array(34).fill(4));
    const unmoved = range(34).filter((kind) => walls.flatMap(pilesOf).every((pile) => pile[kind] === kind));
    expect(unmoved).toEqual(modeOf(shuffle).frozen(shuffle));
  },
);
