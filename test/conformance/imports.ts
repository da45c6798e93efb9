// The keys for other platforms' records, in a folder's `imports`.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { formatWall, parseTiles } from "../../shared/tiles/notation.ts";
import { auditOf, playOf } from "../support/files.ts";

/** `cases` are pairs of ours and the key's. */
function resultOf(file, cases) {
  const failures = cases.flatMap(([ours, key], index) =>
    isDeepStrictEqual(ours, key)
      ? []
      : [`case ${index + 1}: ours ${JSON.stringify(ours)}, key ${JSON.stringify(key)}`],
  );
  return { file, cases: cases.length, failures };
}

const linesIn = (bytes) => String(bytes).trim().split(/\r?\n/);

async function tziakcha(read) {
  const session = read("session.json");
  const steps = JSON.parse(session).records.map(({ step }) => step);
  const [matches, { walls }] = [await playOf(session), await auditOf(session)];
  const [rewrapped] = await playOf(read("record01-rewrapped.json"));
  return {
    "session.json": steps.map(({ s, p }, index) => {
      const { hand, inGame, difference, error } = matches[index] ?? {};
      const ours = [hand?.result.payments, hand?.seats.map(({ name }) => name), inGame?.number];
      return [(error ?? difference)?.message ?? ours, [s, p.map(({ n }) => n), index + 1]];
    }),
    "record01-rewrapped.json": [[rewrapped.hand, matches[0].hand]],
    "walls-mpsz.txt": linesIn(read("walls-mpsz.txt")).map((wall, index) => [walls[index], parseTiles(wall)]),
    "winning-hands.jsonl": linesIn(read("winning-hands.jsonl")).map((line, index) => {
      const [{ win, selfDrawn, total }, ours] = [JSON.parse(line), matches[index]?.hand?.result.win];
      return [
        ours && [formatWall([ours.tile]), ours.from === undefined, ours.total],
        [win, selfDrawn, total],
      ];
    }),
  };
}

async function tenhou(read) {
  const results = {};
  for (const [name, keys] of Object.entries(JSON.parse(read("expected-walls.json")))) {
    const { walls, problems } = await auditOf(read(name));
    results[name] = keys.map((ids, index) => [
      problems[0]?.message ?? walls[index],
      ids.toReversed().map((id) => id >> 2),
    ]);
  }
  return results;
}

/** The key's record lacks the deal. With it put back as a dealer would have taken it, the walls must be read whole. */
async function mahjongSoul(read) {
  const record = JSON.parse(read("game-2021.json"));
  const { walls, problems } = await auditOf(record);
  const rounds = record.data.data.actions.map(({ result }) => result?.data).filter((data) => data?.paishan);
  const parts = linesIn(read("paishan-83.txt"));
  for (const [index, round] of rounds.entries()) {
    const hands = [0, 1, 2, 3].map((turn) => [...round[`tiles${(round.ju + turn) % 4}`]]);
    const dealt = [4, 4, 4, 1].flatMap((count) => hands.flatMap((hand) => hand.splice(0, count)));
    round.paishan = [...dealt, ...hands[0], parts[index]].join("");
  }
  const whole = await auditOf(record);
  return {
    "game-2021.json": [
      [
        [walls, problems.map(({ reason, values }) => [reason, values])],
        [[], [["walls-lack-deal", { hands: rounds.length }]]],
      ],
    ],
    "paishan-83.txt": rounds.map(({ paishan }, index) => [
      whole.problems[0]?.message ?? whole.walls[index],
      parseTiles(paishan.replaceAll("0", "5")),
    ]),
  };
}

export async function checkImports(folder) {
  const results = [];
  for (const [platform, check] of Object.entries({ tziakcha, tenhou, "mahjong-soul": mahjongSoul })) {
    const path = join(folder, "imports", platform);
    if (!existsSync(path)) continue;
    for (const [name, cases] of Object.entries(await check((name) => readFileSync(join(path, name)))))
      results.push(resultOf(`imports/${platform}/${name}`, cases));
  }
  return results;
}
