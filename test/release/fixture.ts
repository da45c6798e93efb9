// What each release left behind. test/fixtures/README.md describes it.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

function fixtureIn(folder, dump) {
  const text = (name) => {
    const bytes = readFileSync(`${folder}/${name}`);
    return String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes);
  };
  const read = (name) => JSON.parse(text(name));
  const answers = text("answers.jsonl.gz")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  return {
    ...read("index.json"),
    folder,
    read,
    answers,
    rooms: read("rooms.json"),
    sealedRecords: read("sealed.json"),
    postgresDump: () => text(dump),
    /** As given to whoever has that key, or else to anyone. */
    oldJson: (path, key) => JSON.parse(answers.find((old) => old.path === path && old.key === key).body),
    /** Every game's record, as a browser saved it. */
    downloads: answers
      .filter(({ path, status }) => status === 200 && /^\/api\/games\/\w+$/.test(path))
      .map(({ body }) => body),
  };
}

export const FIRST = fixtureIn("test/fixtures/release-851445f", "postgres.sql");
export const SECOND = fixtureIn("test/fixtures/release-2", "postgres.sql.gz");

export const {
  folder: FIXTURE,
  games,
  events,
  tournaments,
  rooms,
  sealedRecords,
  oldJson,
  downloads,
} = FIRST;
