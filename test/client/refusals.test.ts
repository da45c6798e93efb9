// Real refusals, as a page would word them.

import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { checks as english } from "../../client/i18n/en/checks.ts";
import { errors as englishErrors } from "../../client/i18n/en/errors.ts";
import { checks } from "../../client/i18n/zh/checks.ts";
import { errors } from "../../client/i18n/zh/errors.ts";
import { plainRefusal, XipaiError } from "../../shared/base/errors.ts";
import { ascending } from "../../shared/base/lists.ts";
import { FileAudit } from "../../shared/formats/file-audit.ts";
import { readLines } from "../../shared/formats/lines.ts";
import { readLogs } from "../../shared/formats/log-file.ts";
import { readRecordText } from "../../shared/formats/own-file.ts";
import { recordFromText } from "../../shared/formats/record-file.ts";
import { refusalAt } from "../../shared/formats/refusals.ts";
import { formatTextLog } from "../../shared/formats/text-export.ts";
import { readWalls } from "../../shared/formats/wall-file.ts";
import { replayStates, termsOf } from "../../shared/game/recording.ts";
import { viewOf } from "../../shared/game/view.ts";
import { checkWitness } from "../../shared/proof/check-witness.ts";
import { describeResult } from "../../shared/proof/result-text.ts";
import { verifyGame } from "../../shared/proof/verify.ts";
import { observe } from "../../shared/proof/witness.ts";
import { handFromText } from "../../shared/scoring/hand-input.ts";
import { formatWall, parseTiles } from "../../shared/tiles/notation.ts";
import { isFlower } from "../../shared/tiles/tile.ts";
import { sortedPiles } from "../../shared/wall/piles.ts";
import { latinIn } from "../support/chinese.ts";
import { Guest, seatTable } from "../support/guest.ts";
import { hexOf, playedGame, playedHand } from "../support/record.ts";
import { NO_RATE_LIMITS, testServer } from "../support/server.ts";

function expectChinese(text, expected) {
  expect(text).toMatch(expected);
  expect(latinIn(text), text).toEqual([]);
}

/** As it comes from a worker. */
async function refusalOf(work) {
  const error = await (async () => work())().then(
    () => expect.fail("It was not refused"),
    (error) => error,
  );
  expect(error).toBeInstanceOf(XipaiError);
  return structuredClone(plainRefusal(error));
}

const linesOf = (content) => readLines([Buffer.from(content)]);
const GAME = playedGame();

describe("a hand", () => {
  test.each([
    ["123x", {}, "“x”不是花色字母"],
    ["m", {}, "“m”前面缺少数字"],
    ["8z", {}, "没有“8z”这张牌"],
    ["123", {}, "“123”后面缺少花色字母"],
    ["1m+23m", {}, "却写了 2 张"],
    ["[123m 1z", {}, "括号"],
    ["[135p] 1z", {}, "一饼、三饼、五饼不能组成顺子、刻子或杠"],
    ["(555p) 1z", {}, "不能组成暗杠"],
    ["123m", {}, "共有 3 张"],
    ["123m ee", {}, "应当大写"],
    ["123m猫", {}, "“猫”不是牌"],
    ["[123m,4]", {}, "不能写 4"],
    ["123m|东", {}, "不是和牌情况"],
    ["123m|EE0000|x", {}, "不是花牌"],
    ["123m|SS0000", { seat: "east" }, "门风"],
    ["55555p 123456789m", {}, "五饼有 5 张"],
    ["123456789m 123s 55p", { lastOfKind: true }, "还有一张五饼"],
    ["123456789m 123s 55p", { kongWin: true }, "四张五饼"],
    ["123456789m 123s 55p", { kongWin: true, selfDrawn: true }, "没有杠"],
    ["123456789m 123s 55p", { flowers: 9 }, "花牌不能大于 8"],
  ])("%s %j", async (text, circumstances, expected) => {
    expectChinese(checks.describe(await refusalOf(() => handFromText(text, circumstances))), expected);
  });

  test("keeps its notation for programs, and has tile names on an English page", async () => {
    const refusal = await refusalOf(() => handFromText("55555p 123456789m"));
    expect(refusal).toEqual({
      code: "impossible-hand",
      message: "That hand is impossible: it has 5 copies of 5p and only four exist.",
      reason: "too-many-copies",
      values: { tile: 13, count: 5, withSeen: false },
    });
    expect(english.describe(refusal)).toContain("5 copies of 5 Dots");
  });
});

