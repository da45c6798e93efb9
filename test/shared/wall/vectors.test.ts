// A second implementation, written from docs/fairness.md on Node's own crypto, and the vectors printed there.
import { createCipheriv, createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recordWall } from "../../../shared/game/recording.ts";
import { playerCommitment } from "../../../shared/wall/commitment.ts";
import { deriveWall } from "../../../shared/wall/origin.ts";
import { parseShuffleKey } from "../../../shared/wall/shuffles.ts";

const vectors = JSON.parse(/```json\n([^`]+)```/.exec(readFileSync("docs/fairness.md", "utf8"))[1]);
const hash = (...lines) =>
  createHash("sha256")
    .update(`${lines.join("\n")}\n`)
    .digest("hex");

function derive({ game, hand, shuffle, size, seed, start, values }) {
  const commitment = hash("xipai server 1", game, hand, shuffle, size, seed, ...(start ? [start] : []));
  const key = hash("xipai wall 1", commitment, seed, ...values);
  const cipher = createCipheriv("chacha20", Buffer.from(key, "hex"), Buffer.alloc(16));
  const below = (n) => {
    const value = cipher.update(Buffer.alloc(2)).readUInt16LE();
    return value < 65536 - (65536 % n) ? value % n : below(n);
  };
  const mix = (list) => {
    for (let i = list.length - 1; i > 0; i--) {
      const j = below(i + 1);
      [list[i], list[j]] = [list[j], list[i]];
    }
    return list;
  };
  const sorted = [..."mpsz"].flatMap((suit) => [..."123456789"].map((rank) => rank + suit)).slice(0, 34);
  const piles = [0, 1, 2, 3].map(
    (pile) => start?.match(/../g).slice(34 * pile, 34 * pile + 34) ?? [...sorted],
  );
  const [mode, , x, passes] = shuffle.split(" ").map((word) => Number(word) || word);
  for (let pass = 0; pass < passes; pass++) {
    const pool = mix(piles.flatMap((pile) => pile.splice(Math.min(18 - Math.floor(x / 2), 34 - x), x)));
    for (const pile of piles) pile.unshift(...pool.splice(0, x));
  }
  const wash = (list) => {
    const spots = list.map((tile, i) => ({ tile, x: 18 + 20 * (i % 12), y: 18 + 20 * Math.floor(i / 12) }));
    for (let stroke = 0; stroke < x; stroke++) {
      const [sx, sy, way] = [below(256), below(256), below(8)];
      const [dx, dy] = [[0, 1, 1, 1, 0, -1, -1, -1][way], [-1, -1, 0, 1, 1, 1, 0, -1][way]];
      for (const spot of spots.filter(({ x, y }) => (x - sx) ** 2 + (y - sy) ** 2 <= 48 ** 2)) {
        const n = below(96);
        [spot.x, spot.y] = [sx + n * dx, sy + n * dy].map((value) => Math.min(255, Math.max(0, value)));
      }
    }
    return mix(spots)
      .sort((a, b) => a.y - b.y || a.x - b.x)
      .map(({ tile }) => tile);
  };
  const tiles = { rng: mix, wash }[mode]?.(piles.flat()) ?? piles.flat();
  for (let flower = 1; tiles.length < size; flower++) tiles.splice(below(tiles.length + 1), 0, `${flower}f`);
  const eastCommitment = hash("xipai player 1", game, hand, 0, values[0]);
  return {
    commitment,
    eastCommitment,
    key,
    tiles: tiles.join(""),
    dice: piles.map(() => below(6) + 1).join(" "),
  };
}

test.each(vectors)(
  "the documented vector for $input.shuffle is what both implementations give",
  ({ input, output }) => {
    expect(derive(input)).toEqual(output);
    const terms = { ...input, shuffle: parseShuffleKey(input.shuffle), flowers: input.size === 144 };
    const contributions = input.values.map((value) => (value === "-" ? {} : { value }));
    const wall = recordWall(deriveWall({ kind: "ceremony", terms, seed: input.seed, contributions }));
    expect([wall.commitment, wall.tiles, wall.dice.join(" ")]).toEqual([
      output.commitment,
      output.tiles,
      output.dice,
    ]);
    expect(playerCommitment(terms, 0, input.values[0])).toBe(output.eastCommitment);
  },
);
