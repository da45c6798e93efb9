import { at } from "../base/lists.ts";
import { isFlower, type Tile, WINDS, type Wind, without, withTile } from "../tiles/tile.ts";
import { DEAL_ORDER } from "../wall/deal.ts";
import { advance, breakWall, canDraw, nextTile, shareWall, type WallEnd } from "./live-wall.ts";
import { change, changeSeat, endWith, type HandSetup, type HandState, turnOf } from "./state.ts";

/** Breaks the wall, deals, and replaces flowers. East holds fourteen tiles; its last counts as drawn. */
export function dealHand({ wall, prevalent, scoring, duplicate }: HandSetup): HandState {
  let progress = duplicate ? shareWall() : breakWall(wall);
  const hands: Tile[][] = [[], [], [], []];
  let drawn: Tile | undefined;
  for (const seat of DEAL_ORDER) {
    drawn = nextTile(wall, progress, seat, "front");
    hands[seat] = withTile(at(hands, seat), drawn);
    progress = advance(progress, seat, "front");
  }
  const seats = hands.map((concealed) => ({
    concealed,
    melds: [],
    discards: [],
    drawnDiscards: undefined,
    flowers: [],
  }));
  let state: HandState = { wall, prevalent, scoring, progress, seats, phase: turnOf(0) };
  for (const seat of WINDS) {
    for (let flower = flowerHeld(state, seat); flower !== undefined; flower = flowerHeld(state, seat)) {
      const [next, replacement] = replaceFlower(state, seat, flower);
      state = next;
      if (seat === 0 && !isReplaced(state, replacement)) drawn = replacement;
    }
  }
  return change(state, { phase: turnOf(0, drawn) });
}

/**
 * Starts a seat's turn with a draw: from the back after a kong. Flowers are replaced while tiles remain.
 * If there is nothing for the seat to draw, the hand is drawn.
 */
export function drawTile(before: HandState, seat: Wind, end: WallEnd): HandState {
  if (!canDraw(before.progress, seat)) return endWith(before, { payments: [0, 0, 0, 0] });
  let [state, drawn] = takeTile(before, seat, end);
  const afterKong = end === "back" && !isFlower(drawn);
  while (isReplaced(state, drawn) && canDraw(state.progress, seat))
    [state, drawn] = replaceFlower(state, seat, drawn);
  return change(state, { phase: turnOf(seat, drawn, afterKong) });
}

const isReplaced = ({ wall }: HandState, tile: Tile): boolean =>
  isFlower(tile) && !wall.keptFlowers?.includes(tile);

function flowerHeld(state: HandState, seat: Wind): Tile | undefined {
  return at(state.seats, seat).concealed.find((tile) => isReplaced(state, tile));
}

function replaceFlower(state: HandState, seat: Wind, flower: Tile): [HandState, Tile] {
  const exposed = changeSeat(state, seat, ({ concealed, flowers }) => ({
    concealed: without(concealed, [flower]),
    flowers: [...flowers, flower],
  }));
  return takeTile(exposed, seat, "back");
}

function takeTile(state: HandState, seat: Wind, end: WallEnd): [HandState, Tile] {
  const tile = nextTile(state.wall, state.progress, seat, end);
  return [addToHand(change(state, { progress: advance(state.progress, seat, end) }), seat, tile), tile];
}

export function addToHand(state: HandState, seat: Wind, tile: Tile): HandState {
  return changeSeat(state, seat, ({ concealed }) => ({ concealed: withTile(concealed, tile) }));
}
