// Ways in which a wall can be unfair. Each takes a random stream and the wall before, and gives the next: { tiles, dice? }.
import { bond } from "../../shared/audit/energy.ts";
import { judgeSeries } from "../../shared/audit/series-verdict.ts";
import { Series } from "../../shared/audit/totals.ts";
import { countWhere, range, sum } from "../../shared/base/lists.ts";
import { greedy } from "../../shared/bots/greedy.ts";
import { seated } from "../../shared/bots/policy.ts";
import { asTheyLay, lastState } from "../../shared/game/as-they-lay.ts";
import { seededDeal } from "../../shared/game/hand.ts";
import { breakWall } from "../../shared/game/live-wall.ts";
import { playHand } from "../../shared/game/play.ts";
import { FLOWERS, isFlower, isHonor, isSuited, isTerminal, rankOf, suitOf } from "../../shared/tiles/tile.ts";
import { shuffleTiles } from "../../shared/wall/shuffles.ts";
import { BAD_SHUFFLES } from "./bad-shuffles.ts";

export const fairTiles = (random) => [...shuffleTiles({ mode: "rng" }, random)];
const throwDice = (random) => range(4).map(() => random.below(6) + 1);

export const fair = (random) => ({ tiles: fairTiles(random) });

/** As a room makes it: with flowers and dice. */
export function inRoom(random, tiles = fairTiles(random)) {
  for (const flower of FLOWERS) tiles.splice(random.below(tiles.length + 1), 0, flower);
  return { tiles, dice: throwDice(random) };
}

/** With the tiles as four greedy bots leave them. */
export const played = (wall) => ({
  ...wall,
  lay: asTheyLay(lastState(playHand(seededDeal(wall, 0), seated(greedy)))),
});

/** The higher of two by `score`, or with a `sign` of -1 the lower. */
const betterOfTwo =
  (score, sign = 1, make = fair) =>
  (random, before) => {
    const [one, other] = [make(random), make(random)];
    return before &&
      sign * score(other.tiles, before.tiles, other) > sign * score(one.tiles, before.tiles, one)
      ? other
      : one;
  };

const pairsAt = (distances, score) => (tiles) => {
  let total = 0;
  for (const distance of distances)
    for (let place = distance; place < tiles.length; place++)
      if (!isFlower(tiles[place]) && !isFlower(tiles[place - distance]))
        total += score(tiles[place - distance], tiles[place]);
  return total;
};
const same = (a, b) => Number(a === b);
const chow = (a, b) => Number(isSuited(a) && suitOf(a) === suitOf(b) && a !== b && Math.abs(a - b) <= 2);
const where = (isKind, isPlace) => (tiles) =>
  countWhere(tiles.keys(), (place) => isKind(tiles[place]) && isPlace(place));
const middle = (tile) => isSuited(tile) && Math.abs(rankOf(tile) - 5) <= 2;
const upper = (place) => place % 2 === 0;
const unevenness = (isKind) => (tiles) =>
  sum(range(4).map((pile) => countWhere(tiles.slice(34 * pile, 34 * pile + 34), isKind) ** 2));

/** Swaps two copies to within `low` to `high` places of a twin. */
const twinsMoved = (low, high) => (random) => {
  const tiles = fairTiles(random);
  for (let moved = 0; moved < 2; ) {
    const anchor = random.below(136);
    const twin = random.below(136);
    const target = anchor + (random.below(2) ? 1 : -1) * (low + random.below(high - low + 1));
    if (twin === anchor || tiles[twin] !== tiles[anchor] || target < 0 || target >= 136) continue;
    [tiles[twin], tiles[target]] = [tiles[target], tiles[twin]];
    moved++;
  }
  return { tiles };
};

const fromLast = (change) => (random, before) =>
  before ? { tiles: change([...before.tiles], random) } : fair(random);

function riffle(tiles, random) {
  const sides = tiles.map(() => random.below(2));
  const halves = [tiles.slice(0, sum(sides)), tiles.slice(sum(sides))];
  return sides.map((side) => halves[1 - side].shift());
}
const cut = (tiles, random) => [...tiles.splice(random.below(136)), ...tiles];
const riffled = (times) =>
  fromLast((tiles, random) =>
    cut(
      range(times).reduce((order) => riffle(order, random), tiles),
      random,
    ),
  );

function mixed(items, random) {
  const order = Uint8Array.from(items.keys());
  random.shuffle(order);
  return [...order].map((index) => items[index]);
}

function inRuns(tiles, random) {
  const runs = [];
  while (tiles.length > 0) runs.push(tiles.splice(0, 1 + random.below(5)));
  return mixed(runs, random).flat();
}

const oldNeighbours = (tiles, before) => {
  const pairs = new Set(
    range(135).flatMap((place) => [
      64 * before[place] + before[place + 1],
      64 * before[place + 1] + before[place],
    ]),
  );
  return countWhere(range(135), (place) => pairs.has(64 * tiles[place] + tiles[place + 1]));
};

const byDistance4 = betterOfTwo(pairsAt([4], bond));
const withDice = (change) => (random, before) => {
  const wall = inRoom(random);
  return { ...wall, dice: change(wall.dice, random, before?.dice ?? wall.dice) };
};
const dealtHonors = (tiles, _, wall) =>
  countWhere(range(53, breakWall(wall).start), (place) => isHonor(tiles[place % 144]));

