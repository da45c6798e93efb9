import { expect, test } from "vitest";
import { fanDistances, TILE_FAN } from "../../../shared/analysis/fan-distance.ts";
import { positionFrom } from "../../../shared/analysis/position.ts";
import { bestTargets, nearestWins } from "../../../shared/analysis/scored-targets.ts";
import { ascending, range, sum } from "../../../shared/base/lists.ts";
import { readHandInPlay, whyImpossible } from "../../../shared/scoring/hand-input.ts";
import { scoreHand } from "../../../shared/scoring/score.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { formatTiles } from "../../../shared/tiles/notation.ts";
import { copiesIn, KINDS, without } from "../../../shared/tiles/tile.ts";
import { sized } from "../../support/size.ts";
import { HAND_FAN, joinsOf } from "../scoring/plain-fan.ts";
import { plainReadings } from "../scoring/plain-readings.ts";
import { nearPositions, playedPositions } from "./positions.ts";

const tilesOf = (counts) => KINDS.flatMap((tile) => range(counts[tile]).map(() => tile));
const ownTiles = ({ held, melds }) => [...tilesOf(held), ...melds.flatMap(meldTiles)];
const typed = (concealed, more) => positionFrom(readHandInPlay({ concealed, ...more }).hand);
const near = nearPositions();
const played = playedPositions(6);

const handOf = ({ seat, prevalent }, melds, tiles, win, selfDrawn = true) => ({
  flowers: 0,
  lastOfKind: false,
  lastOfWall: false,
  kongWin: false,
  concealed: without(tiles, [win]),
  melds,
  win,
  selfDrawn,
  seat,
  prevalent,
});
const handsOf = (position, melds, tiles, wins = tiles, selfDrawn = true) =>
  [...new Set(wins)].map((win) => handOf(position, melds, tiles, win, selfDrawn));

/** Self-drawn, so that it does not matter which part the winning tile completes. */
const readingsOf = (hand) => plainReadings(hand).map(([reading]) => reading);

/** A reading is asked about every fan, and its joins are slow to find. */
const joins = new WeakMap();
const joinsIn = (reading) => joins.get(reading) ?? joins.set(reading, joinsOf(reading)).get(reading);

/** Three wind pungs and Nine Gates take their pungs out of the count of terminal pungs. */
const holds = (reading, id) =>
  (HAND_FAN[id] ? HAND_FAN[id](reading) : joinsIn(reading).some((join) => join.id === id)) ||
  (id === "pung-of-terminals-or-honors" &&
    (holds(reading, "big-three-winds") || holds(reading, "nine-gates")));

function* choices(items, count, from = 0) {
  if (count === 0) return yield [];
  for (let index = from; index < items.length; index++) {
    if (index > from && items[index] === items[index - 1]) continue;
    for (const rest of choices(items, count - 1, index + 1)) yield [items[index], ...rest];
  }
}

/** Every way to keep the melds and exchange so many tiles, with no knowledge of sets or fan. */
function* exchanges({ held, melds, unseen }, distance) {
  const tiles = tilesOf(held);
  const surplus = tiles.length + 3 * melds.length + distance - 14;
  const draws = [...choices(tilesOf(unseen), distance)];
  for (const dropped of surplus < 0 ? [] : choices(tiles, surplus)) {
    const kept = without(tiles, dropped);
    for (const drawn of draws)
      if (!drawn.some((tile) => dropped.includes(tile))) yield { tiles: [...kept, ...drawn], drawn };
  }
}

function expectReachable(position, { melds, groups, missing }) {
  const tiles = [...groups.flat(), ...melds.flatMap(meldTiles)];
  expect(missing).toEqual(without(tiles, ownTiles(position)).sort(ascending));
  expect(missing.filter((tile) => copiesIn(missing, tile) > position.unseen[tile])).toEqual([]);
  for (const [index, { kind, tile }] of position.melds.entries()) {
    expect([
      melds[index].tile,
      kind === "pung" ? melds[index].kind.replace("kong", "pung") : melds[index].kind,
    ]).toEqual([tile, kind]);
  }
}

test("a hand is one tile from Mixed Shifted Chows, and further from a Knitted Straight", () => {
  const found = Object.fromEntries(
    fanDistances(typed("123m 234p 45s 789s 55z")).map((entry) => [entry.id, entry]),
  );
  expect(formatTiles(found["mixed-shifted-chows"].pattern.missing)).toBe("3s");
  expect(found["knitted-straight"].distance).toBe(6);
  expect(found["big-four-winds"].distance).toBe(12);
});