describe("a file of walls", () => {
  const wall = formatWall([...sortedPiles()]);
  const ids = Array.from({ length: 136 }, (_, id) => (id * 7) % 136);
  const fair = parseTiles(GAME.hands[0].wall.tiles).filter((tile) => !isFlower(tile));
  const hands = [0, 14, 27, 40].flatMap((from, seat) => fair.slice(from, 14 + 13 * seat).sort(ascending));
  const sorted = formatWall([...hands, ...fair.slice(53)]);
  async function audit(content) {
    const file = new FileAudit();
    for await (const found of readWalls(linesOf(content))) {
      if (found.error) throw found.error;
      file.add(found);
    }
    return file.verdict();
  }

  test.each([
    [`${wall}\n${wall.replace("6p", "5p")}`, "第 2 行：牌墙里有些牌的张数不对：五饼有 5 张，六饼有 3 张。"],
    [wall.slice(0, 180), /牌墙有 90 张.*另有 \d+ 种/],
    [wall.replace("6p", "9z"), "第 1 行：没有“9z”这张牌"],
    [ids.with(3, 7).join(" "), "编号 7 出现了两次"],
    [ids.with(3, 200).join(" "), "“200”不是牌的编号"],
    [`${wall},${wall}`, "两副牌墙"],
    [`# ${wall}`, "注释"],
    [`"${wall}`, "引号"],
    [JSON.stringify([wall, wall.slice(2)]), "第 1 行，第 2 项：牌墙有 135 张"],
    ['{"wall": [1.5]}', "JSON 里的牌墙"],
    ['{"wall": "1m', "JSON 已损坏"],
    [sorted, "第 1 行：前 53 张"],
    ["Friday", "没有找到牌墙"],
    [Buffer.from([0xc5, 0xc6, 0xc7, 0xbd]), /没有找到牌墙.*编码/],
    ["x".repeat(60_000), "第 1 行超过了 50,000 个字符"],
    ["PK\x03\x04", "另存为 CSV"],
    [gzipSync(wall).subarray(0, 30), "不完整或已损坏"],
    ['<mjloggm ver="2.3"/>', "天凤牌谱没有种子"],
    [JSON.stringify({ ...GAME, hands: [] }), "还没有打完任何一盘"],
    [JSON.stringify(GAME).replace('"tiles":"', '"tiles":"1m'), "第 1 盘：牌墙有 145 张"],
  ])("%# is refused", async (content, expected) => {
    expectChinese(checks.describe(await refusalOf(() => audit(content))), expected);
  });
});

