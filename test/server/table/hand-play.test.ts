import { expect, test } from "vitest";
import { HandPlay } from "../../../server/table/hand-play.ts";
import { Prompter } from "../../../server/table/prompter.ts";
import { formatAction, parseAction } from "../../../shared/game/move.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { FakeClock } from "../../support/fake-clock.ts";
import { rig } from "../../support/rig.ts";

const TIMING = { turn: 10_000, claim: 3000, claimPause: 700, botTurn: 400, botDeadline: 3000 };
const RESERVE = 20_000;

/** Four connected people. `sent` holds, for each, every change to what they can see and its time. */
function table(deal) {
  const clock = new FakeClock();
  const prompter = new Prompter(clock, () => Infinity);
  const sent = [[], [], [], []];
  const changed = () =>
    sent.forEach((messages, seat) => {
      const message = JSON.stringify([viewOf(hand.state, seat), prompter.promptFor(seat)?.id]);
      if (message !== messages.at(-1)?.message) messages.push({ message, time: clock.now() });
    });
  const hand = new HandPlay(rig(deal), [], {
    acted() {},
    clock,
    prompter,
    moved: changed,
    ended: changed,
    timing: () => TIMING,
    dealAllowance: () => 0,
    playerAt: (seat) => seat,
    botFor: () => undefined,
    happened() {},
  });
  prompter.reserves = [RESERVE, RESERVE, RESERVE, RESERVE];
  hand.start();
  const act = (text, id) => {
    const { seat, move } = parseAction(text);
    prompter.answer(seat, id ?? prompter.promptFor(seat).id, { type: "move", move });
  };
  return { clock, prompter, hand, sent, act, actions: () => hand.actions.map(formatAction) };
}

const QUIET = {
  east: "5p147m147s123456z9p",
  south: "258m258s19p12345z",
  north: "369m369s19p12367z",
  front: "7z",
};

test("the pause after a discard does not betray a claim", () => {
  const [holding, empty] = ["55p147m147s12p456z", "88p147m147s12p456z"].map((west) =>
    table({ ...QUIET, west }),
  );
  for (const { act, clock, prompter } of [holding, empty]) {
    act("E discard 5p");
    clock.advance(500);
    if (prompter.promptFor(2)) act("W pass");
    clock.advance(1000);
  }
  expect([holding.actions(), empty.actions()]).toEqual([["E discard 5p", "W pass"], ["E discard 5p"]]);
  for (const seat of [0, 1, 3]) {
    expect(holding.sent[seat]).toHaveLength(3);
    expect(holding.sent[seat]).toEqual(empty.sent[seat]);
  }
});

test.each([[["S pung", "W win"]], [["W win", "S pung"]]])(
  "a lower call cannot erase a win: %j",
  (answers) => {
    const { act, clock, hand } = table({ east: "2m", south: "22m123456789s77z", west: "13456789m234p55z" });
    act("E discard 2m");
    for (const answer of answers) {
      clock.advance(1000);
      act(answer);
    }
    expect(hand.state.phase.result.win.seat).toBe(2);
  },
);

test("nobody waits for a chow that a pung has already beaten", () => {
  const { act, clock, prompter, hand, actions } = table({ east: "5p", south: "46p", north: "55p" });
  act("E discard 5p");
  act("N pung");
  clock.advance(699);
  expect(prompter.promptFor(1)).toBeDefined();
  clock.advance(1);
  expect(actions()).toEqual(["E discard 5p", "N pung", "S pass"]);
  expect(hand.actions.map(({ by }) => by)).toEqual(["player", "player", "outranked"]);
  expect([prompter.promptFor(1), prompter.promptFor(3).type]).toEqual([undefined, "move"]);
});

test("an old deadline and a repeated answer touch neither the reserve nor the next prompt", () => {
  const { act, clock, prompter, actions } = table({ ...QUIET, west: "55p147m147s12p456z" });
  act("E discard 5p");
  const { id } = prompter.promptFor(2);
  clock.advance(1000);
  act("W pung");
  clock.advance(TIMING.claim + RESERVE - 500);
  const next = prompter.promptFor(2);
  expect(next).toMatchObject({ id: id + 1, reserve: RESERVE, timeLeft: 7500 });
  expect(() => act("W pung", id)).toThrow("not open");
  expect(prompter.promptFor(2)).toEqual(next);
  expect(actions()).toEqual(["E discard 5p", "W pung"]);
});

test("overtime comes out of the reserve", () => {
  const { act, clock, prompter } = table({ ...QUIET, west: "55p147m147s12p456z" });
  act("E discard 5p");
  clock.advance(TIMING.claim + 5000);
  act("W pung");
  expect(prompter.promptFor(2)).toMatchObject({
    reserve: RESERVE - 5000,
    timeLeft: TIMING.turn + RESERVE - 5000,
  });
});

test("when the clock and a click race, the discard happens once", () => {
  const { act, clock, prompter, actions } = table({ ...QUIET, west: "88p147m147s12p456z" });
  const { id, timeLeft } = prompter.promptFor(0);
  expect(timeLeft).toBe(2 * TIMING.turn + RESERVE);
  clock.advance(timeLeft);
  expect(() => act("E discard 5p", id)).toThrow("not open");
  clock.advance(TIMING.claimPause);
  expect(actions()).toEqual(["E discard 9p"]);
  expect(prompter.promptFor(1)).toBeDefined();
});

test("an illegal move leaves the prompt open and its deadline alone", () => {
  const { act, clock, prompter } = table(QUIET);
  clock.advance(2000);
  const before = prompter.promptFor(0);
  expect(() => act("E win")).toThrow("East may not win now");
  expect(prompter.promptFor(0)).toEqual(before);
});
