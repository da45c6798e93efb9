// Real hands between players of different strength, from which the benchmark of ratings makes up games.
import { range } from "../../shared/base/lists.ts";
import { keyOf, pick, randomOf } from "../support/seeded.ts";

/** Strongest first. Each is a bot, and the share of its discards, in hundredths, that it makes at random. */
export const CLUB = [
  ["lookahead", 0],
  ["greedy", 0],
  ["greedy", 8],
  ["greedy", 16],
  ["greedy", 30],
  ["greedy", 60],
];

/** Every four of the club. */
export const TABLES = range(2 ** CLUB.length)
  .map((bits) => range(CLUB.length).filter((member) => bits & (1 << member)))
  .filter((members) => members.length === 4);

/** For each table, each hand's payments in the order of its members. `load` imports a module of the build. */
export async function playClubHands(load, handsPerTable) {
  const { buildWall, greedy, lookahead } = await load("shared/index.js");
  const { seated } = await load("shared/bots/policy.js");
  const { seededDeal } = await load("shared/game/hand.js");
  const { playHand } = await load("shared/game/play.js");
  const random = randomOf("club");
  const policies = CLUB.map(([bot, careless]) =>
    seated((view, options) => {
      const move = { greedy, lookahead }[bot](view, options);
      const discards = options.filter(({ type }) => type === "discard");
      return move.type === "discard" && random.below(100) < careless ? pick(random, discards) : move;
    }),
  );
  return TABLES.map((members) =>
    range(handsPerTable).map((number) => {
      const seats = [...members];
      random.shuffle(seats);
      const wall = buildWall(keyOf(`${members} ${number}`), { mode: "rng", version: 1 }, true);
      const { result } = playHand(seededDeal(wall, number % 4), (state, seat) =>
        policies[seats[seat]](state, seat),
      );
      return members.map((member) => result.payments[seats.indexOf(member)]);
    }),
  );
}
