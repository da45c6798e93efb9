// A damaged file gives a refusal or a right result: never a crash, and never a wall or a score that is silently wrong.
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { XipaiError } from "../../../shared/base/errors.ts";
import { tryJson } from "../../../shared/formats/json-file.ts";
import { isBroken } from "../../../shared/formats/log-match.ts";
import { collect, filesOf } from "../../support/files.ts";
import { mahjongSoulRecord, tenhouLog } from "../../support/riichi.ts";
import { replyOf, seededHand, sessionOf, stepsOf } from "../../support/tziakcha.ts";

const RUNS = { seed: 18, numRuns: Number(process.env.DAMAGE_RUNS ?? 60) };
const HANDS = [1, 2].map((number) => seededHand("damage", number));
const STEPS = stepsOf(HANDS);
const MCR_WALLS = HANDS.map(({ wall }) => wall.tiles);
const TENHOU = tenhouLog("damage");
const json = (value, indent) => Buffer.from(JSON.stringify(value, null, indent));

/** One byte changed, added or lost, a stretch lost or doubled, or the end cut off. */
function damaged(bytes) {
  const place = fc.noBias(fc.nat(bytes.length - 1));
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0123456789af",:[]{}<>/=\n')));
  const spliced = (at, lost, added) =>
    Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + lost)]);
  return fc.oneof(
    fc.tuple(place, fc.nat(1), byte).map(([at, lost, added]) => spliced(at, lost, [added])),
    fc.tuple(place, fc.integer({ min: 1, max: 80 })).map(([at, lost]) => spliced(at, lost, [])),
    fc.tuple(place, fc.nat(80)).map(([at, length]) => spliced(at, 0, bytes.subarray(at, at + length))),
    place.map((at) => bytes.subarray(0, at)),
  );
}

/** One value anywhere in the JSON is lost, or becomes another. */
function altered(value) {
  const pathsIn = (inner) =>
    inner instanceof Object
      ? Object.keys(inner).flatMap((key) => [[key], ...pathsIn(inner[key]).map((path) => [key, ...path])])
      : [];
  const paths = pathsIn(value);
  // Most paths lead into the list of moves, so the short ones get a share of their own.
  const path = fc.oneof(
    ...[paths, paths.filter(({ length }) => length <= 5)].map((some) => fc.noBias(fc.constantFrom(...some))),
  );
  const other = fc.oneof(fc.constant(undefined), fc.nat(300), fc.jsonValue({ maxDepth: 2 }));
  return fc.tuple(path, other).map(([keys, replacement]) => {
    const copy = structuredClone(value);
    keys.slice(0, -1).reduce((inner, key) => inner[key], copy)[keys.at(-1)] = replacement;
    return json(copy);
  });
}

const orRefusal = (items) =>
  collect(items).catch((error) => {
    if (error instanceof XipaiError) return [{ error }];
    throw error;
  });

const REPLIES = STEPS.map((step) => json(replyOf(step))).join("\n");
const SOUL = mahjongSoulRecord(TENHOU.walls, { isOld: true });

test.each([
  ["a tziakcha game's bytes", damaged(json(sessionOf(STEPS))), MCR_WALLS],
  ["a tziakcha game's values", altered(sessionOf(STEPS)), MCR_WALLS],
  ["tziakcha's replies", damaged(Buffer.from(REPLIES)), MCR_WALLS],
  ["a Tenhou log", damaged(Buffer.from(TENHOU.text)), TENHOU.walls],
  ["a gzipped Tenhou log", damaged(gzipSync(TENHOU.text)), TENHOU.walls],
  ["a Mahjong Soul record's bytes", damaged(json(SOUL, 1)), TENHOU.walls],
  ["a Mahjong Soul record's values", altered(SOUL), TENHOU.walls],
])("damage to %s", async (_, files, walls) => {
  let refused = 0;
  const property = fc.asyncProperty(files, async (bytes) => {
    const found = await orRefusal(filesOf(bytes).walls());
    const given = found.flatMap(({ tiles, hand, trueWall, sound }) => {
      const wall = tiles ?? (trueWall ?? hand?.wall ?? sound?.wall)?.tiles;
      return wall ? [wall] : [];
    });
    for (const wall of given) expect(walls).toContainEqual(wall);
    // No hand goes missing without a word, unless two lines have become one that is whole.
    const lostALine = typeof tryJson(`${bytes}`)?.script === "string";
    if (!lostALine && !found.some((item) => isBroken(item) || item.kind === "skipped"))
      expect(given).toHaveLength(walls.length);
    for (const { hand, difference } of found)
      if (hand && !difference) expect(HANDS.map(({ result }) => result)).toContainEqual(hand.result);
    refused += Number(found.some(isBroken));
    if (found.some(isBroken)) await orRefusal(filesOf(bytes).play());
  });
  await fc.assert(property, RUNS);
  expect(refused).toBeGreaterThan(5);
});
