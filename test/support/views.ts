import { expect } from "vitest";
import { dealHand } from "../../shared/game/draw.ts";
import { applyAction, resolveClaims } from "../../shared/game/engine.ts";
import { prevalentWind, seatOf } from "../../shared/game/match.ts";
import { parseAction } from "../../shared/game/move.ts";
import { termsOf } from "../../shared/game/recording.ts";
import { viewOf } from "../../shared/game/view.ts";
import { parseTiles } from "../../shared/tiles/notation.ts";
import { wallKey } from "../../shared/wall/commitment.ts";
import { buildWall } from "../../shared/wall/wall.ts";
import { plain } from "./event-reader.ts";
import { sameJson } from "./same-json.ts";

export function wallFromSeed(record, { number, wall }) {
  const key = wallKey(
    { ...termsOf(record, number, wall.shuffle), start: wall.start },
    wall.seed,
    wall.contributions.map(({ value }) => value),
  );
  return buildWall(key, wall.shuffle, record.rules.flowers, wall.start && parseTiles(wall.start));
}
const withoutRepeats = (items) => items.filter((item, index) => !sameJson(item, items[index - 1]));

/** Every view that the engine gives a player, or a spectator, in the game that the seeds and actions describe. */
function expectedViews(record, player) {
  return record.hands.flatMap((hand) => {
    const states = [
      dealHand({
        wall: wallFromSeed(record, hand),
        scoring: record.rules.scoring,
        prevalent: prevalentWind(hand.number),
      }),
    ];
    for (const action of hand.actions) {
      const applied = applyAction(states.at(-1), parseAction(action));
      states.push(applied, resolveClaims(applied));
    }
    return withoutRepeats(
      states.map((state) => viewOf(state, player === undefined ? undefined : seatOf(player, hand.number))),
    );
  });
}

/** With no pauses, steps that are stored together are shown together, so some views may be skipped. */
export function expectOwnViews({ tables, player }, record) {
  const expected = expectedViews(record, player);
  const received = withoutRepeats(
    tables
      .filter(({ game }) => game?.hand)
      .map(({ game, players }) => ({ ...game.hand, own: players[player]?.own })),
  );
  let next = 0;
  for (const view of received) {
    let found = next;
    while (found < expected.length && !sameJson(expected[found], view)) found++;
    if (found === expected.length) expect(plain(view)).toStrictEqual(plain(expected[next] ?? null));
    next = found + 1;
  }
  const matters = ({ turn, own, result }) => result || (own && turn?.seat === own.seat);
  const [shown, due] = [received.filter(matters), expected.filter(matters)];
  if (!sameJson(shown, due)) expect(plain(shown)).toStrictEqual(plain(due));
}
