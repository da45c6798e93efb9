import { deepStrictEqual } from "node:assert";
import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { greedy } from "../../../shared/bots/greedy.ts";
import { applyAction, resolveClaims, step } from "../../../shared/game/engine.ts";
import { firstState, UNNAMED_SEATS } from "../../../shared/game/hand.ts";
import { eventFor, eventsOf, hasSecretFor } from "../../../shared/game/hand-events.ts";
import { legalMoves } from "../../../shared/game/legal.ts";
import { momentsOf } from "../../../shared/game/moments.ts";
import { parseAction } from "../../../shared/game/move.ts";
import { playHand } from "../../../shared/game/play.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { buildWall } from "../../../shared/wall/wall.ts";
import { eventsBetween, plain, viewAfter } from "../../support/event-reader.ts";
import { play, rig } from "../../support/rig.ts";
import { sameJson } from "../../support/same-json.ts";
import { eagerMove, keyOf, randomOf } from "../../support/seeded.ts";
import { sized } from "../../support/size.ts";

const VIEWERS = [0, 1, 2, 3, undefined];

/** Poorly mixed walls make kongs common, and some purposeful play makes wins common. */
function randomHand(seed) {
  const random = randomOf(`events ${seed}`);
  const duplicate = seed % 5 === 0;
  const shuffle = seed % 2 ? { mode: "rng" } : { mode: "hand-cut", cut: 1 + random.below(34), passes: 1 };
  const deal = {
    rules: { version: 1, prevalent: random.below(4), scoring: "standard", duplicate },
    seats: UNNAMED_SEATS,
    wall: { ...buildWall(keyOf(seed), shuffle, !duplicate), origin: { kind: "seeded" } },
  };
  return playHand(deal, (state, seat) => {
    const options = legalMoves(state, seat);
    return seed % 7 === 0 ? greedy(viewOf(state, seat), options) : eagerMove(random, options);
  });
}

function expectSame(actual, expected, message) {
  if (!sameJson(actual, expected)) deepStrictEqual(plain(actual), plain(expected), message);
}

function expectEventsMatchViews(moments, viewer) {
  let [before, rebuilt] = [];
  for (const { state, events } of moments) {
    const [view, told] = [viewOf(state, viewer), plain(events.map((event) => eventFor(event, viewer)))];
    expectSame(told, eventsBetween(before, view), "an event tells what the views do not");
    for (const event of viewer === undefined ? [] : events)
      if (hasSecretFor(event, viewer) === sameJson(eventFor(event, viewer), eventFor(event)))
        throw new Error(`hasSecretFor is wrong about ${event.type}`);
    rebuilt = told.reduce(viewAfter, rebuilt);
    expectSame(rebuilt, view, "the events do not rebuild the view");
    before = view;
  }
}

const kindOf = ({ type, meld, end, wasDrawn, from }) =>
  [type, meld?.kind, end, wasDrawn && "drawn", type === "won" && from === undefined && "self"]
    .filter(Boolean)
    .join(" ");

const HANDS = sized(50, 200);

test(`over ${HANDS} hands, each seat's events say no more than its views, and rebuild them`, () => {
  const seen = new Set();
  for (const seed of range(HANDS)) {
    const moments = momentsOf(randomHand(seed));
    for (const viewer of VIEWERS) expectEventsMatchViews(moments, viewer);
    for (const { events } of moments) for (const event of events) seen.add(kindOf(event));
  }
  expect([...seen].sort()).toEqual([
    "added-kong",
    "claimed chow",
    "claimed kong",
    "claimed pung",
    "concealed-kong",
    "dealt",
    "discarded",
    "discarded drawn",
    "drew back",
    "drew front",
    "ended",
    "flower back",
    "flower front",
    "won",
    "won self",
  ]);
});

test("a robbed kong goes back to being a pung", () => {
  const deal = rig({
    east: "2m147p147s1234567z",
    south: "22m258p258s12345z",
    west: "13456789m234p55z",
    north: "369p369s1234667z",
    front: "9p9s1p2m",
  });
  const moments = [{ state: deal, events: eventsOf(undefined, undefined, deal) }];
  const show = (action, state) =>
    moments.push({ state, events: eventsOf(moments.at(-1).state, action, state) });
  const act = (action) => {
    show(action, applyAction(moments.at(-1).state, action));
    show(undefined, resolveClaims(moments.at(-1).state));
  };
  const script = "E discard 2m,W pass,S pung,S discard 1z,W discard 9p,N discard 9s,E discard 1p";
  for (const text of `${script},S added-kong 2m,W win`.split(",")) {
    const action = parseAction(text);
    const { state } = moments.at(-1);
    if (action.move.type === "discard" || action.move.type === "added-kong")
      show(undefined, play(state, "pass"));
    act(action);
  }
  expect(moments.flatMap(({ events }) => events.map(({ type }) => type)).slice(-3)).toEqual([
    "added-kong",
    "won",
    "ended",
  ]);
  for (const viewer of VIEWERS) expectEventsMatchViews(moments, viewer);
});

test("a step gives the same events whole as in its two parts, and an answer to a claim gives none", () => {
  for (const hand of range(40).map(randomHand)) {
    let state = firstState(hand);
    const events = eventsOf(undefined, undefined, state);
    for (const action of hand.actions) {
      if (state.phase.kind === "claims")
        expect(eventsOf(state, action, applyAction(state, action))).toEqual([]);
      const next = step(state, action);
      events.push(...eventsOf(state, action, next));
      state = next;
    }
    deepStrictEqual(
      events,
      momentsOf(hand).flatMap((moment) => moment.events),
    );
  }
});
