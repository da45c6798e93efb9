import { expect, test } from "vitest";
import { playerOf, seatFor, seatingNear } from "../../client/pages/replay/players.ts";
import { formatPosition, parsePosition } from "../../client/pages/replay/position.ts";
import { range } from "../../shared/base/lists.ts";
import { playerAt, seatOf } from "../../shared/game/match.ts";
import { playersIn } from "../../shared/review/players.ts";
import { WINDS } from "../../shared/tiles/tile.ts";

const alone = (...names) => ({ handNumber: 1, hand: { seats: names.map((name) => ({ name })) } });
const gameOf = (game, namesAt) =>
  range(16, 1).map((handNumber) => ({
    ...alone(...WINDS.map((seat) => namesAt(handNumber)[playerAt(seat, handNumber)])),
    game,
    handNumber,
  }));
const follow = (hands, seating) => {
  const player = playerOf(playersIn(hands), seating);
  return hands.map((_, index) => seatFor(hands, player, index + 1));
};
const seatsOf = (player) => range(16, 1).map((number) => seatOf(player, number));

test.each([
  ["names", ["Ann", "Bo", "Cy", "Di"]],
  ["no names", ["", "", "", ""]],
  ["one name", ["Guest", "Guest", "Guest", "Guest"]],
])("in a game with %s, each player is followed through all sixteen hands", (_, names) => {
  const hands = gameOf("a", () => names);
  expect(playersIn(hands).map(({ seatings }) => seatings.length)).toEqual([16, 16, 16, 16]);
  for (const player of range(4))
    expect(follow(hands, { hand: 7, seat: seatOf(player, 7) })).toEqual(seatsOf(player));
});

test("a latecomer has only their own hands, and before them is shown their place", () => {
  const hands = gameOf("a", (number) => ["Ann", "Bo", number > 5 ? "Late" : "Lotus", "Di"]);
  const late = playersIn(hands)[4];
  expect([late.name, late.seatings.map(({ hand }) => hand)]).toEqual(["Late", range(11, 6)]);
  expect(follow(hands, late.seatings[0])).toEqual(seatsOf(2));
  expect([1, 9].map((hand) => seatingNear(late, hand).hand)).toEqual([6, 9]);
});

test("outside one game a player is followed by name, and someone unnamed by seat", () => {
  const games = [
    ...gameOf("a", () => ["Ann", "Bo", "Cy", "Di"]),
    ...gameOf("b", () => ["Ed", "Fay", "Ann", "Bo"]),
  ];
  expect(follow(games, { hand: 1, seat: 0 })).toEqual([...seatsOf(0), ...seatsOf(2)]);
  const hands = [alone("a", "b", "c", "d"), alone("d", "c", "b", "a"), alone("w", "x", "y", "z")];
  expect(follow(hands, { hand: 1, seat: 1 })).toEqual([1, 2, 1]);
  expect(follow([alone("", "", "", ""), alone("", "", "", "")], { hand: 1, seat: 3 })).toEqual([3, 3]);
});

test("released addresses keep their meaning, and only one with no seat opens in the viewer's", () => {
  const parse = (search) => parsePosition(search, 2, () => ({ hand: 2, seat: 3 }));
  expect(parse("?move=9&seat=0&open=0")).toEqual({ view: "table", hand: 2, move: 9, seat: 0, open: false });
  expect(parse("?move=end&seat=1")).toMatchObject({ move: Infinity, seat: 1, open: true });
  expect(parse("?move=-4&seat=9&view=other")).toMatchObject({ view: "table", move: 0, seat: 3 });
  for (const search of [
    "move=9&seat=1&open=0",
    "move=end&seat=0&open=1&coach=1",
    "view=review&seat=2",
    "view=quiz&seat=0",
    "view=practice&move=31&seat=1",
  ])
    expect(formatPosition(parse(search))).toBe(search);
});
