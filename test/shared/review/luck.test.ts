import { expect, test } from "vitest";
import { QuickRandom } from "../../../shared/audit/quick-random.ts";
import { range, sum } from "../../../shared/base/lists.ts";
import { duplicateDeal, wallFrom } from "../../../shared/game/duplicate.ts";
import { momentsOf } from "../../../shared/game/moments.ts";
import { auditGame } from "../../../shared/review/game-audit.ts";
import { chancesOf, FAIR_DEAL, LUCK_KINDS } from "../../../shared/review/hand-luck.ts";
import { Luck } from "../../../shared/review/luck.ts";
import { HANDS_NEEDED } from "../../../shared/review/luck-sentences.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import { betterDeal, betterDraw, luckOf, unevenSkill } from "../../support/luck.ts";
import { playedGame } from "../../support/record.ts";
import { sized } from "../../support/size.ts";

const verdicts = (players) => players.map(({ name, verdict }) => `${name} ${verdict}`);
const onlyWest = ["East consistent", "South consistent", "West suspect", "North consistent"];

test("fair deals have a shanten of 3.46, give or take 0.80", () => {
  expect([FAIR_DEAL.mean, Math.sqrt(FAIR_DEAL.variance)]).toEqual([
    expect.closeTo(3.465, 2),
    expect.closeTo(0.8, 2),
  ]);
});

test.each([
  ["better of two deals", "deals", betterDeal(2), true],
  ["worse of two deals", "deals", betterDeal(2, -1), false],
  ["better of two draws", "draws", betterDraw(2), true],
  ["better of the next two draws", "draws", betterDraw(2, { neighbour: true }), true],
])("the seat with the %s is named, and no other", (name, kind, next, lucky) => {
  const luck = luckOf(HANDS_NEEDED, next, new QuickRandom(name));
  expect([luck.verdict, verdicts(luck.players), luck.seats]).toEqual(["suspect", onlyWest, undefined]);
  expect(LUCK_KINDS.filter((kind) => luck.players[2][kind]?.verdict === "suspect")).toEqual([kind]);
  expect(luck.players[2][kind].luckierThan > 0.5).toBe(lucky);
});

test("a favoured seat is named although the players take turns in it", () => {
  const names = ["Ann", "Bo", "Cy", "Di"];
  let played = 0;
  const next = (random) => {
    played++;
    return {
      ...betterDeal(2)(random),
      seats: names.map((_, seat) => ({ name: names[(seat + played) % 4] })),
    };
  };
  const luck = luckOf(300, next, new QuickRandom("turns"));
  expect([luck.verdict, verdicts(luck.seats)]).toEqual(["suspect", onlyWest]);
  expect(luck.players.map(({ name }) => name).sort()).toEqual(names);
});

test("on fair walls, players of very different skill stay within chance", () => {
  const luck = luckOf(sized(100, 400), unevenSkill, new QuickRandom("skill"));
  const figures = luck.players.flatMap((player) => LUCK_KINDS.map((kind) => player[kind]));
  const deviations = figures.map(({ seen, expected, deviation }) => (seen - expected) / deviation);
  expect(luck.verdict).toBe("consistent");
  expect(Math.max(...deviations.map(Math.abs))).toBeLessThan(3.3);
  // The skill is really there: the player who keeps its deal sees many more useful draws go by.
  expect(luck.players[2].draws.seen).toBeGreaterThan(1.3 * luck.players[0].draws.seen);
});

test("flowers and draws vary as much as is claimed for them", () => {
  const random = new QuickRandom("variance");
  const chances = range(300).flatMap(() => [...chancesOf(momentsOf(unevenSkill(random)), false)]);
  for (const kind of LUCK_KINDS) {
    const own = chances.filter((chance) => chance.kind === kind);
    expect(
      sum(own.map(({ seen, mean }) => (seen - mean) ** 2)) / sum(own.map(({ variance }) => variance)),
      kind,
    ).toBeCloseTo(1, 0.8);
  }
});

test("a draw's chance counts the useful copies among the tiles that nobody has taken", () => {
  const taken = ["123456789m11p23s4s", "1114s123456789p", "2233556677889s", "1112223334445z"].map(parseTiles);
  const moments = momentsOf({ ...duplicateDeal(wallFrom(taken), 0, "imported"), actions: [] });
  // East waits on 1s and 4s. South holds four of those eight, and 84 tiles are left.
  expect([...chancesOf(moments, false)].at(-1)).toMatchObject({
    seat: 0,
    kind: "draws",
    seen: 1,
    mean: 4 / 84,
  });
});

test("hands on one wall count once", () => {
  const [luck, hand] = [new Luck(), betterDeal(0)(new QuickRandom("once"))];
  for (const _ of range(24)) luck.add(hand, momentsOf(hand));
  expect([luck.verdict().hands, luck.verdict().players[0].hands]).toEqual([1, 1]);
});

test("a record's players come in its order, follow their seats round, and may share a name", () => {
  const game = playedGame({
    names: ["Ann", "Bo", "Ann", "__proto__"],
    shuffles: range(4).map(() => ({ mode: "rng" })),
  });
  const { players, seats } = auditGame(game).luck;
  expect(players.map(({ name, hands }) => [name, hands])).toEqual([
    ["Ann", 4],
    ["Bo", 4],
    ["Ann", 4],
    ["__proto__", 4],
  ]);
  const draws = (all) => all.map(({ draws }) => draws.seen);
  expect(sum(draws(players))).toBe(sum(draws(seats)));
  expect(draws(players)).not.toEqual(draws(seats));
});
