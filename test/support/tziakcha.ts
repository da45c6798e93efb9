// Prints our own hands as tziakcha would. It shares no code with the reader.
import { deflateSync } from "node:zlib";
import { range } from "../../shared/base/lists.ts";
import { greedy } from "../../shared/bots/greedy.ts";
import { seated } from "../../shared/bots/policy.ts";
import { seededDeal } from "../../shared/game/hand.ts";
import { playerAt, prevalentWind } from "../../shared/game/match.ts";
import { momentsOf } from "../../shared/game/moments.ts";
import { playHand } from "../../shared/game/play.ts";
import { WINDS } from "../../shared/tiles/tile.ts";
import { buildWall } from "../../shared/wall/wall.ts";
import { keyOf } from "./seeded.ts";

export const NAMES = ["Ann", "波", "Cy", "Di"];
export const ADDRESS = "203.0.113.*";

export function seededHand(label, number = 1, choose = seated(greedy)) {
  const wall = buildWall(keyOf(`${label} ${number}`), { mode: "rng" }, true);
  return playHand(seededDeal(wall, prevalentWind(number)), choose);
}

const kindOf = (tile) =>
  tile < 9 ? tile : tile < 18 ? tile + 9 : tile < 27 ? tile - 9 : tile < 31 ? tile : 64 - tile;
const idOf = (tile, copy = 0) => (tile >= 34 ? 102 + tile : 4 * kindOf(tile) + copy);
const startOf = ([a, b, c, d]) => (36 * ((17 - a - b) % 4) + 2 * (a + b + c + d)) % 144;

/** The hand as a list that a test can edit: `draw` and `flower` take a `tile`, and the rest have their `data`. */
export function deedsOf(hand) {
  const moments = momentsOf(hand);
  const { tiles, dice } = hand.wall;
  const fromBreak = (place) => tiles[(startOf(dice) + place) % 144];
  const deeds = [];
  let back = 0;
  const replace = (seat, flower) =>
    deeds.push({ type: "flower", seat, flower, tile: fromBreak((143 - back++) ^ 1) });
  for (const seat of WINDS) for (const flower of moments[0].state.seats[seat].flowers) replace(seat, flower);
  deeds.push({ type: 0, seat: 0, data: 0 });
  let held;
  for (const event of moments.flatMap(({ events }) => events)) {
    const { type, seat, tile, from, meld } = event;
    if (type === "flower" || type === "drew") {
      deeds.push(
        held === undefined
          ? { type: "draw", seat, tile, afterKong: event.end === "back" }
          : { type: "flower", seat, flower: held, tile },
      );
      held = type === "flower" ? tile : undefined;
    }
    const offered = ((seat - from + 4) % 4) << 6;
    const said = (type, data) => deeds.push({ type, seat, data });
    if (type === "discarded") said(2, idOf(tile) | (event.wasDrawn ? 0 : 256));
    if (type === "concealed-kong") said(5, kindOf(tile) | 512);
    if (type === "added-kong") said(5, kindOf(tile) | 64 | 768);
    if (type === "won") said(6, event.total << 1);
    if (meld?.kind === "chow") said(3, kindOf(meld.tile + 1) | ((tile - meld.tile + 1) << 6));
    if (meld?.kind === "pung") said(4, kindOf(tile) | offered | 256);
    if (meld?.kind === "kong") said(5, kindOf(tile) | offered | 512);
  }
  return deeds;
}

/** The wall that gives out the tiles of these deeds in their order. */
export function wallFor({ wall: { tiles, dice } }, deeds) {
  const wall = [...tiles];
  let [front, back] = [53, 0];
  for (const { type, tile, afterKong } of deeds) {
    if (type !== "draw" && type !== "flower") continue;
    const isLast = front + back === 143;
    const place = type === "draw" && !afterKong ? front++ : (143 - back++) ^ 1;
    wall[(startOf(dice) + (isLast ? place | 1 : place)) % 144] = tile;
  }
  return wall;
}

export function stepOf(hand, { number = 1, deeds = deedsOf(hand), scores = [0, 0, 0, 0], start = 0 } = {}) {
  const { wall, result } = hand;
  const copies = new Array(42).fill(0);
  const ids = wallFor(hand, deeds).map((tile) => idOf(tile, copies[tile]++));
  const rest = range(91, 53).map((place) => ids[(startOf(wall.dice) + place) % 144]);
  let backs = 0;
  const fromBack = () => rest.splice(Math.max(0, rest.length - (backs++ % 2 === 0 ? 2 : 1)), 1)[0];
  const dataOf = ({ type, flower, afterKong, data }) => {
    if (type === "flower") return fromBack() | ((flower - 34) << 8);
    return type === "draw" ? (afterKong ? fromBack() | 256 : rest.shift()) : data;
  };
  const { win } = result;
  return {
    v: 0,
    g: { t: "Test table", n: 16, l: 8, b: 8, z: 0, bl: 0 },
    p: WINDS.map((seat) => {
      const player = playerAt(seat, number);
      return { i: `id${player}`, n: NAMES[player], e: 2000, s: scores[seat], r: ADDRESS };
    }),
    s: [...result.payments],
    b: win ? (1 << win.seat) | (16 << (win.from ?? win.seat)) : 0,
    i: number - 1,
    t: 1_800_000_000_000 + start + 180_000 * number,
    w: Buffer.from(ids).toString("hex"),
    d: wall.dice.reduce((all, die, index) => all | (die << (4 * index)), 0),
    a: deeds.map((deed, index) => [
      (deed.seat << 4) | ({ flower: 1, draw: 7 }[deed.type] ?? deed.type),
      dataOf(deed),
      500 * index,
    ]),
    y: WINDS.map((seat) => (seat === win?.seat ? { f: win.total, t: {} } : {})),
  };
}

/** The steps of a game's hands, from the first. */
export function stepsOf(hands, start = 0) {
  const totals = [0, 0, 0, 0];
  return hands.map((hand, index) => {
    const players = WINDS.map((seat) => playerAt(seat, index + 1));
    const step = stepOf(hand, { number: index + 1, scores: players.map((player) => totals[player]), start });
    for (const seat of WINDS) totals[players[seat]] += hand.result.payments[seat];
    return step;
  });
}

export const scriptOf = (step) => deflateSync(`${JSON.stringify(step)}\0`).toString("base64");
export const replyOf = (step, belongs = "game1") => ({
  id: `hand${step.i}`,
  belongs,
  script: scriptOf(step),
});
export const sessionOf = (steps) => ({
  sessionId: "game1",
  records: steps.map((step, index) => ({ id: `hand${index}`, index, step })),
});
