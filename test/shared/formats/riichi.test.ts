import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { Twister } from "../../../shared/formats/tenhou/twister.ts";
import { auditOf, playOf } from "../../support/files.ts";
import { mahjongSoulRecord, tenhouLog } from "../../support/riichi.ts";

const { text: LOG, walls: WALLS } = tenhouLog("first");
const OTHER = tenhouLog("other", 1);
const messagesOf = ({ problems }) => problems.map(({ message }) => message);

test("the generator gives the published outputs of MT19937", () => {
  const twister = new Twister([0x123, 0x234, 0x345, 0x456]);
  const outputs = range(1000).map(() => twister.next());
  expect([outputs[0], outputs[1], outputs[999]]).toEqual([1_067_595_299, 955_945_823, 3_460_025_646]);
});

test("a Tenhou log that was made elsewhere gives its wall, in the order dealt", async () => {
  const { listed } = await auditOf(readFileSync("test/fixtures/walls/one-hand.mjlog"));
  expect(listed.map(({ judged }) => judged.piles)).toEqual([[52, 46, 64, 25]]);
});

test.each([
  ["as it is", LOG],
  ["gzipped", gzipSync(LOG)],
  ["declared, and indented", `<?xml version="1.0" encoding="UTF-8"?>\r\n${LOG.replaceAll("><", ">\r\n  <")}`],
  ["copied from a browser", `This XML file has no style information.\n${LOG.replaceAll('" ', '"\n')}`],
  ["with long closing tags", LOG.replace(/<([TUVW]\d+)\/>/g, "<$1></$1>")],
])("a Tenhou log %s gives its walls", async (_, content) => {
  expect(await auditOf(content)).toMatchObject({ walls: WALLS, problems: [], luck: undefined });
});

test("joined Tenhou logs are all read, past one that is cut short, and one that comes twice counts once", async () => {
  const audit = await auditOf(`${LOG.slice(0, -60)}\n${OTHER.text}${OTHER.text}`);
  expect([audit.walls, messagesOf(audit), audit.leftOut[0].why]).toEqual([
    [...WALLS.slice(0, 2), ...OTHER.walls],
    ["hand 3: The XML is broken or cut short."],
    "given-twice",
  ]);
});

const inSecondHand = (change) => LOG.replace(/<INIT seed="1,.*?<RYUUKYOKU/, change);

test.each([
  [(hand) => hand.replace("hai0", "hai").replace("hai1", "hai0").replace("hai=", "hai1="), "dealt to seat 1"],
  [(hand) => hand.replace('oya="1"', 'oya="2"'), "dealt to seat 2"],
  [(hand) => hand.replace(/<W\d+\/>/, ""), "Draw 3 is not"],
  [(hand) => hand.replace("12288", "12292"), "Draw 7 is not"],
  [(hand) => hand.replace(/,\d+" oya/, ',136" oya'), "the dora indicator"],
  [(hand) => hand.replace("hai2", "hai"), '"INIT hai2" is missing'],
])(
  "a Tenhou hand that is not what the seed gives is named, and the rest go on (%#)",
  async (change, message) => {
    const audit = await auditOf(inSecondHand(change));
    expect([audit.walls, messagesOf(audit)]).toEqual([
      [WALLS[0], WALLS[2]],
      [expect.stringMatching(`^hand 2: .*${message}`)],
    ]);
  },
);

test.each([
  [LOG.replace('type="169"', 'type="185"'), "a game for three"],
  [LOG.replace("sha512-n288-base64", "sha512-n288"), 'the scheme "mt19937ar-sha512-n288"'],
  [LOG.replace(/<SHUFFLE[^>]*>/, ""), "has no seed"],
  [LOG.replace(/base64,..../, "base64,"), "seed is cut short"],
  [LOG.replace("%41", "&name;"), "XML is broken"],
  [mahjongSoulRecord(WALLS, { from: 53 }), "In 3 hands, Mahjong Soul gives only 83 of the wall's 136 tiles"],
  [mahjongSoulRecord(WALLS, { from: 53, isOld: true }), "only 83"],
  [JSON.stringify(mahjongSoulRecord(WALLS)).replace(/"tiles3":\[.*?\]/g, '"tiles3":[]'), "a game for three"],
])("a record that gives no wall says why, once (%#)", async (content, message) => {
  const audit = await auditOf(content);
  expect([audit.walls, messagesOf(audit)]).toEqual([[], [expect.stringContaining(message)]]);
});

test.each([
  [`<!DOCTYPE mjloggm [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>${LOG}`, "has a DOCTYPE"],
  [`<mjloggm>${"<a>".repeat(5)}`, "nested more than 4 deep"],
  [`<mjloggm>${"<a/>".repeat(130_000)}`, "longer than 500,000 characters"],
  ["<mjloggm/>".repeat(1002), "Reading stops after 1,000"],
])("XML past a limit is refused (%#)", async (content, message) => {
  await expect(auditOf(content)).rejects.toThrow(message);
});

test("Mahjong Soul's whole walls are read in both shapes, and held against the deal and the draws", async () => {
  const record = mahjongSoulRecord(WALLS, { isOld: true });
  for (const content of [record, record.data, JSON.stringify(mahjongSoulRecord(WALLS), null, 2)])
    expect(await auditOf(content)).toMatchObject({ walls: WALLS, problems: [] });
  const [first, second] = record.data.data.records.filter(({ data }) => data.paishan);
  first.data.ju = 1;
  const { paishan } = second.data;
  second.data.paishan = paishan.slice(0, 106) + paishan.slice(108) + paishan.slice(106, 108);
  const audit = await auditOf(record);
  expect([audit.walls, messagesOf(audit)]).toEqual([
    [WALLS[2]],
    [
      expect.stringMatching(/^hand 1: The tiles dealt to seat 1/),
      expect.stringMatching(/^hand 2: Draw \d is not/),
    ],
  ]);
});

test.each([
  [LOG, "Tenhou log"],
  [mahjongSoulRecord(WALLS), "Mahjong Soul record"],
])("what reads play says that these are riichi, and for the audit (%#)", async (content, name) => {
  await expect(playOf(content)).rejects.toThrow(new RegExp(`${name}. That is riichi.*The audit takes`));
});
