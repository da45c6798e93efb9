import { expect, test } from "vitest";
import { wallsCsv } from "../../../server/http/spreadsheets.ts";
import { range } from "../../../shared/base/lists.ts";
import { readLines } from "../../../shared/formats/lines.ts";
import { readWalls } from "../../../shared/formats/wall-file.ts";
import { parseAnyTiles } from "../../../shared/formats/wall-text.ts";
import { formatTile, formatTiles, formatWall, parseTiles } from "../../../shared/tiles/notation.ts";
import { copiesIn } from "../../../shared/tiles/tile.ts";
import { playedGame } from "../../support/record.ts";

const GAME = playedGame({ names: ["=1+1", '1m,"2m"', "wall;", "东"] });
const TILES = parseTiles(GAME.hands[0].wall.tiles);
const WALL = formatWall(TILES);
const PLAIN = formatWall(TILES.filter((tile) => tile < 34));
const botzone = (tile) =>
  tile < 27
    ? "WBT"[Math.floor(tile / 9)] + ((tile % 9) + 1)
    : (["F1", "F2", "F3", "F4", "J3", "J2", "J1"][tile - 27] ?? `H${tile - 33}`);
const UNICODE = [..."🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄🀢🀣🀤🀥🀦🀧🀨🀩"];

const IDS = TILES.map((tile, place) =>
  tile < 34 ? tile * 4 + copiesIn(TILES.slice(0, place), tile) : tile + 102,
);
const chinese = (ranks, suits, others) =>
  TILES.map((tile) => (tile < 27 ? ranks[tile % 9] + suits[Math.floor(tile / 9)] : others[tile - 27]));
const NAMES = chinese("一二三四五六七八九", "万筒条", "东南西北白发中梅兰竹菊春夏秋冬");
const CODES = TILES.map(formatTile);
const numbered = (prefix, start) => TILES.map((_, place) => `${prefix}${place + start}`);
/** 日期,桌,牌墙 and 一万 in GBK. */
const [GBK_HEADER, GBK_TILE] = ["c8d5c6da2cd7c02cc5c6c7bd", "d2bbcdf2"].map((hex) =>
  Buffer.from(hex, "hex").toString("latin1"),
);

async function all(text, encoding = "utf8") {
  const found = [];
  for await (const item of readWalls(readLines([Buffer.from(text, encoding)]))) found.push(item);
  return found;
}

async function read(text, encoding) {
  return (await all(text, encoding)).flatMap(
    ({ tiles, record }) => record?.hands.map(({ wall }) => parseTiles(wall.tiles)) ?? (tiles ? [tiles] : []),
  );
}