describe("a log", async () => {
  const lines = gunzipSync(readFileSync("test/fixtures/games/judged.jsonl.gz")).toString().split("\n");
  const json = lines.find((line) => line.includes('"HU"'));
  const text = formatTextLog((await readLogs(linesOf(json)).next()).value.hand, "a");
  const changed = (change) => {
    const match = JSON.parse(json);
    change(match.logs, match);
    return JSON.stringify(match);
  };
  async function open(content) {
    for await (const { error, where, difference } of readLogs(linesOf(content)))
      if (error || difference) throw error ?? refusalAt("bad-record", where, difference);
  }

  test.each([
    [text.replace(/Wind \d/, "Wind 7"), "第 2 行：“7”不是座位或圈风"],
    [text.replace(/Wind \d/, "Hello"), "“Hello”不符合"],
    [text.replace(/Wind \d\s+/, ""), "缺少记录圈风"],
    [text.replace(/Score .*/, ""), "缺少记录得分"],
    [text.replace(/Score .*/, "Score 1 2 3 -6"), /牌谱记为：.*1、2、3、-6。按规则应为/],
    [text.replace(/Deal( \w\d){5}/, "Deal B5 B5 B5 B5 B5"), "第 3 行：这已经是第五张五饼"],
    [text.replace(/Play \w\d/, "Play"), "这一行缺少"],
    [text.replace(/Player 0 Play/, "Player 2 Play"), "不合规则"],
    [json.slice(0, 500), "第 1 场，第 1 行：JSON 已损坏"],
    [changed((logs) => logs.splice(9)), "第 4 回合后中断"],
    [changed((logs) => logs.splice(9, logs.length - 11)), "按规则应为：犯规（错和）"],
    [
      changed((logs) => Object.assign(logs[4].output.content, { 2: "3 1 DRAW" })),
      "第 3 回合，2 号玩家收到的是“3 1 DRAW”",
    ],
    [changed((logs) => Object.assign(logs[3], { 1: { verdict: "TLE" } })), /第 2 回合就结束了.*犯规（超时）/],
    ["{}", "不是 Xipai 认识的任何一种牌谱"],
    [GAME.hands[0].wall.tiles, "列出的是牌墙"],
    ["Friday", "没有找到对局"],
  ])("%# is refused", async (content, expected) => {
    expectChinese(checks.describe(await refusalOf(() => open(content))), expected);
  });
});

describe("a record", () => {
  const changed = (change) => {
    const game = structuredClone(GAME);
    change(game.hands[0], game);
    return game;
  };
  const detailsOf = (findings, words = checks) =>
    findings.map((finding) => words.detail({ ...finding, message: finding.detail })).join("");

  test.each([
    [(_, game) => delete game.format, "这不是 Xipai 牌谱"],
    [(_, game) => game.version++, "更新版本"],
    [({ wall }) => delete wall.seed, "缺少「第 1 盘 › 牌墙 › 种子」"],
    [({ wall }) => Object.assign(wall, { seed: "xyz" }), "种子」格式不对"],
    [({ wall }) => wall.dice.pop(), "骰子」应当正好有 4 项"],
    [({ wall }) => wall.dice.fill(7), "骰子 › 第 1 项」不能大于 6"],
    [(hand) => Object.assign(hand, { actions: 3 }), "第 1 盘的行牌记录应当是列表"],
    [(_, { rules }) => rules.hands++, "盘数只能是 1、4、8、16"],
  ])("%# cannot be read", async (change, expected) => {
    expectChinese(
      checks.describe(
        await refusalOf(() => readRecordText(linesOf(JSON.stringify(changed(change)))).then(recordFromText)),
      ),
      expected,
    );
  });

  test.each([
    [({ wall }) => Object.assign(wall, { seed: hexOf("other") }), /不是当初承诺.*第 \d+ 张起.*推算结果/],
    [({ wall }) => delete wall.contributions[1].value, "南家承诺了随机值"],
    [
      ({ wall }) => Object.assign(wall, { board: { event: "0".repeat(32), number: 1, values: [] } }),
      "不是复式规则",
    ],
    [({ actions }) => actions.unshift("N discard 5p"), "第 1 步：北家此时不能打出五饼。"],
    [({ actions }) => actions.unshift("N sings"), "第 1 步：“N sings”"],
    [({ actions }) => actions.pop(), "中断"],
    [({ result }) => result.win.total++, /记录为：.家.*番.*按行牌应为/],
    [(_, game) => game.hands.pop(), "规定 1 盘，牌谱里却有 0 盘"],
  ])("%# fails its check", (change, expected) => {
    expectChinese(detailsOf(verifyGame(changed(change))), expected);
  });

  const [honest] = GAME.hands;
  const shown = { terms: termsOf(GAME, 1, honest.wall.shuffle), seat: 0, commitment: honest.wall.commitment };
  const watch = (hand) =>
    replayStates(GAME.rules, hand).reduce(
      (seen, state) => observe(seen, { ...shown, view: viewOf(state, 0) }),
      undefined,
    );

  test("that is not what the browser saw names the tiles in both languages", () => {
    const findings = checkWitness(GAME, watch(playedHand(GAME, 1, { seed: hexOf("other") })));
    expectChinese(detailsOf(findings), /玩家手里是.[万饼条]、.*牌桌上显示的是/);
    expect(detailsOf(findings, english)).toMatch(/the player held \d (Characters|Dots|Bamboo), /);
    expect(detailsOf(findings, english)).not.toMatch(/\d[mpszf]\b/);
  });

  test("is still held against a result that an earlier release stored as text", () => {
    const check = (result) =>
      checkWitness(GAME, { ...watch(honest), result }).filter(({ check }) => check === "score");
    expect(check(describeResult(honest.result))).toEqual([]);
    expectChinese(detailsOf(check("a drawn hand, payments 0 0 0 0")), "显示的结果与牌谱不同");
  });
});

