import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { codeOf, codesOf } from "../botzone/codes.ts";
import { type DuplicateHand, dealPadded, dealtTiles, isWhole } from "../botzone/duplicate-hand.ts";
import { applyAction, bestClaim, resolveClaims } from "../game/engine.ts";
import type { Action } from "../game/move.ts";
import type { Claims, HandResult, HandState } from "../game/state.ts";
import { FAN } from "../scoring/fan.ts";
import { type Tile, WINDS } from "../tiles/tile.ts";

const VERBS = {
  discard: "Play",
  chow: "Chi",
  pung: "Peng",
  kong: "Gang",
  "concealed-kong": "AnGang",
  "added-kong": "BuGang",
  win: "Hu",
  pass: "",
};

/** A hand in the organisers' text format. Its match id is a digest of `label`, which should be unique. */
export function formatTextLog(hand: DuplicateHand, label: string): string {
  const { wall, prevalent, actions, result } = hand;
  const dealt = dealtTiles(wall);
  // A foul can come before the deal, and a log without its wall then has no tiles to write.
  if (!dealt.every(isWhole)) return "";
  const lines = [
    `Match ${bytesToHex(sha256(utf8ToBytes(label))).slice(0, 24)}`,
    `Wind ${prevalent}`,
    ...dealt.map((tiles, seat) => `Player ${seat} Deal ${codesOf(tiles)}`),
  ];
  const noteDraw = ({ phase }: HandState): void => {
    if (phase.kind === "turn" && phase.drawn !== undefined)
      lines.push(`Player ${phase.seat} Draw ${codeOf(phase.drawn)}`);
  };
  let state = dealPadded(hand);
  noteDraw(state);
  for (const action of actions) {
    if (state.phase.kind === "turn") lines.push(deed(action, state.phase.drawn));
    const applied = applyAction(state, action);
    state = resolveClaims(applied);
    if (applied.phase.kind === "claims" && state !== applied) lines.push(...claimLine(applied.phase));
    noteDraw(state);
  }
  if (result.foul?.onDraw === false && lines.at(-1)?.includes(" Draw ")) lines.pop();
  return `${[...lines, endingLine(result), `Score ${result.payments.join(" ")}`].join("\n")}\n\n`;
}

function deed({ seat, move }: Action, tileInPlay?: Tile): string {
  const tile = move.type === "chow" ? move.tile + 1 : (move.tile ?? tileInPlay);
  return `Player ${seat} ${VERBS[move.type]} ${codeOf(tile as Tile)}`;
}

function claimLine(claims: Claims): string[] {
  const best = bestClaim(claims);
  if (!best) return [];
  const outranked = WINDS.flatMap((seat) => {
    const move = claims.answers[seat];
    return move && move.type !== "pass" && seat !== best.seat ? [{ seat, move }] : [];
  });
  return [[best, ...outranked].map((claim) => deed(claim, claims.tile)).join(" Ignore ")];
}

function endingLine({ win, foul }: HandResult): string {
  // The organisers' data has no fouls, so this line is our own.
  if (foul) return `Foul ${foul.seat} ${foul.code}`;
  const fan = win?.fan.map(({ id, count }) => `${id === "closed-wait" ? "嵌张" : FAN[id].chinese}*${count}`);
  return win ? `Fan ${win.total} ${fan?.join("+")}` : "Huang";
}
