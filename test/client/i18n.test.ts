import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { clubs as englishClubs } from "../../client/i18n/en/clubs.ts";
import { desk as englishDesk } from "../../client/i18n/en/desk.ts";
import { en as english } from "../../client/i18n/en/index.ts";
import { night as englishNight } from "../../client/i18n/en/night.ts";
import { operator as englishOperator } from "../../client/i18n/en/operator.ts";
import { study as englishStudy } from "../../client/i18n/en/study.ts";
import { clubs as chineseClubs } from "../../client/i18n/zh/clubs.ts";
import { desk as chineseDesk } from "../../client/i18n/zh/desk.ts";
import { zh as chinese } from "../../client/i18n/zh/index.ts";
import { night as chineseNight } from "../../client/i18n/zh/night.ts";
import { operator as chineseOperator } from "../../client/i18n/zh/operator.ts";
import { study as chineseStudy } from "../../client/i18n/zh/study.ts";
import { range } from "../../shared/base/lists.ts";
import { FAN_IDS } from "../../shared/scoring/fan.ts";

const en = {
  ...english,
  study: englishStudy,
  night: englishNight,
  desk: englishDesk,
  operator: englishOperator,
  clubPages: englishClubs,
};
const zh = {
  ...chinese,
  study: chineseStudy,
  night: chineseNight,
  desk: chineseDesk,
  operator: chineseOperator,
  clubPages: chineseClubs,
};

const leaves = (value, path = "") =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, part]) => leaves(part, `${path}.${key}`))
    : [[path, value]];
const CHINESE = /\p{Script=Han}/u;

test("both languages have the same strings, and none is empty", () => {
  const shape = (strings) =>
    leaves(strings)
      .map(([path, value]) => `${path} ${typeof value}`)
      .sort();
  expect(shape(zh)).toEqual(shape(en));
  expect([...leaves(en), ...leaves(zh)].filter(([, value]) => value === "")).toEqual([]);
});

test("no Chinese string was left in English", () => {
  const texts = leaves(zh)
    .filter(([, value]) => typeof value === "string")
    .map(([, value]) => value);
  const named = [...range(42).map(zh.tile), ...FAN_IDS.map(zh.fanName), ...FAN_IDS.map(zh.fanMeaning)];
  expect([...texts, ...named].filter((text) => !CHINESE.test(text))).toEqual([]);
  expect(new Set(range(42).map(zh.tile)).size).toBe(42);
});

test("no page has words of its own outside the string tables", () => {
  const pages = readdirSync("client", { recursive: true }).filter((name) => name.endsWith(".tsx"));
  const words = /(?<![=-])>\s*([A-Z][a-z]+[^<>{}()=;]*)<|(?:label|title|alt|placeholder)="([^"]+)"/g;
  const found = pages.flatMap((name) =>
    [...readFileSync(`client/${name}`, "utf8").matchAll(words)].map(([, text, label]) =>
      (text ?? label).trim(),
    ),
  );
  expect(found).toEqual(["Xipai"]);
});
