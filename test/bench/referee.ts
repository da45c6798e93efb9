// Our referee, sent the answers of recorded hands. It builds every request, as it would for live bots.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { scratchFolder } from "../support/server.ts";
import { built, peerRate, rate } from "./measure.ts";

export async function run() {
  const [{ referee }, { tileFor }, { duplicateDeal }] = [
    await built("shared/botzone/referee.js"),
    await built("shared/botzone/codes.js"),
    await built("shared/game/duplicate.js"),
  ];
  const text = gunzipSync(
    readFileSync(join(process.env.XIPAI_KEYS ?? "test/fixtures", "games", "judged.jsonl.gz")),
  ).toString();
  const hands = text
    .trim()
    .split("\n")
    .map((line) => {
      const { initdata, logs } = JSON.parse(line);
      const { quan, walltiles } = typeof initdata === "string" ? JSON.parse(initdata) : initdata;
      const turns = logs
        .filter((entry) => !entry.output)
        .map((entry) => [0, 1, 2, 3].map((seat) => entry[seat].response));
      return { board: duplicateDeal(walltiles.trim().split(" ").map(tileFor), quan, "imported"), turns };
    });
  const { first, steady } = rate(hands, ({ board, turns }) => {
    const judge = referee(board);
    let step = judge.next();
    for (const answers of turns) step = judge.next(answers);
    return step.value.result.payments[0];
  });
  const folder = scratchFolder();
  writeFileSync(join(folder, "hands.jsonl"), text);
  console.log(
    `${hands.length} hands: ${steady.toFixed(0)} a second (${first.toFixed(0)} on the first pass)${peerRate("PEER_JUDGE", [join(folder, "hands.jsonl")], steady)}`,
  );
  rmSync(folder, { recursive: true });
}
