import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { codeOf, codesOf } from "../botzone/codes.ts";
import { dealtTiles } from "../game/duplicate.ts";
import type { Hand } from "../game/hand.ts";
import type { HandEvent } from "../game/hand-events.ts";
import { momentsOf } from "../game/moments.ts";
import type { Action } from "../game/move.ts";
import type { HandResult } from "../game/state.ts";
import { FAN } from "../scoring/fan.ts";
import type { Tile, Wind } from "../tiles/tile.ts";

const VERBS: Readonly<Record<string, string>> = {
  drew: "Draw",
  discarded: "Play",
  chow: "Chi",
  pung: "Peng",
  kong: "Gang",
  "concealed-kong": "AnGang",
  "added-kong": "BuGang",
  win: "Hu",
};

/** A duplicate hand in the organisers' text format. Its match id is a digest of `label`, which should be unique. */
export function formatTextLog(hand: Hand, label: string): string {
  const { rules, wall, result } = hand;
  const moments = momentsOf(hand);
  // A foul can come before the deal, and a log without its wall then has no tiles to write.
  if (moments.length === 0) return "";
  const lines = [
    `Match ${bytesToHex(sha256(utf8ToBytes(label))).slice(0, 24)}`,
    `Wind ${rules.prevalent}`,
    ...dealtTiles(wall.tiles).map((tiles, seat) => `Player ${seat} Deal ${codesOf(tiles)}`),
  ];
  moments.forEach(({ events }, index) => {
    for (const event of events) lines.push(...linesFor(event, moments[index - 1]?.actions ?? []));
  });
  if (result.foul?.onDraw === false && lines.at(-1)?.includes(" Draw ")) lines.pop();
  return `${[...lines, endingLine(result), `Score ${result.payments.join(" ")}`].join("\n")}\n\n`;
}

/** No event tells of a claim that lost, but this format does, so it is given the `answers` that led to the event. */
function linesFor(event: HandEvent, answers: readonly Action[]): string[] {
  if (event.type === "ended" || event.type === "flower") return [];
  if (event.type === "dealt") return [deed(0, "drew", event.hands[0]?.drawn)];
  if (event.type !== "claimed" && event.type !== "won") return [deed(event.seat, event.type, event.tile)];
  const rank = ({ seat }: Action): number => (seat === event.seat ? -1 : seat);
  const claims = answers.filter(({ move }) => move.type !== "pass").sort((a, b) => rank(a) - rank(b));
  const deeds = claims.map(({ seat, move }) =>
    deed(seat, move.type, move.type === "chow" ? move.tile + 1 : event.tile),
  );
  return [deeds.join(" Ignore ")];
}

const deed = (seat: Wind, what: string, tile?: Tile): string =>
  `Player ${seat} ${VERBS[what]} ${codeOf(tile as Tile)}`;

function endingLine({ win, foul }: HandResult): string {
  // The organisers' data has no fouls, so this line is our own.
  if (foul) return `Foul ${foul.seat} ${foul.code}`;
  const fan = win?.fan.map(({ id, count }) => `${id === "closed-wait" ? "嵌张" : FAN[id].chinese}*${count}`);
  return win ? `Fan ${win.total} ${fan?.join("+")}` : "Huang";
}
