import { expect, test } from "vitest";
import { QuickRandom } from "../../../shared/audit/quick-random.ts";
import { hasSortedDeal } from "../../../shared/audit/sorted-deal.ts";
import { ascending, range } from "../../../shared/base/lists.ts";
import { FileAudit } from "../../../shared/formats/file-audit.ts";
import { readLines } from "../../../shared/formats/lines.ts";
import { formatPlace } from "../../../shared/formats/place.ts";
import { Shortlist } from "../../../shared/formats/shortlist.ts";
import { formatTextLog } from "../../../shared/formats/text-export.ts";
import { readWalls } from "../../../shared/formats/wall-file.ts";
import { foulResult } from "../../../shared/game/duplicate.ts";
import { auditGame } from "../../../shared/review/game-audit.ts";
import { formatWall } from "../../../shared/tiles/notation.ts";
import { sortedPiles } from "../../../shared/wall/piles.ts";
import { shuffleTiles } from "../../../shared/wall/shuffles.ts";
import { fairTiles, SAMPLE_BIASES } from "../../support/biases.ts";
import { betterDeal } from "../../support/luck.ts";
import { playedGame } from "../../support/record.ts";

async function audit(...lines) {
  const [file, shortlist] = [new FileAudit(), new Shortlist(4)];
  for await (const found of readWalls(readLines([Buffer.from(lines.join("\n"))])))
    for (const wall of file.add(found)) shortlist.add(wall);
  return { ...file.verdict(), listed: shortlist.walls.map(({ where }) => formatPlace(where)) };
}

const random = new QuickRandom("files");
const WALLS = range(40).map(() => fairTiles(random));
const sortedDeal = (tiles, sizes, order = ascending) => {
  const rest = [...tiles];
  return [...sizes.flatMap((size) => rest.splice(0, size).sort(order)), ...rest];
};

test("suspect and repeated walls are listed first, with their lines", async () => {
  const bad = SAMPLE_BIASES["hand-cut"](random).tiles;
  const { listed, leftOut } = await audit("Friday", ...[...WALLS, WALLS[3], bad].map(formatWall));
  expect(listed).toEqual(["line 42", "line 43", "line 2", "line 3"]);
  expect(leftOut).toEqual([{ why: "skipped", count: 1, first: [{ where: { line: 1 }, text: "Friday" }] }]);
});

test("dealt hands are known as sorted wherever the dealer's extra tile is, and in any order of suits", () => {
  const bambooFirst = (a, b) => ((a + 16) % 34) - ((b + 16) % 34);
  for (const sizes of [
    [13, 13, 13, 13],
    [14, 13, 13, 13],
    [13, 13, 13, 14],
  ])
    for (const order of [ascending, bambooFirst])
      expect(WALLS.every((tiles) => hasSortedDeal(sortedDeal(tiles, sizes, order)))).toBe(true);
});

test("a wall that is fair, unshuffled or barely shuffled is not taken for a sorted deal", () => {
  const barely = range(30, 1).map((cut) => [...shuffleTiles({ mode: "hand-cut", cut, passes: 1 }, random)]);
  expect([...WALLS, ...barely, [...sortedPiles()], [...sortedPiles().sort()]].filter(hasSortedDeal)).toEqual(
    [],
  );
});

test("a sorted deal gets no verdict, alone or among other walls", async () => {
  const sorted = formatWall(sortedDeal(WALLS[0], [13, 13, 13, 14]));
  await expect(audit(sorted)).rejects.toThrow("line 1: the first 53 tiles look like four sorted hands");
  expect(await audit(formatWall(WALLS[1]), sorted)).toMatchObject({
    series: { walls: 1, verdict: "consistent" },
    leftOut: [{ why: "sorted-deal", first: [{ where: { line: 2 } }] }],
  });
});

test("a log with no whole wall still names a favoured seat", async () => {
  const cutShort = (hand) => ({ ...hand, actions: [], result: foulResult(0, "WA", true) });
  const logs = range(200).map((match) => formatTextLog(cutShort(betterDeal(1)(random)), String(match)));
  const { series, luck, leftOut } = await audit(...logs);
  expect([series, leftOut.map(({ why, count }) => [why, count])]).toEqual([undefined, [["partial", 200]]]);
  expect(luck.players.map(({ verdict }) => verdict)).toEqual([
    "consistent",
    "suspect",
    "consistent",
    "consistent",
  ]);
});

test("a record in a file gets the audit that its page shows", async () => {
  const game = playedGame({ shuffles: range(4).map(() => ({ mode: "wash", strokes: 5 })) });
  const { series, luck } = auditGame(game);
  expect(await audit(JSON.stringify(game, null, 2))).toMatchObject({ series, luck, leftOut: undefined });
  expect(series.failed).toContain("memory");
});

test("a hand whose moves break the rules is named, and its wall still counts", async () => {
  const game = playedGame({ shuffles: range(4).map(() => ({ mode: "rng" })) });
  game.hands[1].actions.reverse();
  expect(await audit(JSON.stringify(game))).toMatchObject({
    series: { walls: 4 },
    luck: { hands: 3 },
    leftOut: [{ why: "unplayable", first: [{ where: { hand: 2 } }] }],
  });
  await expect(audit(JSON.stringify({ ...game, hands: [] }))).rejects.toThrow(
    "No hand of this game has ended",
  );
  game.hands[2].wall.tiles = "123m";
  await expect(audit(JSON.stringify(game))).rejects.toThrow(/^hand 3: .* 3 tiles/);
});

test("walls that a log shows only because nobody won are no series, unless it shows every wall so", async () => {
  const hands = range(4).map(() => betterDeal(1)(random));
  const logs = hands.map((hand, match) => formatTextLog(hand, String(match)));
  expect(await audit(...logs)).toMatchObject({ series: { walls: 4 }, leftOut: undefined });
  const stopped = formatTextLog(
    { ...betterDeal(1)(random), actions: [], result: foulResult(0, "WA", true) },
    "stopped",
  );
  const { series, listed, leftOut } = await audit(...logs, stopped);
  expect([series, listed.length, leftOut.map(({ why, count }) => `${count} ${why}`)]).toEqual([
    undefined,
    4,
    ["1 partial", "4 drawn-out"],
  ]);
});

test("a wall after one that was left out is not taken to follow the one before", async () => {
  const lines = [WALLS[0], sortedDeal(WALLS[1], [13, 13, 13, 14]), WALLS[2]].map(formatWall);
  expect((await audit(...lines)).series.untested).toContain("memory");
});
