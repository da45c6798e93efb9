import { ascending, at } from "../base/lists.ts";
import { isFlower, type Tile, WINDS, type Wind, without } from "../tiles/tile.ts";
import { breakWall, take, tilesLeft, type WallEnd } from "./live-wall.ts";
import { changeSeat, type HandSetup, type HandState } from "./state.ts";

const IN_FOURS = WINDS.flatMap((seat) => [seat, seat, seat, seat]);
const DEAL_ORDER: readonly Wind[] = [...IN_FOURS, ...IN_FOURS, ...IN_FOURS, 0, 1, 2, 3, 0];

/** Breaks the wall, deals, and replaces flowers. East holds fourteen tiles; its last counts as drawn. */
export function dealHand(setup: HandSetup): HandState {
  let state: HandState = {
    ...setup,
    progress: breakWall(setup.wall),
    seats: WINDS.map(() => ({ concealed: [], melds: [], discards: [], flowers: [] })),
    phase: { kind: "turn", seat: 0, afterKong: false },
  };
  let drawn: Tile | undefined;
  for (const seat of DEAL_ORDER) [state, drawn] = takeTile(state, seat, "front");
  for (const seat of WINDS) {
    for (let flower = flowerHeld(state, seat); flower !== undefined; flower = flowerHeld(state, seat)) {
      const [next, replacement] = replaceFlower(state, seat, flower);
      state = next;
      if (seat === 0 && !isFlower(replacement)) drawn = replacement;
    }
  }
  return { ...state, phase: { kind: "turn", seat: 0, drawn, afterKong: false } };
}

/** Starts a seat's turn with a draw: from the back after a kong. Flowers are replaced while tiles remain. */
export function drawTile(before: HandState, seat: Wind, end: WallEnd): HandState {
  let [state, drawn] = takeTile(before, seat, end);
  const afterKong = end === "back" && !isFlower(drawn);
  while (isFlower(drawn) && tilesLeft(state.progress) > 0) [state, drawn] = replaceFlower(state, seat, drawn);
  return { ...state, phase: { kind: "turn", seat, drawn, afterKong } };
}

function flowerHeld(state: HandState, seat: Wind): Tile | undefined {
  return at(state.seats, seat).concealed.find(isFlower);
}

function replaceFlower(state: HandState, seat: Wind, flower: Tile): [HandState, Tile] {
  const exposed = changeSeat(state, seat, ({ concealed, flowers }) => ({
    concealed: without(concealed, [flower]),
    flowers: [...flowers, flower],
  }));
  return takeTile(exposed, seat, "back");
}

function takeTile(state: HandState, seat: Wind, end: WallEnd): [HandState, Tile] {
  const [tile, progress] = take(state.wall, state.progress, end);
  return [addToHand({ ...state, progress }, seat, tile), tile];
}

export function addToHand(state: HandState, seat: Wind, tile: Tile): HandState {
  return changeSeat(state, seat, ({ concealed }) => ({ concealed: [...concealed, tile].sort(ascending) }));
}
