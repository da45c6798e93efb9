import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readLines } from "../../../shared/formats/lines.ts";
import { readLogs } from "../../../shared/formats/log-file.ts";
import { formatTextLog } from "../../../shared/formats/text-export.ts";
import { readWalls } from "../../../shared/formats/wall-file.ts";
import { isWhole } from "../../../shared/game/duplicate.ts";
import { momentsOf } from "../../../shared/game/moments.ts";

async function all(reader, text) {
  const found = [];
  for await (const item of reader(readLines([Buffer.from(text)]))) found.push(item);
  return found;
}

const lines = gunzipSync(readFileSync("test/fixtures/games/judged.jsonl.gz")).toString().trim().split("\n");
const hands = (await all(readLogs, lines.join("\n"))).map(({ hand }) => hand);
const won = hands.findIndex(({ result, actions }) => result.win && actions.length < 70);
const withoutWall = (logs, indent) =>
  JSON.stringify(logs, (key, value) => (key === "initdata" ? undefined : value), indent);
const wonText = formatTextLog(hands[won], "won");

test("the sample has fouls, draws and the wins that depend on the wall", () => {
  const endings = hands.flatMap(
    ({ result: { win, foul } }) => win?.fan.map(({ id }) => id) ?? foul?.code ?? "drawn",
  );
  expect(endings).toEqual(
    expect.arrayContaining([
      "WA",
      "WH",
      "drawn",
      "robbing-the-kong",
      "out-with-replacement-tile",
      "last-tile-draw",
      "last-tile-claim",
    ]),
  );
});

test("exported text reads back to the same results, and shows the same table at the end", async () => {
  const again = await all(readLogs, hands.map((hand, index) => formatTextLog(hand, String(index))).join(""));
  expect(again.map(({ hand, difference }) => [hand.result, difference])).toEqual(
    hands.map(({ result }) => [result, undefined]),
  );
  expect(again.map(({ hand }) => momentsOf(hand).at(-1)?.state.seats)).toEqual(
    hands.map((hand) => momentsOf(hand).at(-1)?.state.seats),
  );
});

test("one match may be a bare array over many lines, with no wall", async () => {
  const [{ hand, difference }] = await all(readLogs, withoutWall(JSON.parse(lines[won]).logs, 1));
  expect([hand.result, difference, isWhole(hand.wall.tiles)]).toEqual([hands[won].result, undefined, false]);
});

test("a score or a request that is not the engine's is reported", async () => {
  const [{ difference }] = await all(readLogs, wonText.replace(/Score .*/, "Score 1 2 3 -6"));
  expect(difference.message).toMatch(/the log has .*scores 1 2 3 -6; the engine has/);
  const match = JSON.parse(lines[won]);
  match.logs[4].output.content[2] = "3 1 DRAW";
  const [found] = await all(readLogs, JSON.stringify(match));
  expect((found.difference ?? found.error).message).toContain("3 1 DRAW");
});

test("a log that is illegal or cut short is named by match and line, and the next is still read", async () => {
  const rows = wonText.split("\n");
  const illegal = rows.with(7, rows[7].replace("Player 0", "Player 2")).join("\n");
  const [first, second, third] = await all(readLogs, `${illegal}${wonText}${rows.slice(0, 12).join("\n")}`);
  expect(first.error.message).toMatch(/^match [0-9a-f]{24}, line 8: /);
  expect(second.hand.result).toEqual(hands[won].result);
  expect(third.error.message).toMatch(/^match [0-9a-f]{24}, line \d+: .*(cut short|ends)/);
  const json = await all(readLogs, [lines[0], lines[1].slice(0, 500), lines[2]].join("\n"));
  expect(json.map(({ error }) => error?.message)).toEqual([
    undefined,
    "match 2, line 2: The JSON is broken or cut short.",
    undefined,
  ]);
});

test("the audit is given every match, also one whose wall is partial or was seen before", async () => {
  const found = await all(readWalls, [lines[0], "# again", lines[1], lines[0]].join("\n"));
  expect(found.map(({ hand, text }) => hand?.wall.tiles ?? text)).toEqual([
    hands[0].wall.tiles,
    "# again",
    hands[1].wall.tiles,
    hands[0].wall.tiles,
  ]);
  const [{ kind, hand }, comment] = await all(readWalls, `${wonText.trim()}\n# the end`);
  expect([kind, isWhole(hand.wall.tiles), comment.text]).toEqual(["match", false, "# the end"]);
  const listed = await all(readWalls, `[${lines[0]},${lines[1]}]`);
  expect(listed.map(({ hand }) => hand.result)).toEqual([hands[0].result, hands[1].result]);
});

test.each([
  ["Match\n".repeat(1002), "Reading stops after 1,000 broken matches in a row."],
  ["{}\n".repeat(1002), "Reading stops after 1,000 broken matches in a row."],
  [
    `Match 1\n${`${"x".repeat(999)}\n`.repeat(202)}`,
    "By line 202, one match is longer than 200,000 characters.",
  ],
  [`[${"1.5,".repeat(2_000_000)}1]`, "The JSON at line 1 has more than 4,000,000 values"],
  [`[${"{},".repeat(700_000)}{}]`, "The JSON at line 1 has more than 4,000,000 values"],
  ['<mjloggm ver="2.3"><GO type="169"/></mjloggm>', "This is a Tenhou log"],
  [`hand,wall\n1,${"1m2p3s4z".repeat(34)}`, "This file lists walls"],
  [Buffer.from(wonText, "utf16le"), "save the file as UTF-8"],
])("a file that is no log is refused by its limit or its kind (%#)", async (text, message) => {
  await expect(all(readLogs, text)).rejects.toThrow(message);
});

test("exported text has just the draws that a log without its wall has, whenever a foul comes", async () => {
  for (const { logs } of lines.map((line) => JSON.parse(line))) {
    const [{ hand }] = await all(readLogs, withoutWall(logs));
    const draws = logs.filter(({ output }) => output?.display.action === "DRAW").length;
    expect(formatTextLog(hand, "").split(" Draw ").length - 1).toBe(draws);
  }
});