/** By the names of `NEEDED`. */
export const SAMPLE_BIASES = {
  "hand-cut": (random) => ({ tiles: [...shuffleTiles({ mode: "hand-cut", cut: 11, passes: 30 }, random)] }),
  riffled: riffled(2),
  "lazy-wash": (random, before) =>
    played(
      inRoom(
        random,
        before && [...shuffleTiles({ mode: "wash", strokes: 20 }, random, Uint8Array.from(before.lay))],
      ),
    ),
  distance: byDistance4,
  copies: twinsMoved(2, 7),
  layer: betterOfTwo(where(middle, upper)),
  dice: withDice((dice, random) => dice.map((die) => (random.below(10) === 0 ? 6 : die))),
  flowers: betterOfTwo(
    where(isFlower, (place) => place < 53),
    1,
    inRoom,
  ),
  "naive-swaps": (random) => ({ tiles: BAD_SHUFFLES["swapping each place with any place"](random) }),
  "rare-distance": (random, before) => (random.below(5) === 0 ? byDistance4(random, before) : fair(random)),
};

/** For each test, members of its kind that it should catch within 300 walls. */
export const KINDS_OF_BIAS = {
  distances: {
    "better of two by bonds 4 apart": byDistance4,
    "worse of two by bonds 4 apart": betterOfTwo(pairsAt([4], bond), -1),
    "better of two by bonds 16 apart, among flowers": betterOfTwo(pairsAt([16], bond), 1, inRoom),
    "worse of two by bonds 48 apart": betterOfTwo(pairsAt([48], bond), -1),
    "better of two by chow partners 8 and 12 apart": betterOfTwo(pairsAt([8, 12], chow)),
    "better of two by bonds along South's draws": betterOfTwo((tiles) =>
      sum(range(20).map((draw) => bond(tiles[53 + 4 * draw], tiles[57 + 4 * draw]))),
    ),
  },
  copies: {
    "two copies moved to 2 to 7 from a twin": twinsMoved(2, 7),
    "two copies moved to 8 to 12 from a twin": twinsMoved(8, 12),
    "worse of two by copies 1 to 10 apart": betterOfTwo(pairsAt(range(10, 1), same), -1),
    "better of two by copies 34 apart": betterOfTwo(pairsAt([34], same)),
  },
  memory: {
    "the last wall riffled twice and cut": riffled(2),
    "the last wall riffled five times and cut": riffled(5),
    "the last wall in runs of one to five": fromLast(inRuns),
    "each pile of the last wall mixed by itself": fromLast((tiles, random) =>
      range(4).flatMap(() => mixed(tiles.splice(0, 34), random)),
    ),
    "the last wall with its kinds renamed": fromLast((tiles, random) => {
      const names = mixed(range(34), random);
      return tiles.map((tile) => names[tile]);
    }),
    "every 23rd tile of the last wall, then 20 swaps": fromLast((tiles, random) => {
      const next = tiles.map((_, place) => tiles[(23 * place + 40) % 136]);
      for (const [a, b] of range(20).map(() => [random.below(136), random.below(136)]))
        [next[a], next[b]] = [next[b], next[a]];
      return next;
    }),
    "the wall before last riffled twice and cut": (random, before) => ({
      ...riffled(2)(random, before?.before),
      before: before && { tiles: before.tiles },
    }),
    "worse of two by old neighbours": betterOfTwo(oldNeighbours, -1),
    "better of two by tiles in their old places": betterOfTwo((tiles, before) =>
      sum(tiles.map((tile, place) => same(tile, before[place]))),
    ),
  },
  classes: {
    "better of two by 3 to 7 in the upper layer": SAMPLE_BIASES.layer,
    "worse of two by honours in the last 20": betterOfTwo(
      where(isHonor, (place) => place >= 116),
      -1,
    ),
    "better of two by terminals in the third pile": betterOfTwo(
      where(isTerminal, (place) => place >= 68 && place < 102),
    ),
    "worse of two by honours dealt after the break": betterOfTwo(dealtHonors, -1, inRoom),
    "more even of two by honours in each pile": betterOfTwo(unevenness(isHonor), -1),
    "less even of two by dots in each pile": betterOfTwo(unevenness((tile) => suitOf(tile) === 1)),
    "better of two by honours in the first 24 draws": betterOfTwo(
      where(isHonor, (place) => place >= 53 && place < 77),
    ),
    "more even of two by suits in each layer": betterOfTwo(
      (tiles) =>
        sum(
          range(4).map(
            (suit) => (where((tile) => suitOf(tile) === suit, upper)(tiles) - (suit < 3 ? 18 : 14)) ** 2,
          ),
        ),
      -1,
    ),
  },
  dice: {
    "one die in ten turned to a six": SAMPLE_BIASES.dice,
    "lower of two first throws": withDice(([a, b, ...rest], random) => {
      const [c, d] = throwDice(random);
      return [...(c + d < a + b ? [c, d] : [a, b]), ...rest];
    }),
    "one die in five as in the hand before": withDice((dice, random, before) =>
      dice.map((die, index) => (random.below(5) === 0 ? before[index] : die)),
    ),
  },
  flowers: {
    "better of two by flowers in the first 53": SAMPLE_BIASES.flowers,
    "worse of two by flowers in the upper layer": betterOfTwo(where(isFlower, upper), -1, inRoom),
    "better of two by flowers within 10 of each other": betterOfTwo(
      (tiles) => {
        const places = FLOWERS.map((flower) => tiles.indexOf(flower));
        return sum(places.map((one) => countWhere(places, (other) => Math.abs(one - other) <= 10)));
      },
      1,
      inRoom,
    ),
  },
};

/** Adds walls to a new series, and yields its verdict at each of `sizes`. */
export function* verdictsAt(sizes, next, random) {
  const series = new Series();
  let wall;
  for (const size of sizes) {
    while (series.totals.walls < size) {
      wall = next(random, wall);
      series.add(wall);
    }
    yield judgeSeries(series.totals);
  }
}
