import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** In each list, a folder may import only those before it. Files beside the folders put them together. */
const LAYERS = {
  shared:
    "base tiles wall audit shape scoring game proof analysis bots review botzone contest formats checker protocol",
  server: "base table store bots rooms audit wall-log people events clubs operator http arena cli",
  client: "i18n storage net tiles ui table pages",
};
/** The command line starts the server, which is made of all the folders before it. */
const PLACES = { "server/server.ts": "server/arena/", "shared/index.ts": "shared/protocol/" };
const PURE_PACKAGES = /^(zod|canonicalize|papaparse|saxes|@exodus\/bytes\/.*|@noble\/.*|@colyseus\/schema)$/;

const sources = ["shared", "server", "client"]
  .flatMap((top) =>
    readdirSync(top, { recursive: true }).map((name) => `${top}/${name.replaceAll("\\", "/")}`),
  )
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, text: readFileSync(file, "utf8") }));

const SPECIFIER = /(?:\} from|^import [\w* ]+ from|^export \* from|^import|import\()\s*"([^"]+)"/gm;

const imports = sources.flatMap(({ file, text }) =>
  [...text.replace(/^\/\/.*/gm, "").matchAll(SPECIFIER)].map(([, name]) => ({
    file,
    target: name.startsWith(".") ? posix.join(posix.dirname(file), name) : name,
  })),
);

function layerOf(path) {
  const [top, folder, file] = (PLACES[path] ?? path).split("/");
  return file === undefined ? Infinity : LAYERS[top].split(" ").indexOf(folder);
}

test("client and server never import each other", () => {
  const crosses = ({ file, target }) => /^(client\/.* server|server\/.* client)\//.test(`${file} ${target}`);
  expect(imports.length).toBeGreaterThan(200);
  expect(imports.filter(crosses)).toEqual([]);
});

test.each(Object.keys(LAYERS))("each folder of %s has a place, and imports only those before it", (top) => {
  const inside = (path) => path.startsWith(`${top}/`) && /\.tsx?$/.test(path);
  expect(sources.map(({ file }) => file).filter((file) => inside(file) && layerOf(file) < 0)).toEqual([]);
  const edges = imports.filter(({ file, target }) => inside(file) && inside(target));
  expect(edges.length).toBeGreaterThan(100);
  expect(edges.filter(({ file, target }) => layerOf(target) > layerOf(file))).toEqual([]);
});

test("no file imports itself, by however long a way round", () => {
  const [cycles, done] = [[], new Set()];
  const visit = (file, path) => {
    if (path.includes(file)) return cycles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (done.has(file)) return;
    for (const edge of imports) if (edge.file === file) visit(edge.target, [...path, file]);
    done.add(file);
  };
  for (const { file } of sources) visit(file, []);
  expect(cycles).toEqual([]);
});

test("the core imports only itself and pure packages", () => {
  const foreign = ({ target }) => !target.startsWith("shared/") && !PURE_PACKAGES.test(target);
  expect(imports.filter((edge) => edge.file.startsWith("shared/") && foreign(edge))).toEqual([]);
});

test("a table imports no package, so it knows no sockets and no SQL, and nothing of club events", () => {
  const known = /^(server\/(base|table)\/|shared\/(?!contest\/|protocol\/(events|tournaments)))/;
  expect(
    imports.filter(({ file, target }) => file.startsWith("server/table/") && !known.test(target)),
  ).toEqual([]);
});

test("the core has no clock, randomness or I/O of its own", () => {
  const impure =
    /Math\.random|Date\.now|new Date\(\)|performance\.now|setTimeout|console\.|process\.|fetch\(/;
  expect(sources.filter(({ file, text }) => file.startsWith("shared/") && impure.test(text))).toEqual([]);
});

test("the rest of the code knows analysis by its four top files", () => {
  const used = imports.filter(
    ({ file, target }) => target.startsWith("shared/analysis/") && !file.startsWith("shared/analysis/"),
  );
  expect(new Set(used.map(({ target }) => posix.relative("shared/analysis", target)))).toEqual(
    new Set(["position.ts", "scored-targets.ts", "fan-distance.ts", "evaluate.ts"]),
  );
});

test("only the table's scene imports Phaser", () => {
  const users = imports.filter(({ target }) => target === "phaser").map(({ file }) => posix.dirname(file));
  expect(new Set(users)).toEqual(new Set(["client/table/scene"]));
});
