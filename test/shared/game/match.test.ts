import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import {
  PLAYERS,
  playerAt,
  prevalentWind,
  seatOf,
  standings,
  totalScores,
} from "../../../shared/game/match.ts";

const winds = (player, hands) => hands.map((hand) => "ESWN"[seatOf(player, hand)]).join("");

test("the deal passes to the next player after every hand", () => {
  expect(range(4, 1).map((hand) => playerAt(0, hand))).toEqual([0, 1, 2, 3]);
  expect(winds(0, range(4, 1))).toBe("ENWS");
});

test("players change seats between rounds", () => {
  expect(PLAYERS.map((player) => winds(player, [1, 5, 9, 13]))).toEqual(["ESNW", "SEWN", "WNES", "NWSE"]);
  expect([4, 5, 12, 13].map(prevalentWind)).toEqual([0, 1, 2, 3]);
});

test("payments follow the players as their winds change", () => {
  expect(
    totalScores([
      [30, -10, -10, -10],
      [30, -10, -10, -10],
    ]),
  ).toEqual([20, 20, -20, -20]);
});

test.each([
  [
    [-5, 40, 10, -45],
    [1, 4, 2, 0],
  ],
  [
    [10, 10, -5, -15],
    [3, 3, 1, 0],
  ],
  [
    [8, 8, 8, -24],
    [7 / 3, 7 / 3, 7 / 3, 0],
  ],
  [
    [0, 0, 0, 0],
    [1.75, 1.75, 1.75, 1.75],
  ],
])("scores %j earn %j table points", (scores, points) => {
  expect(
    standings(scores)
      .sort((a, b) => a.player - b.player)
      .map(({ tablePoints }) => tablePoints),
  ).toEqual(points);
});

test("whoever left a rated game is last, and those who stayed close up", () => {
  expect(standings([90, 10, -40, -60], [0]).map(({ player, place }) => [player, place])).toEqual([
    [1, 1],
    [2, 2],
    [3, 3],
    [0, 4],
  ]);
});