test.each([
  ["long mpsz", WALL],
  ["short mpsz in capitals", formatTiles(TILES).toUpperCase()],
  ["commas", TILES.map(formatTile).join(", ")],
  ["quoted cells and semicolons", TILES.map((tile) => `"${formatTile(tile)}"`).join(";")],
  ["Botzone codes and tabs", TILES.map(botzone).join("\t")],
  ["Botzone codes run together in lower case", TILES.map(botzone).join("").toLowerCase()],
  ["Unicode tiles as emoji", TILES.map((tile) => `${UNICODE[tile]}\ufe0f`).join("")],
  ["a title, blank lines and CRLF", `\ufeffClub night 2026-03-01, table 2\r\n\r\n${WALL}\r\n,,\r\n`],
  [
    "a header that numbers the columns",
    `${TILES.map((_, place) => `tile${place + 1}`)}\n${TILES.map(formatTile)}`,
  ],
  ["a comment, and a row that only looks like one", `# export\ntrial,wall\n#N/A,${WALL}`],
  ["a seed in a comment", `# seed ${GAME.hands[0].wall.seed}\n${WALL}`],
  ["a row that starts 1,2", `game,hand,wall\n1,2,${WALL}`],
  ["a JSON line", JSON.stringify({ wall: WALL })],
  ["a record", JSON.stringify(GAME)],
  ["an indented record", JSON.stringify(GAME, null, 2)],
  ["our CSV", wallsCsv(GAME)],
  ...[..."-/._·、，→|"].map((mark) => [`tiles parted by ${mark}`, CODES.join(mark)]),
  ["red fives", WALL.replace("5m", "0m").replace("5p", "0p").replace("5s", "0s")],
  ["Chinese names run together", NAMES.join("")],
  [
    "traditional names with digits",
    chinese("123456789", "萬餅索", [
      "東風",
      "南風",
      "西",
      "北",
      "白板",
      "發財",
      "紅中",
      ..."梅蘭竹菊春夏秋冬",
    ]).join(" "),
  ],
  ["mpsz with Chinese honours", TILES.map((tile, place) => (tile < 27 ? CODES : NAMES)[place]).join(" ")],
  ["ids", IDS.join(" ")],
  ["ids with a decimal point", `1.0,${IDS.map((id) => id.toFixed(1))}`],
  ["ids parted by points", IDS.join(".")],
  ["a JSON list of ids", JSON.stringify(IDS)],
  ["an indented list of lists", JSON.stringify([IDS], null, 1)],
  ["a JSON list of walls as text", JSON.stringify({ walls: [WALL] })],
  ["ids in a JSON line", JSON.stringify({ wall: IDS })],
  ["names in a JSON field of any name", JSON.stringify({ id: "a", paishan: CODES })],
  ["a label", `Wall 1: ${CODES.join(" ")} (table 2)`],
  ["an empty first cell", `,Wall\n,${WALL}`],
  ["an empty first cell and tabs", `Note\tWall\tHand\n\t${WALL}\t123m456p`],
  ["#,Wall", `#,Wall\n#1,${WALL}`],
  ["Date,Table,Tiles", `Date,Table,Tiles\n2026-03-01,T1,"${CODES.join(",")}"`],
  ["日期,桌,牌墙", `日期,桌,牌墙\n2026年3月1日,东,${NAMES.join(" ")}`],
  ["a header that starts with winds", `东,南,西,北,记录\n甲,乙,丙,丁,${WALL}`],
  ["no header", `2026-03-01;3,5;${IDS.join(",")};Ann`],
  ["line breaks in the wall's cell", `Table,Order\r\n1,"${CODES.join("\n")}"\r\n`],
  ["line breaks in other cells", `"Day,\nnight",Order,Note\n"a ""b""\n\n# c",${WALL},"1m 2m\nthen"`],
  ["a totals row", `#,Wall,Score\n1,${WALL},8\nTotal,1,8\n,,8`],
  ["a totals row under ids", `1,${IDS}\n合计,${IDS}`.replace(/\d+$/, "999")],
  ["sep=;", `sep=;\nTable;Wall\n1;${WALL}`],
  ["a tile to a cell between labels", `2026-03-01,东,${CODES},good game,7`],
  ["a tile to a cell under one name", `Table,Wall\nT1,${TILES.map(botzone)}`],
  ["a pile to a cell", `1,${WALL.match(/.{72}/g)},Ann`],
  ["an id to a cell after a row number", `7\t${IDS.join("\t")}`],
  ["an id to a cell under numbers", `#,${numbered("", 1)},Score\n7,${IDS},8`],
  ["an id to a cell under numbers from 0", `,${numbered("", 0)}\n0,${IDS}`],
  ["a tile to a cell under numbers from 0", `${numbered("", 0)}\n${CODES}`],
  ["a header that looks like Botzone codes", `${numbered("T", 1)}\n${CODES}`],
  [
    "a header that numbers each side",
    `${[..."ESWN"].map((side) => numbered(side, 1).slice(0, 36))}\n${CODES}`,
  ],
  ["a second column of walls, when one is named", `before,wall\n${PLAIN},${WALL}`],
])("%s gives the wall, in UTF-8 and UTF-16", async (_, text) => {
  expect(await read(text)).toEqual([TILES]);
  expect(await read(text.startsWith("\ufeff") ? text : `\ufeff${text}`, "utf16le")).toEqual([TILES]);
});

