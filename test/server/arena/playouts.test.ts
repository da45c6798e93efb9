import { expect, test } from "vitest";
import { playoutsOf } from "../../../server/arena/training/playouts.ts";
import { sum } from "../../../shared/base/lists.ts";
import { choiceOf, playRecorded } from "../../../shared/bots/learned/episodes.ts";
import { MAX_CHOICES } from "../../../shared/bots/learned/features.ts";
import { lookahead } from "../../../shared/bots/lookahead.ts";
import { seededBoard } from "../../../shared/contest/tournament.ts";
import { step } from "../../../shared/game/engine.ts";
import { awaitedSeats, legalMoves } from "../../../shared/game/legal.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";

const teacher = { choose: (view, options) => choiceOf(options, lookahead(view, options)) };
const { hand, episodes } = await playRecorded(
  seededBoard("playouts", 0, 0),
  WINDS.map(() => teacher),
);
const extras = playoutsOf(episodes);
const rows = episodes.flatMap(({ seat, decisions }) =>
  decisions.map((decision) => ({ seat, decisions, decision, ...extras.of(decision, seat) })),
);
const close = rows.filter(({ tried }) => tried[0] < MAX_CHOICES);

const turnsTaken = ({ seats }) => sum(seats.map(({ discards, melds }) => discards.length + melds.length));
const endOf = ({ end_hands: ends, four_hands: { length } }, place) =>
  ends.slice(place * length, (place + 1) * length);

test("the moves tried are the teacher's, and the best of those that the review prices near it", () => {
  for (const { seat, decision, prices, tried } of rows) {
    const options = legalMoves(decision.state, seat);
    if (options.some(({ type }) => type !== "discard")) continue;
    const near = [...options.keys()].filter(
      (place) => place !== decision.choice && prices[decision.choice] - prices[place] < 3,
    );
    const best = near
      .map((place) => prices[place])
      .sort((a, b) => b - a)
      .slice(0, 3);
    const [first, ...others] = tried.filter((place) => place < MAX_CHOICES);
    expect([first, others.map((place) => prices[place])]).toEqual([
      near.length > 0 ? decision.choice : undefined,
      best,
    ]);
  }
  expect(close.length).toBeGreaterThan(20);
  expect(close.length).toBeLessThan(rows.length);
});

test("the teacher's own move leads to the table as it really stood three rounds on, or to the real score", () => {
  for (const row of close) {
    const { seat, decisions, decision, ended, end_scores: scores } = row;
    const later = decisions.find(
      ({ state }) => state.phase.kind === "turn" && turnsTaken(state) >= turnsTaken(decision.state) + 11,
    );
    expect(ended[0] ? scores[0] : endOf(row, 0)).toEqual(
      later ? later.fourHands : hand.result.payments[seat],
    );
  }
  expect(new Set(close.map(({ ended }) => ended[0]))).toEqual(new Set([0, 1]));
});

test("other moves often lead elsewhere, and one that deals in is charged for it", () => {
  const differs = close.filter((row) => !row.ended[0] && String(endOf(row, 0)) !== String(endOf(row, 1)));
  expect(differs.length).toBeGreaterThan(close.length / 4);

  const dealIns = close.flatMap(({ seat, decision: { state, deadly }, tried, end_scores: scores }) =>
    [...tried].flatMap((choice, place) => {
      const move = legalMoves(state, seat)[choice];
      if (move?.type !== "discard" || !deadly[move.tile]) return [];
      let end = step(state, { seat, move });
      while (end.phase.kind !== "over") {
        const [next] = awaitedSeats(end);
        const options = legalMoves(end, next);
        end = step(end, { seat: next, move: options[0].type === "win" ? options[0] : options.at(-1) });
      }
      return [[scores[place], end.phase.result.payments[seat]]];
    }),
  );
  expect(dealIns.length).toBeGreaterThan(0);
  for (const [found, paid] of dealIns) expect(found).toBe(paid);
});