test("melds and tiles seen put fan out of reach", () => {
  const ids = (...args) => fanDistances(typed(...args)).map(({ id }) => id);
  expect(ids("123m 234p 45s 789s 55z")).toEqual(TILE_FAN);
  expect(ids("[123m] 234p 45s 789s 55z")).not.toContain("all-pungs");
  expect(ids("123m 234p 45s 789s 55z", { seen: "77z" })).not.toContain("big-three-dragons");
});

test("kongs count their fourth tiles, and a claimed pung needs only one", () => {
  const found = Object.fromEntries(
    fanDistances(typed("[222m] (7777p) 333s 45s 11z")).map(({ id, distance }) => [id, distance]),
  );
  expect([found["concealed-kong"], found["concealed-kong-and-melded-kong"], found["three-kongs"]]).toEqual([
    1, 2, 3,
  ]);
});

test("each pattern is a legal hand within reach that holds its fan, at the stated distance", () => {
  const seen = new Set();
  for (const position of [
    ...near.filter((_, index) => index % 2),
    ...played.filter((_, index) => index % 4 === 0),
  ]) {
    for (const { id, distance, pattern } of fanDistances(position)) {
      const hands = handsOf(position, pattern.melds, pattern.groups.flat());
      const fault =
        whyImpossible(hands[0]) ??
        (hands.some((hand) => readingsOf(hand).some((reading) => holds(reading, id)))
          ? undefined
          : "no such fan");
      expect([id, fault, distance]).toEqual([id, undefined, pattern.missing.length]);
      expectReachable(position, pattern);
      seen.add(id);
    }
  }
  expect(seen).toEqual(new Set(TILE_FAN));
});

test("brute force finds no fan, and no hand of 8 points, nearer or missed within two tiles", () => {
  const confirmed = new Set();
  const every = sized(6, 1);
  for (const position of near.filter((_, index) => index % every === 1 % every)) {
    const [nearest, wins] = [new Map(), []];
    for (const distance of [0, 1, 2]) {
      for (const { tiles, drawn } of exchanges(position, distance)) {
        if (!scoreHand(handOf(position, position.melds, tiles, tiles[0]))) continue;
        const readings = handsOf(position, position.melds, tiles).flatMap(readingsOf);
        for (const id of TILE_FAN)
          if (!nearest.has(id) && readings.some((reading) => holds(reading, id))) nearest.set(id, distance);
        const [byDiscard, bySelfDraw] = [false, true].map((selfDrawn) =>
          Math.max(
            ...handsOf(position, position.melds, tiles, distance ? drawn : tiles, selfDrawn).map(
              (hand) => scoreHand(hand).total,
            ),
          ),
        );
        if (Math.max(byDiscard, bySelfDraw) >= 8)
          wins.push({ distance, byDiscard, hand: formatTiles(tiles.sort(ascending)) });
      }
    }
    // Exchanges make no new kong, so those are left to the test above.
    const found = fanDistances(position).filter(
      ({ distance, pattern }) =>
        distance <= 2 &&
        sum(pattern.melds.map((meld) => meldTiles(meld).length)) === position.melds.flatMap(meldTiles).length,
    );
    expect(new Map(found.map(({ id, distance }) => [id, distance]))).toEqual(nearest);
    for (const id of nearest.keys()) confirmed.add(id);

    const furthest = wins.find(({ byDiscard }) => byDiscard >= 8)?.distance ?? 2;
    const listed = nearestWins(position).filter(({ missing }) => missing.length <= 2);
    expect(listed.map(({ groups }) => formatTiles(groups.flat().sort(ascending))).sort()).toEqual(
      wins
        .filter(({ distance }) => distance <= furthest)
        .map(({ hand }) => hand)
        .sort(),
    );
  }
  expect(TILE_FAN.filter((id) => !confirmed.has(id)).length).toBeLessThanOrEqual(
    sized(TILE_FAN.length / 2, 0),
  );
});

test("the best targets are different fan, each within reach and worth 8 points", () => {
  const waiting = played.filter(({ held }) => sum(held) % 3 === 1).slice(0, 40);
  const counts = waiting.map((position) => {
    const targets = bestTargets(position, 12, 3);
    expect(new Set(targets.map(({ fan }) => fan[0].id)).size).toBe(targets.length);
    for (const target of targets) {
      expectReachable(position, target);
      expect(sum(target.fan.map(({ points }) => points))).toBeGreaterThanOrEqual(8);
    }
    return targets.length;
  });
  expect(sum(counts)).toBeGreaterThan(2.5 * waiting.length);
});
