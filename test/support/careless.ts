import { greedy } from "../../shared/bots/greedy.ts";
import { seated } from "../../shared/bots/policy.ts";
import { seatOf } from "../../shared/game/match.ts";
import { playedGame, playedHand } from "./record.ts";

/** Every third discard is the middle one of its options, whatever that breaks up. */
function careless(view, options) {
  const discards = options.filter(({ type }) => type === "discard");
  const isDue = view.seats[view.own.seat].discards.length % 3 === 2;
  return isDue && discards.length === options.length ? discards[discards.length >> 1] : greedy(view, options);
}

/** Ann is player 2 and plays carelessly. She takes over from a bot after the first hand, and a stand-in plays her last. */
export function carelessGame({ id = "careless", hands = 4, startedAt = undefined } = {}) {
  const game = playedGame({
    id,
    shuffles: new Array(hands).fill({ mode: "rng" }),
    names: ["Bo", "Cy", "Ann", "Di"],
    startedAt,
  });
  game.hands = game.hands.map(({ number }) => {
    const own = seatOf(2, number);
    const players = number === 1 ? game.players.with(2, { name: "Lotus", bot: "greedy" }) : game.players;
    const choose = seated((view, options) => (view.own.seat === own ? careless : greedy)(view, options));
    const hand = playedHand({ ...game, players }, number, { choose });
    const isAway = (action) => number === hands && action.startsWith("ESWN"[own]);
    return { ...hand, by: hand.actions.map((action) => (isAway(action) ? "stand-in" : "player")) };
  });
  return game;
}
