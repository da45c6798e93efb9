// Hands in which a seat is favoured, and hands between players of very different skill.

import { range } from "../../shared/base/lists.ts";
import { greedy } from "../../shared/bots/greedy.ts";
import { seated } from "../../shared/bots/policy.ts";
import { dealtTiles, duplicateDeal } from "../../shared/game/duplicate.ts";
import { step } from "../../shared/game/engine.ts";
import { firstState, seededDeal } from "../../shared/game/hand.ts";
import { awaitedSeats, legalMoves } from "../../shared/game/legal.ts";
import { momentsOf } from "../../shared/game/moments.ts";
import { playHand } from "../../shared/game/play.ts";
import { Luck } from "../../shared/review/luck.ts";
import { shanten, usefulTiles } from "../../shared/shape/shanten.ts";
import { countTiles, isFlower } from "../../shared/tiles/tile.ts";
import { fairTiles, inRoom } from "./biases.ts";
import { eagerMove } from "./seeded.ts";

const byGreedy = seated(greedy);
function keepsDeal(state, seat) {
  const { drawn } = state.phase;
  return state.phase.kind === "turn" && !isFlower(drawn)
    ? { type: "discard", tile: drawn }
    : legalMoves(state, seat).at(-1);
}
const onlyOnePlays = (player) => (state, seat) => (seat === player ? byGreedy : keepsDeal)(state, seat);
const duplicate = (tiles) => duplicateDeal(tiles, 0, "seeded");

/** Under duplicate rules, `seat` is dealt the better of two, or with a `sign` of -1 the worse. */
export const betterDeal =
  (seat, sign = 1) =>
  (random) => {
    const [one, other] = [fairTiles(random), fairTiles(random)];
    const distance = (tiles) => sign * shanten(countTiles(dealtTiles(tiles)[seat]));
    return playHand(duplicate(distance(other) < distance(one) ? other : one), keepsDeal);
  };

/**
 * Under duplicate rules, `seat` takes another tile of its pile in place of its next, if only that one is useful. With
 * `neighbour` it is the tile after the next, which is a far weaker favour: the tile that was passed over comes next.
 */
export const betterDraw =
  (seat, { neighbour, others } = {}) =>
  (random) => {
    const deal = duplicate(fairTiles(random));
    const { tiles } = deal.wall;
    const actions = [];
    let state = firstState(deal);
    let lookedAt;
    while (state.phase.kind !== "over") {
      const { concealed } = state.seats[seat];
      const left = state.progress.subWalls[seat];
      if (concealed.length % 3 === 1 && left > 1 && left !== lookedAt) {
        lookedAt = left;
        const [next, other] = [left - 1, neighbour ? left - 2 : random.below(left - 1)].map(
          (place) => 34 * seat + place,
        );
        const useful = usefulTiles(countTiles(concealed));
        if (!useful.includes(tiles[next]) && useful.includes(tiles[other]))
          [tiles[next], tiles[other]] = [tiles[other], tiles[next]];
      }
      const [mover] = awaitedSeats(state);
      actions.push({ seat: mover, move: (others ?? onlyOnePlays(seat))(state, mover), by: "bot" });
      state = step(state, actions.at(-1));
    }
    return { ...deal, actions, result: state.phase.result };
  };

/** On a fair wall with flowers: a bot, a player who claims all and discards at random, and two who keep their deals. */
export function unevenSkill(random, best = byGreedy) {
  const players = [best, (state, seat) => eagerMove(random, legalMoves(state, seat)), keepsDeal, keepsDeal];
  return playHand(seededDeal(inRoom(random), 0), (state, seat) => players[seat](state, seat));
}

export function addHands(luck, count, next, random) {
  for (const hand of range(count).map(() => next(random))) luck.add(hand, momentsOf(hand));
  return luck.verdict();
}

export const luckOf = (count, next, random) => addHands(new Luck(), count, next, random);
