import { dealHand } from "../../shared/game/draw.ts";
import { step } from "../../shared/game/engine.ts";
import { awaitedSeats, legalMoves } from "../../shared/game/legal.ts";
import { breakWall } from "../../shared/game/live-wall.ts";
import { formatMove, PASS, parseAction } from "../../shared/game/move.ts";
import { parseTiles } from "../../shared/tiles/notation.ts";
import { FLOWERS, KINDS, without } from "../../shared/tiles/tile.ts";

const SEATS = "ESWN";
const DICE = [1, 1, 1, 1];

/**
 * Deals chosen hands (East's last tile counts as drawn), then `front` and `back` as the next draws.
 * Hands that are left out get scattered tiles. `left` cuts the wall down to that many tiles.
 */
export function rig({ east, south, west, north, front = "", back = "", left, prevalent = 0 }) {
  const hands = [east, south, west, north].map((text) => parseTiles(text ?? ""));
  const [fronts, backs] = [parseTiles(front), parseTiles(back)];
  const chosen = [...hands.flat(), ...fronts, ...backs];
  const scattered = KINDS.map((kind) => (kind * 15) % 34);
  const spare = without([...scattered, ...scattered, ...scattered, ...scattered, ...FLOWERS], chosen);
  if (spare.length + chosen.length !== 144) throw new Error("The rigged tiles include a fifth copy");
  hands.forEach((hand, seat) => {
    hand.push(...spare.splice(0, (seat === 0 ? 14 : 13) - hand.length));
  });

  const fours = [0, 4, 8].flatMap((from) => hands.flatMap((hand) => hand.slice(from, from + 4)));
  const dealt = [...fours, ...hands.map((hand) => hand[12]), hands[0][13]];
  const skipped = left === undefined ? 0 : 91 - left;
  const order = [...dealt, ...spare.splice(0, skipped), ...fronts];
  backs.forEach((tile, index) => {
    order[(143 - index) ^ 1] = tile;
  });
  const fromBreak = Array.from({ length: 144 }, (_, place) => order[place] ?? spare.shift());
  const { start } = breakWall({ tiles: fromBreak, dice: DICE });
  const tiles = fromBreak.map((_, place) => fromBreak[(place - start + 144) % 144]);
  const state = dealHand({ wall: { tiles, dice: DICE }, prevalent });
  return { ...state, progress: { ...state.progress, takenFromFront: 53 + skipped } };
}

/** Plays actions such as "E discard 5p". "pass" makes every awaited seat pass, if claims are open. */
export function play(state, ...actions) {
  return actions.reduce(
    (now, text) => (text === "pass" ? passAll(now) : step(now, parseAction(text))),
    state,
  );
}

function passAll(state) {
  if (state.phase.kind !== "claims") return state;
  return awaitedSeats(state).reduce((now, seat) => step(now, { seat, move: PASS }), state);
}

export const movesOf = (state, letter) => legalMoves(state, SEATS.indexOf(letter)).map(formatMove);
export const fanOf = (state) => state.phase.result.win.fan.map(({ id }) => id);
