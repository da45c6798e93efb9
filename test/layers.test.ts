import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Each may import only those before it. */
const SHARED_LAYERS = [
  "base",
  "tiles",
  "wall",
  "audit",
  "shape",
  "scoring",
  "game",
  "proof",
  "analysis",
  "bots",
  "botzone",
  "contest",
  "agent",
  "formats",
  "protocol",
];
const PURE_PACKAGES = /^(zod|papaparse|@noble\/.*|@colyseus\/schema)$/;

const sources = ["shared", "server", "client"]
  .flatMap((top) =>
    readdirSync(top, { recursive: true }).map((name) => `${top}/${name.replaceAll("\\", "/")}`),
  )
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, text: readFileSync(file, "utf8") }));

const imports = sources.flatMap(({ file, text }) =>
  [...text.matchAll(/(?:\} from|^import \w+ from|^import|import\()\s*"([^"]+)"/gm)].map(([, name]) => ({
    file,
    target: name.startsWith(".") ? posix.join(posix.dirname(file), name) : name,
  })),
);

test("client and server never import each other", () => {
  const crosses = ({ file, target }) => /^(client\/.* server|server\/.* client)\//.test(`${file} ${target}`);
  expect(imports.length).toBeGreaterThan(200);
  expect(imports.filter(crosses)).toEqual([]);
});

test("a folder of the core imports only those below it, and only pure packages", () => {
  const layer = (path) => SHARED_LAYERS.indexOf(path.split("/")[1]);
  const allowed = ({ file, target }) =>
    target.startsWith("shared/")
      ? layer(target) >= 0 && layer(target) <= layer(file)
      : PURE_PACKAGES.test(target);
  expect(imports.filter((edge) => /^shared\/\w+\//.test(edge.file) && !allowed(edge))).toEqual([]);
});

test("the core has no clock, randomness or I/O of its own", () => {
  const impure =
    /Math\.random|Date\.now|new Date\(\)|performance\.now|setTimeout|console\.|process\.|fetch\(/;
  expect(sources.filter(({ file, text }) => file.startsWith("shared/") && impure.test(text))).toEqual([]);
});

test("only the table's scene imports Phaser", () => {
  const users = imports.filter(({ target }) => target === "phaser").map(({ file }) => posix.dirname(file));
  expect(new Set(users)).toEqual(new Set(["client/table"]));
});
