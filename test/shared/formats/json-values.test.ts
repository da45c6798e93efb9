import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { jsonOf } from "../../../shared/formats/json-file.ts";
import { readJson } from "../../../shared/formats/json-values.ts";
import { readLines } from "../../../shared/formats/lines.ts";
import { auditOf, collect, playOf } from "../../support/files.ts";
import { seededHand, stepOf } from "../../support/tziakcha.ts";

const VALUES = range(3).map((id) => ({ id, note: '"}[', list: [[1, 2], { id }] }));
const [A, B, C] = VALUES;
const compact = (value) => JSON.stringify(value);
const pretty = (value) => JSON.stringify(value, null, 2);
/** The line of a broken value stands in its place. */
const valuesOf = async (text) =>
  (await collect(readJson(readLines([Buffer.from(text)])))).map(({ json, number }) => json ?? number);

test("files of any layouts, joined in any way, give their values", async () => {
  for (const joint of ["", "\n", "\ufeff", "\r\n\ufeff", "\n```\n```json\n"])
    for (const mask of range(8)) {
      const texts = VALUES.map((value, index) => ((mask >> index) & 1 ? pretty : compact)(value));
      expect(await valuesOf(texts.join(joint))).toEqual(VALUES);
    }
});

test("a value may break its lines anywhere", async () => {
  const value = { records: range(3).map((id) => ({ id, list: [[1, 2], { id }] })) };
  const text = compact(value);
  for (const place of range(text.length))
    expect(await valuesOf(`${text.slice(0, place)}\n${text.slice(place)}`)).toEqual([value]);
  expect(await valuesOf(`{"records":\n${compact(VALUES)}\n}`)).toEqual([{ records: VALUES }]);
});

test.each([compact, pretty])("a value that is cut anywhere costs only itself (%#)", async (write) => {
  const [a, b, c] = VALUES.map(write);
  for (const length of range(b.length - 1, 1)) {
    const cut = b.slice(0, length);
    expect(await valuesOf([a, cut, c, a].join("\n"))).toEqual([A, a.split("\n").length + 1, C, A]);
    expect(await valuesOf([cut, c].join("\n"))).toEqual([1, C]);
  }
});

test("each line is answered while the input stays open, also a broken one", async () => {
  async function* typed() {
    yield Buffer.from(`${compact(A)}\n${compact(B).slice(0, -1)}\n${compact(C)}\n`);
    await new Promise(() => {});
  }
  const values = readJson(readLines(typed()));
  for (const json of [A, undefined, C]) expect((await values.next()).value.json).toEqual(json);
});

const STEP = stepOf(seededHand("values"));

test("the audit splits values as the replay does", async () => {
  const text = [compact(STEP), pretty(STEP).slice(0, -900), pretty({ ...STEP, t: 1 })].join("\n");
  const { walls, problems } = await auditOf(text);
  const said = "line 2: The JSON is broken or cut short, so this tziakcha record could not be read.";
  expect([walls.length, problems.map(({ message }) => message)]).toEqual([2, [said]]);
  expect((await playOf(text)).map(({ error }) => error?.message)).toEqual([undefined, said, undefined]);
});

test("a record that is cut short is not listed as if it held something", async () => {
  expect((await auditOf(compact(STEP).slice(0, -9))).summaries[0].holdings).toEqual([]);
});

test.each([`'r': '2001:db8:77:*',`, 'r = "somewhere"', "from 2001:db8:77::1", "from 203.0.113.*"])(
  "a skipped line is shown without its address: %s",
  async (line) => {
    const { leftOut } = await auditOf(`${line}\n${compact(STEP)}`);
    expect(compact(leftOut)).toContain("…");
    expect(compact(leftOut)).not.toMatch(/db8|somewhere|113/);
  },
);

test("keys are limited, except in small objects that repeat an earlier one's", () => {
  const objectOf = (keys) => `{${keys.map((key) => `"${key}":0`)}}`;
  const named = (size) => range(size).map((index) => `k${index}`);
  const read = (count, keysOf) => () =>
    jsonOf({ number: 1, text: `[${range(count).map((index) => objectOf(keysOf(index)))}]` });
  const [fifty, tooMany] = [named(50), "more than 100,000 keys"];
  expect(read(2100, () => fifty)().json).toHaveLength(2100);
  expect(read(2100, (index) => [`a${index}`, ...fifty])).toThrow(tooMany);
  expect(read(2100, () => ["30", ...fifty])).toThrow(tooMany);
  expect(read(1, () => named(100_001))).toThrow(tooMany);
});
