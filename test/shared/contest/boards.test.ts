import { expect, test } from "vitest";
import { compareBoards } from "../../../shared/contest/boards.ts";
import { scoreRound } from "../../../shared/contest/round-scores.ts";

// Payments are by seat. Player 0 is East on the first board, North on the second and West on the third.
const TABLES = [
  {
    lineup: [4, null, null, null],
    substitutions: [{ player: 0, fromHand: 3, number: 4, replaces: 0 }],
    payments: [
      [32, -16, -8, -8],
      [-8, -8, 32, -16],
      [-8, -8, 40, -24],
    ],
  },
  {
    lineup: [1, null, null, null],
    payments: [
      [32, -8, -16, -8],
      [0, 0, 0, 0],
    ],
  },
  { lineup: [null, null, null, null], payments: [[-8, 32, -16, -8]] },
];

test("each board is set beside the same seat at those tables that played it", () => {
  expect(compareBoards(TABLES, 0)).toEqual([
    {
      ...{ board: 1, table: 1, holder: 0, player: 0, seat: 0, payment: 32 },
      elsewhere: [
        { table: 2, holder: 1, payment: 32, outcome: "tied" },
        { table: 3, holder: null, payment: -8, outcome: "won" },
      ],
    },
    {
      ...{ board: 2, table: 1, holder: 0, player: 0, seat: 3, payment: -16 },
      elsewhere: [{ table: 2, holder: 1, payment: 0, outcome: "lost" }],
    },
  ]);
  expect(compareBoards(TABLES, 4)).toMatchObject([{ board: 3, seat: 2, payment: 40, elsewhere: [] }]);
  expect(compareBoards(TABLES, 9)).toEqual([]);
});

test("what is shown as won, tied and lost is what earns the table points", () => {
  const outcomes = compareBoards(TABLES, 1).flatMap(({ elsewhere }) =>
    elsewhere.map(({ outcome }) => outcome),
  );
  expect(outcomes).toEqual(["tied", "won", "won"]);
  expect(scoreRound(TABLES, { duplicate: true })[1].points[0]).toBeCloseTo((4 * 2.5) / 3);
});