test("the dragons and suits of each notation are not mixed up", () => {
  for (const text of ["J1 J2 J3 B1 T1 F4", "🀄🀅🀆🀙🀐🀃", "中發白一筒幺鸡北"])
    expect(formatTiles(parseAnyTiles(text))).toBe("765z1p1s4z");
});

test.each([
  [`${WALL}\n\n${PLAIN.replace("4p", "3p")}`, "line 3: the wall has five 3p, three 4p."],
  [PLAIN.replace("7z", ""), "line 1: the wall has 135 tiles, not 136 or 144: three 7z."],
  [WALL.replace("1f", "2f"), "two 2f, no 1f"],
  [`123m456p\n${WALL}`, "line 1: the wall has 6 tiles"],
  [`${WALL.replace("7z", "8z")}\n${WALL}`, "line 1: Cannot read the tiles: there is no 8z"],
  [TILES.map(botzone).join(" ").replace("J1", "J4"), 'line 1: "J4" is not a tile'],
  [JSON.stringify({ wall: WALL }).slice(0, 200), "broken or cut short"],
  ['{"name":"x"}', "No wall was found"],
  [`{"wall":"${WALL}"}\n{"wall":[1,2`, "line 2: the JSON is broken"],
  [JSON.stringify({ wall: IDS.with(IDS.indexOf(1), -1) }), '"?" is not a tile id'],
  [`{"format":"xipai-game","version":${"[".repeat(9000)}${"]".repeat(9000)}}`, "nested more than 64 deep"],
  [`${IDS.with(IDS.indexOf(7), 8)}\n${WALL}`, "line 1: id 8 comes twice among 144 numbers"],
  [`${IDS}\n5,${IDS}`, "line 2: id 5 comes twice among 145 numbers"],
  [`${WALL} 1m`, "line 1: the wall has 145 tiles, not 136 or 144: five 1m."],
  [`${NAMES.join("-").replace("中", "申")}\n${WALL}`, 'line 1: "申" is not a tile'],
  [`Title\n${TILES.map((tile) => `kind${tile}`).join(" ")}\n${WALL}`, "line 2: "],
  [
    `Day,Order\n"a\nb",${WALL}\n2026-03-01,${PLAIN.replace("4p", "3p")},Ann`,
    "line 4: the wall has five 3p, three 4p.",
  ],
  [`Wall,${CODES.slice(1)}\n${WALL}`, "line 1: the wall has 143 tiles"],
  [`1,${WALL}\n2,123m456p`, "line 2: "],
  [`before,wall\n${WALL},${PLAIN.replace("7z", "")}`, "line 2: the wall has 135 tiles"],
  [`${numbered("t", 1).reverse()}\n${CODES}`, "line 1: the header's tile columns must count up"],
  [`一万 二万 三万\n${WALL}`, "line 1: the wall has 3 tiles"],
  [`${WALL},${PLAIN}`, "line 1: the row has two walls"],
  [`${WALL}\n# ${WALL}`, "line 2: this comment holds a wall"],
  [`"Club night\n${WALL}`, "line 1: a quote opens a cell"],
  ["1m".repeat(30_000), "line 1: no wall or row is longer than 50,000 characters."],
  ["x\n".repeat(10_001), "By line 10001, no wall was found in 10,000 lines in a row."],
  [`6z3z6p1\n${WALL}`, "line 1"],
  ["just a title\n", "No wall was found"],
  ["", "No wall was found"],
])("a wrong file is named by line and cause (%#)", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("Chinese ranks may share a suit, and a red five is a five", () => {
  expect(formatTiles(parseAnyTiles("一二三万 406筒 赤五索 406s"))).toBe("123m456p5456s");
});

test("ids in order are a header above rows of cells, and otherwise an unshuffled wall", async () => {
  const sorted = range(136).map((id) => id >> 2);
  expect(await all(`${range(144)}\n${IDS}`)).toMatchObject([{ kind: "skipped" }, { tiles: TILES }]);
  expect(await read(`${range(136).join(" ")}\n${IDS.join(" ")}`)).toEqual([sorted, TILES]);
  expect(await read(`${range(136)}`)).toEqual([sorted]);
});

test("every line that is skipped is reported in its place, and blank ones are not", async () => {
  const title = "Club night ".repeat(9);
  expect(await all(`${title}\n\n#,Wall\n1,${WALL}\n,,\n# late\n2,\n{"by":"Ann"}\nTotal,1`)).toEqual([
    { kind: "skipped", where: { line: 1 }, text: title.slice(0, 60) },
    { kind: "skipped", where: { line: 3 }, text: "#,Wall" },
    { kind: "wall", where: { line: 4 }, tiles: TILES },
    { kind: "skipped", where: { line: 6 }, text: "# late" },
    { kind: "skipped", where: { line: 7 }, text: "2," },
    { kind: "skipped", where: { line: 8 }, text: '{"by":"Ann"}' },
    { kind: "skipped", where: { line: 9 }, text: "Total,1" },
  ]);
});

test.each([
  [JSON.stringify({ wall: WALL, dice: [3, 4, 1, 6] }), [3, 4, 1, 6]],
  [`Note\tDice\tOrder\n\t3 4 1 6\t${WALL}`, [3, 4, 1, 6]],
  [`wall,dice\n${WALL},"3,4,1,6"`, [3, 4, 1, 6]],
  [`dice1,dice2,dice3,dice4,wall\n3,4,1,6,${IDS}`, [3, 4, 1, 6]],
  [`wall,dice1,dice2,dice3,dice4\n${WALL},3.0,4.0,1.0,6.0`, [3, 4, 1, 6]],
  [`wall,dice\n${WALL},3416`, [3, 4, 1, 6]],
  [`wall,dice\n${WALL},3 4`, undefined],
  [`wall,dice1,dice2\n${WALL},11,12`, undefined],
  [JSON.stringify({ wall: WALL, dice: [3, 4, 1, 7] }), undefined],
])("dice come with their wall when there are four from 1 to 6 (%#)", async (text, dice) => {
  const wall = (await all(text)).at(-1);
  expect([wall.tiles, wall.dice, wall.badDice]).toEqual([TILES, dice, dice ? undefined : true]);
});

test.each([
  [`previous,wall\n${PLAIN},`, "line 2: the wall's cell is empty"],
  [`previous,wall\n${PLAIN},${WALL.slice(0, 120)}`, "line 2: the wall has 60 tiles"],
  [`id,wall\n1,${WALL}\n2,3p4m`, "line 3: the wall has 2 tiles"],
])("no other cell stands in for a named one that is empty or cut off (%#)", async (text, cause) => {
  await expect(all(text)).rejects.toThrow(cause);
});

test.each([`Wall,Order\n1,${WALL}`, `seed ${"0123456789abcdef".repeat(8)}\n${WALL}`])(
  "a wall's number and a seed are no walls (%#)",
  async (text) => {
    expect(await read(text)).toEqual([TILES]);
  },
);

test("a record is given whole, even with no hands", async () => {
  const record = { ...GAME, hands: [] };
  expect(await all(JSON.stringify(record))).toEqual([{ kind: "game", where: {}, record }]);
});

test("a header in another encoding is only a header, and a wall in one is told to be saved as UTF-8", async () => {
  expect(await read(`${GBK_HEADER}\n2026-03-01,1,${WALL}`, "latin1")).toEqual([TILES]);
  expect(await read(`${Array(20).fill(GBK_HEADER)}\n${WALL}`, "latin1")).toEqual([TILES]);
  const advice = "the wall cannot be read. The likely cause is the encoding";
  await expect(read(`${GBK_HEADER}\n1,1,${GBK_TILE.repeat(136)}\n${WALL}`, "latin1")).rejects.toThrow(
    `line 2: ${advice}`,
  );
  await expect(read(`${WALL}\n`, "utf16le")).rejects.toThrow(`line 1: ${advice}`);
});

test("a name that looks like a formula stays text in the CSV", () => {
  expect(wallsCsv(GAME)).toContain(`,"'=1+1",`);
});
