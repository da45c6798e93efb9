import { expect, test } from "vitest";
import { botRating, isProvisional, NEW_SKILL, rateGame } from "../../../server/people/rating.ts";
import { range } from "../../../shared/base/lists.ts";
import { randomOf } from "../../support/seeded.ts";

const person = (score, more) => ({ ...NEW_SKILL, score, isBot: false, left: false, ...more });
const bot = (name, score) => ({ mu: botRating(name), sigma: 0, isBot: true, left: false, score });
const changes = async (seats, hands = 4) =>
  (await rateGame(seats, hands)).map(({ mu }, player) => mu - seats[player].mu);

test("places order the changes, a tie is shared, and a longer game counts for more", async () => {
  const seats = [-30, 50, -30, 10].map((score) => person(score));
  const [third, first, tied, second] = await changes(seats);
  expect([first > second, second > 0, third < 0, tied]).toEqual([true, true, true, third]);
  expect((await changes(seats, 16))[1]).toBeGreaterThan(first);
});

test("leaving costs what last place would, whatever the score and however many leave", async () => {
  const [last] = await changes([-90, 40, 30, 20].map((score) => person(score)));
  const leavers = await changes([
    person(90, { left: true }),
    person(0, { left: true }),
    person(-40),
    person(-50),
  ]);
  expect(leavers[0]).toBeCloseTo(last);
  expect(leavers[1]).toBeCloseTo(last);
  expect(Math.min(leavers[2], leavers[3])).toBeGreaterThan(0);
});

test("someone who beats the weakest bots every time stays under the next bot, and no bot moves", async () => {
  let skill = NEW_SKILL;
  const bots = [-8, -16, -24].map((score) => bot("greedy", score));
  for (const others of [bots, bots.with(0, person(0, { left: true }))])
    for (const _ of range(100)) [skill] = await rateGame([person(48, skill), ...others], 16);
  expect(skill.mu).toBe(botRating("greedy") + 100);
  expect(skill.mu).toBeLessThan(botRating("lookahead"));
  expect((await changes([person(48), ...bots])).slice(1)).toEqual([0, 0, 0]);
});

test("far above a table of bots, only leaving counts", async () => {
  const bots = [8, 16, 24].map((score) => bot("greedy", score));
  const changeOf = async (seat) => (await changes([{ ...seat, mu: 1800 }, ...bots]))[0];
  expect([await changeOf(person(99)), await changeOf(person(-99))]).toEqual([0, 0]);
  expect(await changeOf(person(99, { left: true }))).toBeLessThan(0);
});

test("another's leaving does not cancel a loss, however high the loser stands", async () => {
  const others = [person(0, { left: true }), bot("greedy", 40), bot("greedy", 50)];
  const changeOf = async (score) => (await changes([person(score, { mu: 1700 }), ...others]))[0];
  expect(await changeOf(-90)).toBeLessThan(0);
  expect(await changeOf(90)).toBe(0);
});

test("players of known strength end in order, and no longer provisional", async () => {
  const random = randomOf("ratings");
  let skills = range(4).map(() => NEW_SKILL);
  for (const _ of range(200)) {
    const seats = skills.map((skill, player) => person(25 * player + random.below(200), skill));
    skills = await rateGame(seats, 4);
  }
  expect(range(4).sort((a, b) => skills[a].mu - skills[b].mu)).toEqual([0, 1, 2, 3]);
  expect(new Set(skills.map(({ mu }) => mu)).size).toBe(4);
  expect([NEW_SKILL, ...skills].map(isProvisional)).toEqual([true, false, false, false, false]);
});
