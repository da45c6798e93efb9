import { expect, test } from "vitest";
import { ascending, range } from "../../../shared/base/lists.ts";
import { FAN_IDS } from "../../../shared/scoring/fan.ts";
import { handFromJson, handFromText, whyImpossible } from "../../../shared/scoring/hand-input.ts";
import type { WinningHand } from "../../../shared/scoring/reading.ts";
import { scoreHand } from "../../../shared/scoring/score.ts";
import { CHOWS } from "../../../shared/tiles/meld.ts";
import { formatMeld, formatTiles } from "../../../shared/tiles/notation.ts";
import { KINDS, startsChow } from "../../../shared/tiles/tile.ts";
import { readRows } from "../../conformance/checks.ts";
import { pick, randomOf } from "../../support/seeded.ts";
import { sized } from "../../support/size.ts";
import { scorePlainly } from "./plain-scorer.ts";
import { winningHand } from "./winning-hands.ts";

/** `HANDS=300000 npm test -- plain-scorer` looks harder. */
const HANDS = Number(process.env.HANDS ?? sized(2000, 8000));

/** The plain scorer's lists, if the real one has the same total and one of those lists. */
function agreedLists(hand: WinningHand): readonly string[][] {
  const [real, plain] = [scoreHand(hand), scorePlainly(hand)];
  const list = real?.fan.flatMap(({ id, count }) => range(count).map(() => id));
  if (real?.total === plain?.total && (!plain || plain.lists.some((other) => other.join() === list?.join())))
    return plain?.lists ?? [];
  const { concealed, melds, win, ...circumstances } = hand;
  const written = `${melds.map(formatMeld).join(" ")} ${formatTiles(concealed.toSorted(ascending))} +${formatTiles([win])}`;
  throw new Error(
    `${written} ${JSON.stringify(circumstances)}: ${real?.total} for ${list}, but plainly ${plain?.total} for ${plain?.lists[0]}`,
  );
}

test("the scorer agrees with the plain one on generated hands, which reach every fan", () => {
  const random = randomOf("winning hands");
  const reached = new Set(range(HANDS).flatMap(() => agreedLists(winningHand(random))[0]));
  // The rarest need more hands than a short run has.
  const excused = FAN_IDS.filter((id) => !reached.has(id)).slice(0, HANDS < 8000 ? 3 : 0);
  expect(new Set([...reached, ...excused])).toEqual(new Set(FAN_IDS));
});

test("they agree when the winning tile is changed, which leaves most hands incomplete", () => {
  const random = randomOf("other tiles");
  const hands = range(HANDS / 4).map(() => ({ ...winningHand(random), win: pick(random, KINDS) }));
  const complete = hands.filter((hand) => !whyImpossible(hand) && agreedLists(hand).length > 0);
  expect(complete.length).toBeGreaterThan(0);
  expect(complete.length).toBeLessThan(hands.length / 4);
});

/** Every choice of so many, with repeats, in any one order. */
const choices = (tiles, count) =>
  count === 0
    ? [[]]
    : tiles.flatMap((tile, index) => choices(tiles.slice(index), count - 1).map((rest) => [tile, ...rest]));

test("they agree on how every four chows are joined", () => {
  const random = randomOf("four chows");
  const hand = handFromText("[123m] [123m] [123m] [123m] 77z");
  for (const tiles of choices(KINDS.filter(startsChow), 4).filter((_, index) => index % sized(7, 1) === 0)) {
    random.shuffle(tiles);
    agreedLists({ ...hand, melds: tiles.map((tile) => CHOWS[tile]) });
  }
});

test("the plain scorer has the answer key's totals", () => {
  for (const row of readRows("test/fixtures/scoring/hands.jsonl"))
    expect(scorePlainly(handFromJson(row))?.total ?? 0, row.concealed).toBe(row.total);
});
