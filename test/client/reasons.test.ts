// Whatever a page can be refused has a reason, and every reason has its Chinese.

import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { SENTENCES } from "../../client/i18n/zh/checks.ts";
import { latinIn } from "../support/chinese.ts";

/** Only the command line or an operator meets what these refuse, so plain English will do. */
const ENGLISH_ONLY =
  /^(server\/(cli|arena|bots)\/|server\/store\/(database|server-lock|rooms|upgrade-snapshot|migrations)|server\/rooms\/redis-link|shared\/botzone\/seat)/;

const sources = ["shared", "server", "client"]
  .flatMap((top) =>
    readdirSync(top, { recursive: true }).map((name) => `${top}/${name.replaceAll("\\", "/")}`),
  )
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, text: readFileSync(file, "utf8") }));

const tables = sources.filter(({ file }) => /^shared\/.*\/reasons\.ts$/.test(file));
const modules = await Promise.all(tables.map(({ file }) => import(resolve(file))));
const reasons = modules.flatMap((module) =>
  Object.entries(module).flatMap(([name, table]) => (name.endsWith("_REASONS") ? Object.keys(table) : [])),
);

test("no two tables share a reason, and Chinese words them all", () => {
  expect(reasons.length).toBeGreaterThan(150);
  expect(reasons.filter((reason, index) => reasons.indexOf(reason) !== index)).toEqual([]);
  expect(reasons.filter((reason) => !(reason in SENTENCES))).toEqual([]);
});

test("no Chinese sentence has English in it", () => {
  const texts = sources
    .filter(({ file }) => file.startsWith("client/i18n/zh/reasons/"))
    .flatMap(
      ({ text }) =>
        text.replace(/\$\{[^{}]*\}/g, "").match(/=>\s+(["`])[^"`]*\p{Script=Han}[^"`]*\1,$/gmu) ?? [],
    );
  expect(texts.length).toBeGreaterThan(150);
  expect(texts.flatMap(latinIn)).toEqual([]);
});

test("a page is refused nothing in bare English", () => {
  const bare = [
    /new (XipaiError|ServerError)\(\s*[^,()]+,\s*["'`].*/g,
    /\b(message|detail): ["'`].*/g,
    /\.(refine|superRefine)\([^\n]*, ["'`].*/g,
  ];
  const found = sources
    .filter(({ file }) => !ENGLISH_ONLY.test(file))
    .flatMap(({ file, text }) =>
      bare.flatMap((pattern) => text.match(pattern) ?? []).map((code) => `${file}: ${code}`),
    );
  // A limit's variable is read only as the server starts.
  expect(found.filter((code) => !code.includes("variableFor(name)"))).toEqual([]);
});
