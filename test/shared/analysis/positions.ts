import { positionFrom, positionOf } from "../../../shared/analysis/position.ts";
import { range } from "../../../shared/base/lists.ts";
import { dealHand } from "../../../shared/game/draw.ts";
import { step } from "../../../shared/game/engine.ts";
import { awaitedSeats, legalMoves } from "../../../shared/game/legal.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { handFromJson } from "../../../shared/scoring/hand-input.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { KINDS, without } from "../../../shared/tiles/tile.ts";
import { buildWall } from "../../../shared/wall/wall.ts";
import { readRows } from "../../conformance/checks.ts";
import { eagerMove, keyOf, randomOf } from "../../support/seeded.ts";

/** From hands of careless play, which have many melds and kongs, and late on few tiles unseen. */
export function playedPositions(hands, choose = (random, _view, options) => eagerMove(random, options)) {
  return range(hands).flatMap((hand) => {
    const random = randomOf(`positions ${hand}`);
    const positions = [];
    let state = dealHand({
      wall: buildWall(keyOf(hand), { mode: "rng" }, false),
      prevalent: hand % 4,
      scoring: "standard",
    });
    while (state.phase.kind !== "over") {
      const [seat] = awaitedSeats(state);
      const view = viewOf(state, seat);
      positions.push(positionOf(view));
      state = step(state, { seat, move: choose(random, view, legalMoves(state, seat)) });
    }
    return positions;
  });
}

/** The sample's winning hands, which hold every fan, each with a tile or two exchanged and some others seen. */
export function nearPositions() {
  const random = randomOf("near");
  return readRows("test/fixtures/scoring/hands.jsonl").map((row, index) => {
    const { concealed, melds, win, seat, prevalent } = handFromJson(row);
    const rest = without(
      range(4).flatMap(() => KINDS),
      [...concealed, win, ...melds.flatMap(meldTiles)],
    );
    random.shuffle(rest);
    const tiles = [...concealed, win];
    random.shuffle(tiles);
    const held = [...tiles.slice(1), ...rest.splice(0, index % 2)];
    if (index % 3 === 0) held[0] = rest.pop();
    return positionFrom({ concealed: held, melds, seat, prevalent, seen: rest.slice(0, random.below(70)) });
  });
}
