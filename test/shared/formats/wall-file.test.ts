import { expect, test } from "vitest";
import { wallsCsv } from "../../../server/http/spreadsheets.ts";
import { readLines } from "../../../shared/formats/lines.ts";
import { readWalls } from "../../../shared/formats/wall-file.ts";
import { parseAnyTiles } from "../../../shared/formats/wall-text.ts";
import { formatTile, formatTiles, formatWall, parseTiles } from "../../../shared/tiles/notation.ts";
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

async function read(text, encoding = "utf8") {
  const walls = [];
  for await (const { tiles } of readWalls(readLines([Buffer.from(text, encoding)]))) walls.push(tiles);
  return walls;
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
])("%s gives the wall, in UTF-8 and UTF-16", async (_, text) => {
  expect(await read(text)).toEqual([TILES]);
  expect(await read(text.startsWith("\ufeff") ? text : `\ufeff${text}`, "utf16le")).toEqual([TILES]);
});

test("the dragons and suits of each notation are not mixed up", () => {
  for (const text of ["J1 J2 J3 B1 T1 F4", "🀄🀅🀆🀙🀐🀃"])
    expect(formatTiles(parseAnyTiles(text))).toBe("765z1p1s4z");
});

test.each([
  [`${WALL}\n\n${PLAIN.replace("4p", "3p")}`, "line 3: the wall has five 3p, three 4p."],
  [PLAIN.replace("7z", ""), "line 1: the wall has 135 tiles, not 136 or 144: three 7z."],
  [WALL.replace("1f", "2f"), "two 2f, no 1f"],
  [`123m456p\n${WALL}`, "line 1: the wall has 6 tiles"],
  [`${WALL.replace("7z", "8z")}\n${WALL}`, "line 1: Cannot read the tiles: there is no 8z"],
  [TILES.map(botzone).join(" ").replace("J1", "J4"), 'line 1: "J4" is not a tile'],
  [`${WALL}\nthe end`, "line 2"],
  [JSON.stringify(GAME).slice(0, 500), "broken or cut short"],
  ['{"name":"x"}', "not a Xipai game record"],
  [`hand,wall\n1,\n2,${WALL}`, "line 2"],
  [`6z3z6p1\n${WALL}`, "line 1"],
  ["just a title\n", "No wall was found"],
  ["", "No wall was found"],
])("a wrong file is named by line and cause (%#)", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("a name that looks like a formula stays text in the CSV", () => {
  expect(wallsCsv(GAME)).toContain(`,"'=1+1",`);
});
