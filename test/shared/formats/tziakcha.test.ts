import { deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { greedy } from "../../../shared/bots/greedy.ts";
import { seated } from "../../../shared/bots/policy.ts";
import { joinGames } from "../../../shared/formats/join-games.ts";
import { seededDeal } from "../../../shared/game/hand.ts";
import { isLegal, legalMoves } from "../../../shared/game/legal.ts";
import { tilesLeft } from "../../../shared/game/live-wall.ts";
import { momentsOf } from "../../../shared/game/moments.ts";
import { formatAction, PASS, parseAction, WIN } from "../../../shared/game/move.ts";
import { playHand } from "../../../shared/game/play.ts";
import { choicesOf, reviewHand } from "../../../shared/review/moves/hand-review.ts";
import { summarise } from "../../../shared/review/moves/summary.ts";
import { isFlower } from "../../../shared/tiles/tile.ts";
import { firstPlaceDealt } from "../../../shared/wall/deal.ts";
import { auditOf, playOf } from "../../support/files.ts";
import { rig } from "../../support/rig.ts";
import { eagerMove, randomOf } from "../../support/seeded.ts";
import {
  ADDRESS,
  deedsOf,
  NAMES,
  replyOf,
  scriptOf,
  seededHand,
  sessionOf,
  stepOf,
  stepsOf,
  wallFor,
} from "../../support/tziakcha.ts";

const HANDS = range(5, 1).map((number) => seededHand("tziakcha", number));
const STEPS = stepsOf(HANDS);
const lines = (values) => values.map((value) => JSON.stringify(value)).join("\n");
const deedsIn = ({ actions }) => actions.filter(({ move }) => move.type !== "pass").map(formatAction);
const tableOf = (hand) => momentsOf(hand).at(-1).state.seats;
const one = async (step) => (await playOf(step))[0];

const idly = ({ phase }) => (phase.kind === "turn" ? { type: "discard", tile: phase.drawn } : PASS);
/** The `moves`, with passes between them. After those, each seat discards what it draws. */
function scripted(wall, ...moves) {
  const rest = moves.map(parseAction);
  return playHand(seededDeal(wall, 0), (state, seat) => {
    const isDue =
      rest[0]?.seat === seat && legalMoves(state, seat).some(({ type }) => type === rest[0].move.type);
    return isDue ? rest.shift().move : idly(state);
  });
}

/** Hands on the wall with the tile at `from` moved to each place near where the two ends meet. */
function endingWith(wall, from, choose) {
  return range(6, firstPlaceDealt(wall) + 133).map((place) => {
    const tiles = wall.tiles.with(place % 144, wall.tiles[from]).with(from, wall.tiles[place % 144]);
    return playHand(seededDeal({ ...wall, tiles }, 0), choose);
  });
}

async function expectSame(hand, step = stepOf(hand)) {
  const match = await one(step);
  expect([match.error, match.difference]).toEqual([undefined, undefined]);
  expect([match.hand.result, tableOf(match.hand)]).toEqual([hand.result, tableOf(hand)]);
  return match;
}

test.each([
  ["a game of steps", sessionOf(STEPS)],
  ["a game of scripts", { records: STEPS.map((step) => ({ id: "a", script: scriptOf(step) })) }],
  ["the site's replies, one on each line", lines(STEPS.map((step) => replyOf(step)))],
  ["a game copied with its code fence", `\`\`\`json\n${JSON.stringify(sessionOf(STEPS), null, 1)}\n\`\`\``],
  ["a list of steps with ids", STEPS.map((step) => ({ id: "a", step }))],
  ["bare steps, pretty-printed and joined", STEPS.map((step) => JSON.stringify(step, null, 2)).join("")],
  ["bare steps joined with nothing between", STEPS.map((step) => JSON.stringify(step)).join("")],
  [
    "a pretty-printed game, gzipped",
    gzipSync(JSON.stringify(sessionOf(STEPS), null, "\t").replaceAll("\n", "\r\n")),
  ],
  ["a list of games in UTF-16", Buffer.from(`\ufeff${JSON.stringify([sessionOf(STEPS)])}`, "utf16le")],
])("%s gives each hand as it was played, to replay and to audit", async (_, content) => {
  const matches = await playOf(content);
  expect(
    matches.map(({ hand }) => [hand.wall.tiles, hand.wall.dice, hand.rules, tableOf(hand), hand.result]),
  ).toEqual(HANDS.map((hand) => [hand.wall.tiles, hand.wall.dice, hand.rules, tableOf(hand), hand.result]));
  expect(matches.map(({ inGame }) => [inGame.number, inGame.scores])).toEqual(
    STEPS.map(({ i, p }) => [i + 1, p.map(({ s }) => s)]),
  );
  expect(new Set(matches.map(({ inGame }) => inGame.game)).size).toBe(1);
  expect(matches[4].hand.seats.map(({ name }) => name)).toEqual(["波", "Ann", "Di", "Cy"]);
  const audit = await auditOf(content);
  expect(audit.walls).toEqual(HANDS.map(({ wall }) => wall.tiles));
  expect(audit.luck.players.map(({ name, hands }) => [name, hands])).toEqual(NAMES.map((name) => [name, 5]));
  expect(JSON.stringify([matches, audit])).not.toContain(ADDRESS);
});

test("files of one hand each join into their games, in order and once", async () => {
  const later = stepsOf(
    HANDS.slice(0, 2).map((_, index) => seededHand("later", index + 1)),
    3_600_000,
  );
  const files = [
    later[1],
    replyOf(STEPS[2]),
    STEPS[0],
    { id: "a", step: STEPS[1] },
    later[0],
    replyOf(STEPS[0]),
  ];
  const joined = joinGames(await playOf(...files));
  expect(joined.map(({ inGame }) => [inGame.game === "game1", inGame.number])).toEqual([
    [true, 1],
    [true, 2],
    [true, 3],
    [false, 1],
    [false, 2],
  ]);
  expect(joined[3].inGame.game).toBe(joined[4].inGame.game);
  const { listed, leftOut, series } = await auditOf(...files);
  expect(listed.map(({ where }) => where.file)).toEqual(["3", "4", "2", "5", "1"]);
  expect([leftOut.map(({ why, count }) => [why, count]), series.repeatedWalls]).toEqual([
    [["given-twice", 1]],
    0,
  ]);
});

test("a long pause ends a game only if it has no name", async () => {
  const steps = [STEPS[0], { ...STEPS[1], t: STEPS[1].t + 7 * 3_600_000 }];
  const gamesIn = async (...files) =>
    new Set(joinGames(await playOf(...files)).map(({ inGame }) => inGame.game)).size;
  expect([await gamesIn(...steps.map((step) => replyOf(step))), await gamesIn(...steps)]).toEqual([1, 2]);
});

test("a hand is played whatever `y` has for those who did not win, or if it has nothing", async () => {
  const index = HANDS.findIndex(({ result }) => result.win);
  const step = STEPS[index];
  const withOthers = (other) => step.y.map((entry) => (entry?.f ? entry : other));
  for (const y of [[], null, undefined, withOthers([]), withOthers(null)]) {
    const { error, difference, hand } = await one({ ...step, y });
    expect([error, difference, hand?.result]).toEqual([undefined, undefined, HANDS[index].result]);
  }
});

test("a wall that two different hands were dealt is a repeat", async () => {
  const { series } = await auditOf(STEPS[0], { ...STEPS[0], t: STEPS[0].t + 1 });
  expect(series.repeatedWalls).toBe(1);
});

test("hands of every kind of claim and kong, played to the wall's end, come back the same", async () => {
  const random = randomOf("eager");
  const hands = range(8).map((index) =>
    seededHand(`eager ${index}`, 1, (state, seat) => eagerMove(random, legalMoves(state, seat))),
  );
  hands.push(scripted(rig({ east: "5p", west: "555p" }).wall, "E discard 5p", "W kong"));
  const types = new Set(hands.flatMap(({ actions }) => actions.map(({ move }) => move.type)));
  expect([...types]).toEqual(
    expect.arrayContaining(["chow", "pung", "kong", "added-kong", "concealed-kong"]),
  );
  expect(hands.some(({ result }) => !result.win)).toBe(true);
  const actors = new Set();
  for (const hand of hands) for (const { by } of (await expectSame(hand)).hand.actions) actors.add(by);
  expect(actors).toEqual(new Set(["unknown"]));
});

const WAITING = "13m456p678p234s55z";
const fanOf = ({ result }) => result.win.fan.map(({ id }) => id);

test("a robbed kong, and a win that another seat called too", async () => {
  const { wall } = rig({
    east: "2m",
    south: "22m159p159s12346z",
    west: WAITING,
    front: "7z7z7z2m",
    back: "9m",
  });
  const robbed = scripted(wall, "E discard 2m", "S pung", "S discard 1z", "S added-kong 2m", "W win");
  expect(fanOf((await expectSame(robbed)).hand)).toContain("robbing-the-kong");

  const both = rig({ east: "5z", south: "123456789m234p5z", north: "123456789s234p5z" });
  const hand = scripted(both.wall, "E discard 5z", "S win");
  const deeds = deedsOf(hand).toSpliced(-1, 0, { type: 6, seat: 3, data: 40 }, { type: 3, seat: 1, data: 0 });
  expect(deedsIn((await expectSame(hand, stepOf(hand, { deeds }))).hand)).toEqual([
    "E discard 5z",
    "N win",
    "S win",
  ]);
});

test("a win on the wall's last tile, by a seat that declined others", async () => {
  const { wall } = rig({ south: "123456789m234p5z", front: "8f5z5z5z", back: "1234567f9s" });
  const hand = endingWith(wall, (firstPlaceDealt(wall) + 56) % 144, (state, seat) =>
    tilesLeft(state.progress) === 0 && seat === 1 && isLegal(state, seat, WIN) ? WIN : idly(state),
  ).find(({ result }) => result.win);
  expect(fanOf((await expectSame(hand)).hand).join()).toMatch(/last-tile-(draw|claim)/);
});

describe("flowers", () => {
  const { wall } = rig({
    east: "1f",
    south: "123456789m234p2f",
    west: "3f4f",
    front: "9s9s8s8s7s7s6s6s5z",
    back: "1z5z5f2z3z",
  });
  const hand = scripted(wall, "S discard 9s", "S discard 7s", "S win");
  const deeds = deedsOf(hand);

  test("that were replaced in any order reach their seats, and the audit sees the wall as it was built", async () => {
    const [east, south, ...west] = deeds.slice(0, 5);
    for (const opening of [
      [...west, south, east],
      [west[0], east, west[1], south, west[2]],
    ]) {
      const reordered = [...opening, ...deeds.slice(5)];
      const [step, built] = [stepOf(hand, { deeds: reordered }), wallFor(hand, reordered)];
      const match = await expectSame(hand, step);
      expect(built).not.toEqual(wall.tiles);
      expect([match.trueWall.tiles, match.remark, (await auditOf(step)).walls]).toEqual([
        built,
        undefined,
        [built],
      ]);
    }
  });

  test("one that is held until its replacement wins keeps the score, with a remark", async () => {
    // South draws the first 5z as an ordinary tile, and wins on the second as the flower's replacement.
    const late = deeds.toSpliced(1, 1).toSpliced(-1, 0, deeds[1]);
    const match = await expectSame(hand, stepOf(hand, { deeds: late }));
    expect([match.remark.reason, match.remark.values, match.trueWall.tiles]).toEqual([
      "flower-late",
      { seat: 1 },
      wallFor(hand, late),
    ]);
    // South's discards were made with a tile that it did not have yet.
    const judged = (played) => [0, 1].map((seat) => choicesOf(momentsOf(played), seat).length > 0);
    expect([judged(match.hand), judged((await one(stepOf(hand))).hand)]).toEqual([
      [true, false],
      [true, true],
    ]);
  });

  test("those that are discarded, or held to the end, stay so, and the hand is audited and reviewed", async () => {
    const discarding = { ...seededHand("kept").wall, keptFlowers: [34, 35, 36, 37, 38] };
    const holding = {
      ...rig({ east: "1f9p", south: "123456789m234p5z", front: "5z" }).wall,
      keptFlowers: [34],
    };
    const hands = [playHand(seededDeal(discarding, 0), seated(greedy)), scripted(holding, "S win")];
    expect(tableOf(hands[0]).flatMap(({ discards }) => discards.filter(isFlower)).length).toBeGreaterThan(1);
    expect(tableOf(hands[1])[0].concealed).toContain(34);
    for (const kept of hands) {
      const match = await expectSame(kept);
      expect(match.remark.reason).toBe("flower-kept");
      const audit = await auditOf(stepOf(kept));
      expect([audit.walls, audit.leftOut, audit.luck.hands]).toEqual([[kept.wall.tiles], undefined, 1]);
      expect(audit.luck.players.filter(({ luckierThan }) => !(luckierThan >= 0))).toEqual([]);
    }
    const costs = reviewHand(hands[0], 0).decisions.map(({ cost }) => cost);
    expect([costs.length > 3, costs.every(Number.isFinite)]).toEqual([true, true]);
  });

  test("the wall's last tile may be one, which stays in the hand", async () => {
    const ending = endingWith(wall, wall.tiles.indexOf(41), idly).find((hand) =>
      tableOf(hand).some(({ discards }) => discards.includes(41)),
    );
    await expectSame(ending);
  });
});

describe("house rules", () => {
  const { wall } = rig({ east: "2m", south: "123456789m234p5z", west: WAITING, front: "9s9s9s9s5z" });
  const hand = scripted(wall, "E discard 2m", "S discard 9s", "S win");
  const deeds = deedsOf(hand);
  const falseWin = { type: 6, seat: 2, data: 1 };
  const paying = (step, z, penalties) => ({
    ...step,
    g: { ...step.g, z },
    b: step.b | (256 << 2),
    s: step.s.map((paid, seat) => paid + penalties[seat]),
  });

  test.each([
    [0, [0, 0, -40, 0]],
    [1, [10, 10, -30, 10]],
  ])("a false win is paid for, and play goes on (z %i)", async (z, penalties) => {
    const step = paying(stepOf(hand, { deeds: deeds.toSpliced(2, 0, falseWin) }), z, penalties);
    const match = await one(step);
    expect([match.difference, match.remark.reason, match.hand.result.payments, deedsIn(match.hand)]).toEqual([
      undefined,
      "false-win",
      step.s,
      deedsIn(hand),
    ]);
    // What West does afterwards is not judged, and its penalty is not put down to luck.
    const west = match.hand.actions.filter(({ seat }) => seat === 2);
    expect([west.length > 0, west.every(({ misshown }) => misshown)]).toEqual([true, true]);
    expect(summarise([reviewHand(match.hand, 2)])).toMatchObject({
      decisions: 0,
      penalties: penalties[2],
      rest: hand.result.payments[2],
    });
  });

  test("a false win that ends the hand is a foul", async () => {
    const unwon = { ...hand, result: { payments: [0, 0, 0, 0] } };
    const match = await one(
      paying(stepOf(unwon, { deeds: [...deeds.slice(0, 2), falseWin] }), 1, [10, 10, -30, 10]),
    );
    expect([match.difference, match.hand.result]).toEqual([
      undefined,
      { foul: { seat: 2, code: "WH", onDraw: false }, payments: [10, 10, -30, 10] },
    ]);
    expect(tableOf(match.hand).map(({ concealed }) => concealed.length)).toEqual([13, 13, 13, 13]);
  });

  test("a recorded score that is not ours is reported, with a first-turn fan as its cause", async () => {
    const step = stepOf(hand);
    const more = (t) => ({ ...step, y: step.y.with(1, { f: hand.result.win.total + 8, t }) });
    expect((await one(more({}))).difference.reason).toBe("other-ending");
    const match = await one(more({ 86: 8 }));
    expect([match.difference.reason, match.hand.result]).toEqual(["first-turn-fan", hand.result]);
  });

  test("a win that has its 8 points only from a first-turn fan is named, and its wall is audited", async () => {
    const step = stepOf(hand, { deeds: [...deeds.slice(0, 2), { type: 6, seat: 2, data: 22 }] });
    const won = (t) => ({ ...step, b: 4 | 16, y: [{}, {}, { f: 11, t }, {}] });
    expect((await one(won({}))).error.message).toContain("Action 3 wins, but");
    expect((await one(won({ 87: 8 }))).error.message).toContain("only by a first-turn fan");
    expect((await auditOf(won({ 87: 8 }))).walls).toEqual([wall.tiles]);
  });
});

const [FIRST, SECOND, THIRD] = STEPS;
const firstDraw = SECOND.a.findIndex(([code]) => (code & 15) === 7);

test.each([
  [{ ...SECOND, g: { ...SECOND.g, l: 16 } }, "hand 2 (hand1): It was played with a minimum of 16 points"],
  [{ ...SECOND, g: { ...SECOND.g, b: 4 } }, "a base payment of 4"],
  [{ ...SECOND, w: SECOND.w.slice(2) }, 'The field "w" is missing or damaged'],
  [{ ...SECOND, w: SECOND.w.slice(2) + SECOND.w.slice(-2) }, "each of the 144 tiles once"],
  [{ ...SECOND, d: 0 }, 'The field "d"'],
  [{ ...SECOND, b: 3 }, "more than one winner"],
  [{ ...SECOND, i: 16 }, 'item 2 (hand1): The field "i"'],
  [{ ...SECOND, a: SECOND.a.slice(0, -4) }, "The moves stop before the hand is over"],
  [{ ...SECOND, a: [...SECOND.a, [12, 1, 0]] }, "is of no known kind"],
  [{ ...SECOND, a: SECOND.a.toSpliced(firstDraw, 1) }, "not the next in the wall"],
  [{ ...SECOND, a: SECOND.a.toSpliced(firstDraw - 1, 1) }, `Action ${firstDraw} is not legal`],
  [{ ...SECOND, a: new Array(2001).fill([8, 0, 0]) }, 'The field "a"'],
])("a hand that cannot be used is named, and the rest go on (%#)", async (step, message) => {
  const game = sessionOf([FIRST, step, THIRD]);
  expect((await playOf(game)).map(({ error }) => error?.message)).toEqual([
    undefined,
    expect.stringContaining(message),
    undefined,
  ]);
  const { walls, summaries } = await auditOf(game);
  expect(walls).toEqual([HANDS[0].wall.tiles, HANDS[2].wall.tiles]);
  expect(summaries[0].holdings).toEqual([{ format: "tziakcha", hands: 2, walls: 0, unusable: 1 }]);
});

test.each([
  [scriptOf(FIRST).slice(0, 400), "cut short or damaged"],
  ["not base64!", "cut short or damaged"],
  [deflateSync("[".repeat(20_000_000)).toString("base64"), "unpacks to more than 200,000 bytes"],
])("a script that is damaged, or a bomb, is refused (%#)", async (script, message) => {
  expect((await one({ id: "a", script })).error.message).toContain(message);
});

test("a line that is skipped keeps no address", async () => {
  const { leftOut } = await auditOf(lines([{ n: "Ann", r: ADDRESS }, FIRST]));
  expect(leftOut[0].first[0].text).toBe('{"n":"Ann",…}');
});
