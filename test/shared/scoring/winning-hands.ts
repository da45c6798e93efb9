// Seeded winning hands, in which rare fan are common: their tiles come from narrow choices, and their sets in runs.
import { range } from "../../../shared/base/lists.ts";
import { whyImpossible } from "../../../shared/scoring/hand-input.ts";
import type { WinningHand } from "../../../shared/scoring/reading.ts";
import { type Meld, meldTiles } from "../../../shared/tiles/meld.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import {
  HONORS,
  isSuited,
  isTerminalOrHonor,
  KINDS,
  NUMBER_SUITS,
  SUIT_ORDERS,
  startsChow,
  type Tile,
  tileOf,
  WINDS,
  without,
} from "../../../shared/tiles/tile.ts";
import type { RandomStream } from "../../../shared/wall/random.ts";
import { pick } from "../../support/seeded.ts";
import { KNITTED } from "./plain-readings.ts";

/** Sets, which may be declared, and the other tiles. */
type Build = (random: RandomStream, allowed: readonly Tile[]) => { sets: Meld[]; loose: Tile[] };

const RANKS = ["19", "123", "456", "789", "1234", "6789", "2468", "34567", "123789", "2345678"];
const ORPHANS = KINDS.filter(isTerminalOrHonor);

const oneIn = (random: RandomStream, times: number): boolean => random.below(times) === 0;
const pairOf = (tile: Tile): Tile[] => [tile, tile];

function someOf(random: RandomStream, tiles: readonly Tile[], count: number): Tile[] {
  const shuffled = [...tiles];
  random.shuffle(shuffled);
  return shuffled.slice(0, count);
}

function allowedTiles(random: RandomStream): readonly Tile[] {
  if (oneIn(random, 3)) return KINDS;
  if (oneIn(random, 5))
    return parseTiles(pick(random, ["23468s6z", "1234589p245689s5z", "1234567z", "1234z5m", "567z345p"]));
  const ranks = oneIn(random, 2) ? "123456789" : pick(random, RANKS);
  const suits = pick(random, ["m", "p", "s", "mp", "ps", "ms", "mps", "mps", "mps"]);
  return parseTiles([...suits].map((suit) => ranks + suit).join("") + (oneIn(random, 3) ? "1234567z" : ""));
}

function anySets(random: RandomStream, allowed: readonly Tile[], count: number): Meld[] {
  const chows = allowed.filter(
    (tile) => startsChow(tile) && allowed.includes(tile + 1) && allowed.includes(tile + 2),
  );
  const chowsInFour = chows.length > 0 ? random.below(5) : 0;
  return range(count).map(() =>
    random.below(4) < chowsInFour
      ? { kind: "chow", tile: pick(random, chows) }
      : { kind: "pung", tile: pick(random, allowed) },
  );
}

const plainSets: Build = (random, allowed) => ({
  sets: anySets(random, allowed, 4),
  loose: pairOf(pick(random, allowed)),
});

/** Three or four sets whose ranks rise evenly, in one suit or going round the suits. */
const setsInARun: Build = (random, allowed) => {
  const [kind, count] = [pick(random, ["chow", "chow", "pung"]), pick(random, [3, 3, 4])];
  const step = random.below(count === 3 ? 4 : 3);
  const first = 1 + random.below((kind === "chow" ? 7 : 9) - step * (count - 1));
  const [suits, pure] = [pick(random, SUIT_ORDERS), oneIn(random, 2)];
  const run = range(count).map((index) => ({
    kind,
    tile: tileOf(suits[pure ? 0 : index % 3], first + index * step),
  }));
  return { sets: [...run, ...anySets(random, allowed, 4 - count)], loose: pairOf(pick(random, allowed)) };
};

const terminalChows: Build = (random) => {
  const suits = range(2).map(() => pick(random, NUMBER_SUITS));
  return {
    sets: suits.flatMap((suit) => [1, 7].map((rank): Meld => ({ kind: "chow", tile: tileOf(suit, rank) }))),
    loose: pairOf(tileOf(pick(random, NUMBER_SUITS), pick(random, [5, 5, 5, 2]))),
  };
};

const knittedStraight: Build = (random, allowed) => ({
  sets: anySets(random, allowed, 1),
  loose: [...pick(random, KNITTED), ...pairOf(pick(random, allowed))],
});

const sevenPairs: Build = (random, allowed) => ({
  sets: [],
  loose: range(7).flatMap(() => pairOf(pick(random, allowed))),
});

const rareForm: Build = (random) => {
  const suit = pick(random, NUMBER_SUITS);
  const forms = [
    // Some of these run on into the next suit, or the honours.
    range(7, pick(random, KINDS.filter(isSuited))).flatMap(pairOf),
    [1, 1, ...range(9, 1), 9, 9, 1 + random.below(9)].map((rank) => tileOf(suit, rank)),
    [...ORPHANS, pick(random, ORPHANS)],
    someOf(random, [...pick(random, KNITTED), ...HONORS], 14),
  ];
  return { sets: [], loose: pick(random, forms) };
};

const BUILDS = [
  ...range(8).map(() => plainSets),
  ...range(4).map(() => setsInARun),
  ...[terminalChows, knittedStraight, knittedStraight, sevenPairs, rareForm, rareForm],
];

function attempt(random: RandomStream): WinningHand {
  const { sets, loose } = pick(random, BUILDS)(random, allowedTiles(random));
  const [declaredInFour, kongsInFour] = [random.below(5), pick(random, [0, 0, 1, 2, 4])];
  const melds: Meld[] = [];
  for (const set of sets) {
    if (random.below(4) >= declaredInFour) loose.push(...meldTiles(set));
    else if (set.kind === "chow" || random.below(4) >= kongsInFour) melds.push(set);
    else melds.push({ ...set, kind: pick(random, ["kong", "concealed-kong"]) });
  }
  const win = pick(random, loose);
  return {
    concealed: someOf(random, without(loose, [win]), 13),
    melds,
    win,
    selfDrawn: oneIn(random, 3),
    seat: pick(random, WINDS),
    prevalent: pick(random, WINDS),
    flowers: oneIn(random, 5) ? random.below(9) : 0,
    lastOfKind: oneIn(random, 8),
    lastOfWall: oneIn(random, 12),
    kongWin: oneIn(random, 8),
    scoring: pick(random, ["standard", "standard", "green-book", "green-book-1", "competition"]),
  };
}

/** A complete hand that could occur, worth 8 points or not. */
export function winningHand(random: RandomStream): WinningHand {
  const hand = attempt(random);
  return whyImpossible(hand) ? winningHand(random) : hand;
}
