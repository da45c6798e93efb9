// Plays one position out after each of several moves, on the same tiles, to measure what each is worth.
import { lookahead } from "../../shared/bots/lookahead.ts";
import { seated } from "../../shared/bots/policy.ts";
import { step } from "../../shared/game/engine.ts";
import { awaitedSeats } from "../../shared/game/legal.ts";
import { advance, canDraw, placesLeft, placeTaken, tilesLeft } from "../../shared/game/live-wall.ts";
import { isFlower, WINDS } from "../../shared/tiles/tile.ts";

/**
 * The undrawn tiles, shuffled and shared out. Each seat draws from its own share, so that a claim in one playout does
 * not give it other tiles than in the next. Every draw is still a uniform one from those left.
 */
export function shareUndrawn({ wall, progress }, random) {
  const tiles = Uint8Array.from(placesLeft(progress), (place) => wall.tiles[place]);
  random.shuffle(tiles);
  return WINDS.map((seat) => [...tiles].filter((_, index) => index % 4 === seat));
}

function stepDrawingFrom(shares, state, action) {
  const trial = step(state, action);
  if (tilesLeft(trial.progress) === tilesLeft(state.progress)) return trial;
  const { seat } = trial.phase;
  const tiles = state.wall.tiles.slice();
  let { progress } = state;
  let end = trial.progress.takenFromFront > progress.takenFromFront ? "front" : "back";
  for (let wanted = true; wanted; end = "back") {
    const tile = shares[seat].shift() ?? shares.find((share) => share.length > 0).pop();
    tiles[placeTaken(progress, seat, end)] = tile;
    progress = advance(progress, seat, end);
    wanted = isFlower(tile) && canDraw(progress, seat);
  }
  return step({ ...state, wall: { ...state.wall, tiles } }, action);
}

/** The hand's last state, after a priced move and any discard that goes with it. */
export function playOut(from, seat, { move, discard }, shared, policy = lookahead) {
  const shares = shared.map((share) => [...share]);
  let owed = move.type === "chow" || move.type === "pung" ? discard : undefined;
  let state = stepDrawingFrom(shares, from, { seat, move });
  while (state.phase.kind !== "over") {
    const [next] = awaitedSeats(state);
    const isTurn = state.phase.kind === "turn";
    const follows = isTurn && next === seat && owed !== undefined;
    const chosen = follows ? { type: "discard", tile: owed } : seated(policy)(state, next);
    if (isTurn) owed = undefined;
    state = stepDrawingFrom(shares, state, { seat: next, move: chosen });
  }
  return state;
}
