import { deepStrictEqual, ok, strictEqual, throws } from "node:assert";
import { expect, test } from "vitest";
import { range, sum } from "../../../shared/base/lists.ts";
import { greedy } from "../../../shared/bots/greedy.ts";
import { dealHand } from "../../../shared/game/draw.ts";
import { applyAction, step } from "../../../shared/game/engine.ts";
import { awaitedSeats, legalMoves } from "../../../shared/game/legal.ts";
import { placesLeft } from "../../../shared/game/live-wall.ts";
import { prevalentWind } from "../../../shared/game/match.ts";
import { formatAction, PLAIN_MOVES, sameMove, TILE_MOVES } from "../../../shared/game/move.ts";
import { replayStates } from "../../../shared/game/recording.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { meetsMinimum } from "../../../shared/scoring/score.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { formatWall } from "../../../shared/tiles/notation.ts";
import { buildWall } from "../../../shared/wall/wall.ts";
import { eagerMove, keyOf, pick, randomOf } from "../../support/seeded.ts";
import { sized } from "../../support/size.ts";

function freeze(value) {
  if (typeof value !== "object" || Object.isFrozen(value)) return value;
  for (const part of Array.isArray(value) ? value : Object.values(value)) freeze(part);
  return Object.freeze(value);
}

/** Each tile of the wall is in exactly one place. */
function checkTiles({ seats, wall, progress }) {
  const unaccounted = new Int8Array(42);
  for (const tile of wall.tiles) unaccounted[tile]++;
  const find = (tile) => ok(unaccounted[tile]-- > 0, "a tile is there once too often");
  for (const place of placesLeft(progress)) find(wall.tiles[place]);
  for (const { concealed, discards, flowers, melds } of seats)
    for (const tiles of [concealed, discards, flowers, ...melds.map(meldTiles)])
      for (const tile of tiles) find(tile);
  ok(
    unaccounted.every((count) => count === 0),
    "a tile is lost",
  );
}

function checkRefusal(state, random) {
  const seat = random.below(4);
  const move = random.below(2)
    ? { type: pick(random, PLAIN_MOVES) }
    : { type: pick(random, TILE_MOVES), tile: random.below(42) };
  if (legalMoves(state, seat).some((legal) => sameMove(legal, move))) return;
  throws(() => applyAction(state, { seat, move }), { code: "illegal-action" });
}

/** States are frozen throughout, so any action, legal or not, that changed one in place would throw. */
function playRandomHand(seed, seen) {
  const random = randomOf(seed);
  // Poorly mixed walls make kongs common, and some purposeful play makes wins common.
  const shuffle =
    seed % 2 ? { mode: "rng" } : { mode: "hand-cut", cut: 1 + random.below(34), passes: 1 + random.below(3) };
  const wall = buildWall(keyOf(seed), shuffle, seed % 3 > 0);
  const number = 1 + random.below(16);
  const actions = [];
  let state = freeze(dealHand({ wall, prevalent: prevalentWind(number), scoring: "standard" }));
  while (state.phase.kind !== "over") {
    ok(actions.length < 600, "the hand does not end");
    if (random.below(8) === 0) checkRefusal(state, random);
    const seat = pick(random, awaitedSeats(state));
    const options = legalMoves(state, seat);
    const move = seed % 25 === 0 ? greedy(viewOf(state, seat), options) : eagerMove(random, options);
    actions.push(formatAction({ seat, move }));
    seen.add(move.type);
    state = freeze(step(state, { seat, move }));
    if (
      state.phase.kind === "over" ||
      (move.type !== "pass" && move.type !== "discard") ||
      random.below(8) === 0
    )
      checkTiles(state);
  }
  checkRefusal(state, random);

  const { win, payments } = state.phase.result;
  strictEqual(sum(payments), 0);
  ok(!win || meetsMinimum(win));
  seen.add(win ? (win.from === undefined ? "self-drawn" : "claimed") : "drawn");
  state.seats.forEach(({ concealed, melds }, seat) => {
    strictEqual(concealed.length + 3 * melds.length, seat === win?.seat ? 14 : 13);
  });
  deepStrictEqual(
    replayStates(
      { scoring: "standard" },
      { number, actions, wall: { tiles: formatWall(wall.tiles), dice: wall.dice } },
    ).at(-1),
    state,
  );
}

const HANDS = sized(300, 1000);

test.each(sized([0], [0, 1000, 2000]))(`${HANDS} random hands from seed %d keep every invariant`, (first) => {
  const seen = new Set();
  for (const seed of range(HANDS, first)) playRandomHand(seed, seen);
  expect(seen).toEqual(new Set([...TILE_MOVES, ...PLAIN_MOVES, "self-drawn", "claimed", "drawn"]));
});

test("a view does not depend on hidden tiles", () => {
  const random = randomOf("views");
  for (const seed of range(30)) {
    let state = dealHand({ wall: buildWall(keyOf(seed), { mode: "rng" }, true), prevalent: 0 });
    while (state.phase.kind !== "over") {
      const viewer = random.below(4);
      const hide = (meld) => (meld.kind === "concealed-kong" ? { ...meld, tile: 0 } : meld);
      const scrambled = {
        ...state,
        wall: { ...state.wall, tiles: [] },
        seats: state.seats.map((seat, index) =>
          index === viewer
            ? seat
            : { ...seat, concealed: seat.concealed.map(() => 0), melds: seat.melds.map(hide) },
        ),
        phase: {
          ...state.phase,
          options: [],
          answers: [],
          ...(state.phase.seat !== viewer && state.phase.drawn && { drawn: 0 }),
        },
      };
      deepStrictEqual(viewOf(scrambled, viewer), viewOf(state, viewer));
      const [seat] = awaitedSeats(state);
      state = step(state, { seat, move: eagerMove(random, legalMoves(state, seat)) });
    }
  }
});
