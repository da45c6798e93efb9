import { join } from "node:path";
import { readRows } from "../conformance/checks.ts";
import { built, peerRate, rate } from "./measure.ts";

export async function run() {
  const { handFromJson, parseTiles, scoreHand, shanten, usefulTiles, countTiles } = await built();
  const folder = join(process.env.XIPAI_KEYS ?? "test/fixtures", "scoring");
  const [handsFile, shantenFile] = [join(folder, "hands.jsonl"), join(folder, "shanten.jsonl")];
  const hands = readRows(handsFile).map(handFromJson);
  const holdings = readRows(shantenFile).map(({ concealed }) => parseTiles(concealed));
  for (const [task, file, cases, work] of [
    ["score", handsFile, hands, (hand) => scoreHand(hand)?.total ?? 0],
    ["shanten", shantenFile, holdings, (tiles) => shanten(countTiles(tiles))],
    ["useful", shantenFile, holdings, (tiles) => usefulTiles(countTiles(tiles)).length],
  ]) {
    const { first, steady } = rate(cases, work);
    console.log(
      `${task.padEnd(8)} ${steady.toFixed(0)} hands/s (${first.toFixed(0)} on the first pass)${peerRate("PEER_CALCULATOR", [task, file], steady)}`,
    );
  }
}