describe("a server", () => {
  let server;
  beforeAll(async () => {
    server = await testServer({
      limits: { ...NO_RATE_LIMITS, nameLength: 10, passes: 100, eventPlayers: 4 },
    });
  });
  afterAll(() => server.close());
  const answer = async (path, body) => (body ? (await server.post(path, body)).json() : server.get(path));
  const room = (settings) => ({ name: "Ann", settings });
  const { describe } = errors.errors;

  test.each([
    ["/api/rooms", {}, "请填写名字。"],
    ["/api/rooms", { name: " " }, "请填写名字。"],
    ["/api/rooms", { name: "a".repeat(200) }, /名字最多 \d+ 个字/],
    ["/api/rooms", { name: "a".repeat(11) }, "名字最多 10 个字"],
    ["/api/rooms", { name: "a\u0007" }, "名字不能含有控制字符"],
    ["/api/rooms", { name: "a".repeat(1e6) }, "太大"],
    ["/api/rooms", room({ hands: 3 }), "盘数只能是 1、4、8、16"],
    ["/api/rooms", room({ clock: "slow" }), "计时不在可选的范围内"],
    ["/api/rooms", room({ jokers: true }), "无法识别的项目：“jokers”"],
    ["/api/rooms", room({ shuffle: { mode: "riffle" } }), "洗牌的方式无法识别"],
    ["/api/rooms", room({ shuffle: { mode: "hand-cut", cut: 35 } }), "洗牌的切牌张数不能大于 34"],
    ["/api/rooms", room({ shuffle: { mode: "wash", strokes: 1.5 } }), "搓牌次数应当是整数"],
    ["/api/rooms", room({ shuffle: { mode: "hand-cut", passes: 101 } }), "最多 100 遍"],
    ["/api/rooms", room({ duplicate: true, flowers: true }), "复式规则不用花牌"],
    ["/api/rooms", room({ duplicate: true, shuffle: { mode: "wash" } }), "从上一盘打完的牌洗起"],
    ["/api/rooms", room({ duplicate: true, shuffle: { mode: "hand-cut" } }), /发财、红中始终不动.*31 张/],
    ["/api/events", { title: "" }, "请填写比赛名称"],
    ["/api/events", { title: "Cup", rounds: 0 }, "轮数不能小于 1"],
    ["/api/events/nothing", undefined, "找不到这场比赛"],
    ["/api/games/nothing", undefined, "找不到这局对局"],
    ["/api/games/%E0", undefined, "格式有误"],
    ["/api/games?from=today", undefined, "起始日期格式不对"],
    ["/api/games?shuffle=riffle", undefined, "没有这种洗牌设置"],
    ["/api/games?limit=99999", undefined, /每页最多 \d+ 行/],
    ["/api/tournaments/nothing", undefined, "找不到这场锦标赛"],
    ["/api/nothing", undefined, "没有这个接口"],
  ])("%s %# is refused", async (path, body, expected) => {
    expectChinese(describe(await answer(path, body)), expected);
  });

  test("names tiles to an English page, and keeps the notation in the message", async () => {
    const refusal = await answer("/api/rooms", room({ duplicate: true, shuffle: { mode: "hand-cut" } }));
    expect(refusal.message).toMatch(/^settings.shuffle: this cut never moves \d+s1234567z,/);
    expect(englishErrors.errors.describe(refusal)).toContain("Green Dragon, Red Dragon, so under");
  });

  test("refuses at an event in Chinese", async () => {
    const { eventId, token } = await answer("/api/events", { title: "Cup", rounds: 1 });
    const refused = async (path, body) => describe(await answer(`/api/events/${eventId}/${path}`, body));
    const enter = (name) => refused("enter", { name });
    expectChinese(await refused("rounds", { token, round: 1 }), "还没有人报名");
    await enter("Ann");
    expectChinese(await enter("ann"), "已经有人用了这个名字");
    for (const name of ["Bo", "Cy", "Di"]) await enter(name);
    expectChinese(await enter("Ed"), "最多 4 人");
    expectChinese(await refused("rounds", { token: "other", round: 1 }), "只有主办人");
    expectChinese(await refused("rounds", { token, round: 2 }), "下一轮是第 1 轮");
    await refused("rounds", { token, round: 1 });
    expectChinese(await refused("rounds", { token, round: 2 }), "还有牌桌没打完");
    expectChinese(await enter("Ed"), "不能再报名");
  });

  test("refuses at a table in Chinese", async () => {
    const { roomId, guests } = await seatTable(server, { people: 2, settings: { clock: "relaxed" } });
    const [east, south] = guests;
    const spectator = await Guest.join(server.url, roomId);
    const prompt = east.prompt.id;
    for (const [guest, type, payload, expected] of [
      [east, "dance", {}, "无法识别"],
      [east, "move", { prompt, move: { type: "concealed-kong", tile: 13 } }, "东家此时不能暗杠五饼"],
      [east, "continue", { prompt }, "等的不是这个操作"],
      [east, "continue", { prompt: prompt + 1 }, "已经继续"],
      [east, "start", {}, "对局已经开始"],
      [east, "sit", { name: "Twice" }, "已经有座位"],
      [south, "set-hints", { hints: false }, "只有房主"],
      [spectator, "start", {}, "入座后"],
      [spectator, "sit", { name: "Late" }, "两盘之间"],
    ]) {
      await guest.send(type, payload);
      expectChinese(describe(guest.errors.pop()), expected);
    }
  });

  test("refuses a join with its reason, to a client that asks", async () => {
    const { roomId } = await server.createRoom();
    const messageFor = (options) =>
      Guest.join(server.url, roomId, "other", options).catch(({ message }) => message);
    expectChinese(describe(JSON.parse(await messageFor({ jsonRefusals: true }))), "座位已失效");
    expect(await messageFor({})).toBe("bad-token: That token holds no seat in this room.");
    expectChinese(describe(await answer("/matchmake/joinById/nothing", {})), "找不到这个房间");
  });
});

test("a reason from a newer server is worded by its code", () => {
  const unknown = { code: "limit", message: "Too many dragons.", reason: "dragons", values: { limit: 3 } };
  const within = { ...unknown, reason: "in-field", values: { field: ["name"], cause: unknown } };
  for (const refusal of [
    unknown,
    within,
    { ...unknown, reason: "constructor" },
    new XipaiError("limit", "Plain."),
  ])
    expect(errors.errors.describe(refusal)).toBe("超出了服务器的限制，请稍后再试。");
  expect(errors.errors.describe({ ...unknown, code: "dragons" })).toBe("操作没有成功。");
  expect(englishErrors.errors.describe(unknown)).toBe("Too many dragons.");
});
