import { expect, test } from "vitest";
import { playOn, seatToMove, startAt, startingStep } from "../../client/pages/practice/play-on.ts";
import { mistakesIn } from "../../client/pages/review/mistakes.ts";
import { answerWith, scoreOf } from "../../client/pages/review/quiz-answers.ts";
import { forgetIdentity } from "../../client/storage/identity.ts";
import { MAX_SAVED_REVIEWS, savedReviews, saveReview } from "../../client/storage/reviews.ts";
import { range } from "../../shared/base/lists.ts";
import { awaitedSeats } from "../../shared/game/legal.ts";
import { seatOf } from "../../shared/game/match.ts";
import { momentsOf } from "../../shared/game/moments.ts";
import { handFromRecord } from "../../shared/game/recording.ts";
import { auditGame } from "../../shared/review/game-audit.ts";
import { BIG_MISTAKE_FROM, CLOSE_BELOW } from "../../shared/review/moves/hand-review.ts";
import { luckOver, seatLuck } from "../../shared/review/seat-luck.ts";
import { playedGame } from "../support/record.ts";

const GAME = playedGame({ shuffles: new Array(4).fill({ mode: "rng" }) });
const HANDS = GAME.hands.map((record) => handFromRecord(GAME, record));

test("practice from any moment, with the real moves made again, shows what the real table showed", () => {
  for (const [own, hand] of HANDS.entries()) {
    const moments = momentsOf(hand);
    for (const step of range(moments.length - 1).filter((step) => step % 7 === own)) {
      const events = [];
      let now = startAt(moments, step);
      for (const { actions } of moments.slice(step, -1)) {
        const isClaim = now.state.phase.kind === "claims";
        for (const _ of actions) {
          const seat = seatToMove(now, own);
          expect(seat === own).toBe(awaitedSeats(now.state).includes(own));
          now = playOn(
            now,
            actions.find((action) => action.seat === seat),
          );
          events.push(...now.events);
        }
        if (!isClaim) continue;
        expect(seatToMove(now, own)).toBeUndefined();
        now = playOn(now);
        events.push(...now.events);
      }
      expect(events).toEqual(moments.slice(step + 1).flatMap((moment) => moment.events));
      expect(now.state.phase.result).toEqual(hand.result);
    }
  }
});

test("practice from a hand's end goes back to the seat's last move before any win", () => {
  const moments = momentsOf(HANDS.find(({ result }) => result.win));
  const { seat } = moments.at(-1).state.phase.result.win;
  const ownMoves = (from) =>
    moments.slice(from).flatMap(({ actions }) => actions.filter((action) => action.seat === seat));
  const step = startingStep(moments, Infinity, seat);
  expect(moments[step].actions.map((action) => action.seat)).toContain(seat);
  expect(ownMoves(step + 1).map(({ move }) => move.type)).toEqual(["win"]);
  expect(startingStep(moments, 5, seat)).toBe(5);
});

test("a player's luck in the review is the audit's, and a deal that comes twice counts once", () => {
  const own = HANDS.map((hand, index) => seatLuck(hand, seatOf(1, index + 1)));
  const audited = auditGame(GAME).luck.players[1];
  const luck = luckOver([...own, own[0]]);
  for (const kind of ["deals", "draws"])
    expect(luck[kind].luckierThan).toBeCloseTo(audited[kind].luckierThan, 10);
  expect(luck.hands).toBe(4);
});

test("a close answer is right, and a stand-in's move is no mistake", () => {
  const costs = [0, CLOSE_BELOW / 2, CLOSE_BELOW, BIG_MISTAKE_FROM];
  const options = costs.map((cost, tile) => ({ move: { type: "discard", tile }, points: -cost }));
  const answers = range(4).map((tile) => answerWith({ step: 3, options }, { type: "discard", tile }));
  expect(answers.map(({ grade }) => grade)).toEqual(["best", "close", "mistake", "big-mistake"]);
  expect(scoreOf(answers)).toEqual({ right: 2, cost: 1.5 * CLOSE_BELOW + BIG_MISTAKE_FROM });
  expect(mistakesIn({ decisions: [...answers, { ...answers[3], byStandIn: true }] })).toEqual(
    answers.slice(2),
  );
});

test("saved reviews are one for each game and person, of one version, bounded, and gone with the person", () => {
  const saved = (game, person, version = 2, loss = 0) => ({ game, person, version, loss });
  for (const review of [saved("old", "ann", 1), saved("a", "ann"), saved("a", "bo"), saved("a", "ann", 2, 5)])
    saveReview(review);
  expect(savedReviews()).toEqual([saved("a", "ann", 2, 5), saved("a", "bo")]);
  for (const game of range(MAX_SAVED_REVIEWS)) saveReview(saved(game, "ann"));
  expect(savedReviews().map(({ game }) => game)).toEqual(range(MAX_SAVED_REVIEWS).reverse());
  forgetIdentity();
  expect(savedReviews()).toEqual([]);
});
