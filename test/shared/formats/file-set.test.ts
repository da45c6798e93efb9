import { describe, expect, test } from "vitest";
import { checks } from "../../../client/i18n/zh/checks.ts";
import { wallsCsv } from "../../../server/http/spreadsheets.ts";
import { range } from "../../../shared/base/lists.ts";
import { describeHolding } from "../../../shared/formats/contents.ts";
import { formatPlace } from "../../../shared/formats/place.ts";
import { seatOf, totalScores } from "../../../shared/game/match.ts";
import { handFromRecord } from "../../../shared/game/recording.ts";
import { latinIn } from "../../support/chinese.ts";
import { auditOf, collect, filesOf, playOf } from "../../support/files.ts";
import { playedGame } from "../../support/record.ts";
import { tenhouLog } from "../../support/riichi.ts";
import { seededHand, stepOf } from "../../support/tziakcha.ts";

const GAME = playedGame({ shuffles: range(4).map(() => ({ mode: "rng" })) });
const STEP = stepOf(seededHand("set"));
const IDS = range(136).map((id) => (id * 37) % 136);

describe("a record of ours", () => {
  test("gives its hands with their actors, their place in the game, and its players", async () => {
    const matches = await playOf(JSON.stringify(GAME, null, 2));
    expect(matches.map(({ hand }) => hand)).toEqual(GAME.hands.map((hand) => handFromRecord(GAME, hand)));
    const { inGame, players, hand } = matches[3];
    expect([inGame.game, inGame.number, players, hand.actions[0].by]).toEqual([
      GAME.id,
      4,
      GAME.players,
      "bot",
    ]);
    expect(range(4).map((player) => inGame.scores[seatOf(player, 4)])).toEqual(
      totalScores(GAME.hands.slice(0, 3).map(({ result }) => result.payments)),
    );
  });

  test("is read from a list, and from a person's download", async () => {
    const download = `{"format":"xipai-person","games":[\n${JSON.stringify({ record: GAME })}\n]}\n`;
    for (const content of [[GAME], download]) {
      expect((await playOf(content)).map(({ inGame }) => inGame.number)).toEqual([1, 2, 3, 4]);
      expect((await auditOf(content)).series.walls).toBe(4);
    }
  });

  test("names a hand that is illegal, or whose result is not the engine's", async () => {
    const game = structuredClone(GAME);
    game.hands[1].actions.unshift("N pung");
    game.hands[2].result.payments[0]++;
    expect((await playOf(game)).map(({ error, difference }) => error?.message ?? difference?.reason)).toEqual(
      [undefined, "hand 2: North may not pung now.", "other-ending", undefined],
    );
  });
});

test("of several files, each says what it held or why not, and the rest go on", async () => {
  const contents = [
    GAME,
    "%PDF-1.7",
    `${JSON.stringify(STEP).slice(0, 900)}\n${JSON.stringify(STEP)}`,
    tenhouLog("set").text,
  ];
  const saidOf = ({ summaries }) =>
    summaries.map(({ holdings, problems }) =>
      [...holdings.map(describeHolding), ...problems.map(({ message }) => message)].join("|"),
    );
  const files = filesOf(...contents);
  expect((await collect(files.play())).filter(({ hand }) => hand)).toHaveLength(5);
  const alike = [
    "Xipai record, 4 hands",
    expect.stringMatching(/^This is a PDF/),
    expect.stringMatching(
      /^tziakcha record, 1 hand\|line 1: The JSON is broken or cut short, so this tziakcha record could not be read/,
    ),
  ];
  expect([files.failed, saidOf(files)]).toEqual([
    2,
    [...alike, expect.stringMatching(/^This is a Tenhou log/)],
  ]);
  const audit = await auditOf(...contents, GAME);
  expect(saidOf(audit)).toEqual([...alike, "Tenhou log, 3 walls", alike[0]]);
  expect([audit.series.walls, audit.luck.hands, formatPlace(audit.listed[7].where)]).toEqual([
    8,
    5,
    "4, hand 3",
  ]);
});

test.each([
  [wallsCsv(GAME), "This file lists walls", true],
  [`no,wall\n1,${IDS}`, "This file lists walls", true],
  [IDS, "This file lists walls", true],
  [{ walls: [{ wall: GAME.hands[0].wall.tiles }] }, "This file lists walls", true],
  ["place,name,points\n1,Ann,4", "a table (CSV) with neither"],
  ["\n", "The file is empty"],
  [Buffer.from("89504e470d0a1a0a", "hex"), "a picture"],
  ["SQLite format 3\0", "an SQLite database"],
  ["Rar!\x1a\x07", "an archive"],
  ["<!doctype html>\n<html lang=zh><meta charset=utf-8>", "a saved web page"],
  ['<html><body><pre>{"id":"a","belongs":"b","script":"eJyd"}</pre></body></html>', "a saved web page"],
  ['<?xml version="1.0"?>\n<svg></svg>', "XML, but not a Tenhou log"],
  [JSON.stringify({ name: "xipai", files: ["dist"] }, null, 2), "This JSON is no record"],
  [{ format: "xipai-receipt" }, "a player's receipt"],
  [{ rule: { aka: 1 }, log: [[[0, 0, 0]]] }, "the JSON of Tenhou's viewer"],
])(
  "a wrong file is named for what it is, with what is taken, in both languages (%#)",
  async (content, name, isAudited) => {
    const refusals = [await playOf(content).catch((error) => error)];
    expect(refusals[0].message).toContain("Hands are read from a Xipai game record, a tziakcha record");
    if (isAudited) expect((await auditOf(content)).walls).not.toHaveLength(0);
    else {
      refusals.push(await auditOf(content).catch((error) => error));
      expect(refusals[1].message).toContain("The audit takes 136 or 144 tiles");
    }
    for (const refusal of refusals) {
      expect(refusal.message).toContain(name);
      expect([checks.describe(refusal), latinIn(checks.describe(refusal))]).toEqual([
        expect.stringContaining("雀渣"),
        [],
      ]);
    }
  },
);

test("a link is told to be one, since nothing is fetched", async () => {
  await expect(playOf("https://example.org/record/?id=abcd\n")).rejects.toThrow("This is a link");
});

test("JSON may be nested 64 deep, not counting brackets in its text", async () => {
  const nested = (depth) => ({
    ...STEP,
    note: '\\"['.repeat(99),
    more: JSON.parse("[".repeat(depth) + "]".repeat(depth)),
  });
  expect((await playOf(nested(63)))[0].format).toBe("tziakcha");
  for (const read of [playOf, auditOf])
    await expect(read(nested(64))).rejects.toThrow("nested more than 64 deep");
});
