// What release 851445f left behind. test/fixtures/README.md describes it.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export const FIXTURE = "test/fixtures/release-851445f";

const read = (name) => JSON.parse(readFileSync(`${FIXTURE}/${name}`, "utf8"));

export const { games, events, tournaments } = read("index.json");
export const rooms = read("rooms.json");
export const sealedRecords = read("sealed.json");

export const answers = String(gunzipSync(readFileSync(`${FIXTURE}/answers.jsonl.gz`)))
  .trimEnd()
  .split("\n")
  .map((line) => JSON.parse(line));

export const oldJson = (path) => JSON.parse(answers.find((answer) => answer.path === path).body);

/** Every game's record, as a browser saved it. */
export const downloads = answers
  .filter(({ path, status }) => status === 200 && /^\/api\/games\/\w+$/.test(path))
  .map(({ body }) => body);
