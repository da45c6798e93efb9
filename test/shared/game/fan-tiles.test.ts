import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { fanTiles } from "../../../shared/game/fan-tiles.ts";
import { replayStates } from "../../../shared/game/recording.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { exampleOf } from "../../../shared/scoring/examples.ts";
import { FAN, FAN_IDS } from "../../../shared/scoring/fan.ts";
import { handFromJson, handFromText } from "../../../shared/scoring/hand-input.ts";
import { scoreHand } from "../../../shared/scoring/score.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { formatTile, formatTiles } from "../../../shared/tiles/notation.ts";
import { WINDS, without, withTile } from "../../../shared/tiles/tile.ts";
import { readRows } from "../../conformance/checks.ts";
import { downloads } from "../../release/fixture.ts";
import { randomOf } from "../../support/seeded.ts";
import { winningHand } from "../scoring/winning-hands.ts";

function wonView(hand, fan = scoreHand(hand).fan) {
  const { seat, prevalent, scoring, melds, win: tile } = hand;
  const shown = withTile(hand.concealed, tile);
  return {
    prevalent,
    scoring,
    seats: WINDS.map((other) => (other === seat ? { shown, melds } : { shown: [], melds: [] })),
    result: { win: { seat, from: hand.selfDrawn ? undefined : (seat + 1) % 4, tile, fan } },
  };
}

/** What a fan lights, in the notation of a hand, or "all". */
function lit(hand, id, fan = undefined) {
  const view = wonView(hand, fan);
  const { concealed, melds, flowers, winningTile } =
    fanTiles(view)[view.result.win.fan.findIndex((scored) => scored.id === id)];
  if (flowers) return "flowers";
  if (winningTile && concealed.length + 3 * melds.length === 13) return "all";
  const sets = melds.map((index) => `[${formatTiles(meldTiles(hand.melds[index]))}]`);
  return [...sets, formatTiles(concealed), winningTile && `+${formatTile(hand.win)}`]
    .filter(Boolean)
    .join(" ");
}

/** In the fan reference's example. Those not listed light the whole hand. */
const IN_EXAMPLES = {
  "big-four-winds": "[111z] [222z] 33344z +4z",
  "big-three-dragons": "[555z] [666z] 777z",
  "four-kongs": "[2222m] [5555p] [7777s] [3333z]",
  "little-four-winds": "[111z] [222z] 33344z",
  "little-three-dragons": "[555z] [666z] 77z",
  "four-concealed-pungs": "222m555888p444s",
  "quadruple-chow": "[234m] [234m] 22334m +4m",
  "four-pure-shifted-pungs": "[333s] [444s] 55566s +6s",
  "four-pure-shifted-chows": "[123p] [345p] 56778p +9p",
  "three-kongs": "[2222m] [5555p] [7777s]",
  "pure-triple-chow": "[345m] [345m] 345m",
  "pure-shifted-pungs": "[444p] [555p] 666p",
  "pure-straight": "[123m] 456789m",
  "pure-shifted-chows": "[234s] 344556s",
  "triple-pung": "[333m] [333p] 333s",
  "three-concealed-pungs": "222m666p888s",
  "knitted-straight": "147m258p369s",
  "big-three-winds": "[111z] [333z] 444z",
  "mixed-straight": "[123m] 456p789s",
  "mixed-triple-chow": "[345m] 345p345s",
  "mixed-shifted-pungs": "[333m] [444p] 555s",
  "last-tile-draw": "+8m",
  "last-tile-claim": "+8m",
  "out-with-replacement-tile": "+8m",
  "robbing-the-kong": "+8m",
  "mixed-shifted-chows": "[234m] 345p456s",
  "two-concealed-kongs": "[2222m] [6666p]",
  "two-dragon-pungs": "[555z] [777z]",
  "concealed-kong-and-melded-kong": "[2222m] [6666p]",
  "two-melded-kongs": "[2222m] [2222p]",
  "last-tile": "+8s",
  "dragon-pung": "[666z]",
  "prevalent-wind": "[111z]",
  "seat-wind": "[222z]",
  "tile-hog": "[444m] 4m",
  "double-pung": "[555m] [555p]",
  "two-concealed-pungs": "555p777s",
  "concealed-kong": "[8888m]",
  "pure-double-chow": "[123m] 123m",
  "mixed-double-chow": "[123m] 123p",
  "short-straight": "[234m] 567m",
  "two-terminal-chows": "[123m] 789m",
  "pung-of-terminals-or-honors": "[999m]",
  "melded-kong": "[7777m]",
  "edge-wait": "12m +3m",
  "closed-wait": "13m +2m",
  "single-wait": "3z +3z",
  "self-drawn": "+9s",
  "flower-tiles": "flowers",
};

test("each fan lights its own tiles in the fan reference's example", () => {
  const byFan = (value) => Object.fromEntries(FAN_IDS.map((id) => [id, value(id)]));
  expect(byFan((id) => lit(exampleOf(id), id))).toEqual(byFan((id) => IN_EXAMPLES[id] ?? "all"));
});

test.each([
  ["every instance", "[123m] 123p 567s 56m 99p +7m", "mixed-double-chow", "[123m] 56m123p567s +7m"],
  ["every instance", "[111m] [333z] 999p 23s 55s +4s", "pung-of-terminals-or-honors", "[111m] [333z] 999p"],
  ["no wind that scored", "[111z] [222z] 999p 23s 55s +4s", "pung-of-terminals-or-honors", "999p"],
  ["none of three winds", "[111z] [333z] 444z 99p 55s +9p", "pung-of-terminals-or-honors", "99p +9p"],
  ["the pung that the gates leave", "1112345678999m +5m", "pung-of-terminals-or-honors", "111m"],
  ["no pung that a discard made", "[123m] 222p 555s 77s 99m +7s", "two-concealed-pungs", "222p555s"],
  ["a pung that the discard spares", "[789p] 333m 12m 555s 99s +3m", "two-concealed-pungs", "333m555s"],
  ["the chow that was waited for", "[789p] 1233m 555s 789s +3m", "edge-wait", "12m +3m"],
  [
    "the winning tile in one set only",
    "[456p] 12345m 567s 99s +3m",
    "mixed-shifted-chows",
    "[456p] 345m567s",
  ],
  ["four in seven pairs", "2222m 5555p 33s 11z 7z +7z", "tile-hog", "2222m5555p"],
  ["the fourth as the winning tile", "[222m] 13m 456p 789s 33z +2m", "tile-hog", "[222m] +2m"],
  ["no kong", "[5555s] [222m] 123m 45p 33z +6p", "tile-hog", "[222m] 2m"],
  ["knitted tiles among honours", "147m 258p 36s 12356z +9s", "knitted-straight", "147m258p36s +9s"],
  ["the reading that scored", "[789s] 111222333m 9p +9p", "pure-shifted-pungs", "111222333m"],
])("lights %s: %s, %s", (_, text, id, expected) => {
  expect(lit(handFromText(text, { seat: "south" }), id)).toBe(expected);
});

test("follows the recorded fan where today's scorer would read the hand otherwise", () => {
  const recorded = [{ id: "pure-triple-chow", count: 1, points: 24 }];
  expect(lit(handFromText("[789s] 111222333m 9p +9p"), "pure-triple-chow", recorded)).toBe("111222333m");
});

test("gives the whole hand for a fan that the tiles do not bear out, and nothing without a win", () => {
  const hand = exampleOf("pure-straight");
  const fan = ["dragon-pung", "pure-straight", "a-later-fan"].map((id) => ({ id, count: 1, points: 2 }));
  expect(fan.map(({ id }) => lit(hand, id, fan))).toEqual(["all", "[123m] 456789m", "all"]);
  for (const tile of [20, -1, 40]) {
    const broken = { ...hand, concealed: hand.concealed.with(0, tile) };
    const [, straight] = fanTiles(wonView(broken, fan));
    expect([straight.concealed.length, straight.melds, straight.winningTile]).toEqual([10, [0], true]);
  }
  expect(fanTiles({ ...wonView(hand), result: { payments: [0, 0, 0, 0] } })).toEqual([]);
});

const sizeOf = ({ concealed, melds, winningTile }) =>
  concealed.length + 3 * melds.length + Number(winningTile);
const SIZES = Object.fromEntries(
  FAN_IDS.map((id) => {
    const view = wonView(exampleOf(id));
    return [id, sizeOf(fanTiles(view)[view.result.win.fan.findIndex((fan) => fan.id === id)])];
  }),
);

/** Whether a fan lights tiles that the winner holds, as many as in its example, and so never falls back. */
function isRight(view, { id, count }, tiles) {
  const { seat, tile } = view.result.win;
  const { shown, melds } = view.seats[seat];
  const own = [...tiles.concealed, ...(tiles.winningTile ? [tile] : [])];
  if (without(shown, own).length !== shown.length - own.length) return false;
  const all = [...own, ...tiles.melds.flatMap((index) => meldTiles(melds[index]))];
  const fours = new Set(all.filter((kind) => all.filter((other) => other === kind).length === 4));
  if (id === "tile-hog") return fours.size === count && own.every((kind) => fours.has(kind));
  // Two instances that join sets may share one.
  const shared = FAN[id].joins && count > 1 ? [0, 3] : [0];
  return shared.some((tilesShared) => sizeOf(tiles) === SIZES[id] * count - tilesShared);
}

const random = randomOf("fan tiles");
test.each([
  ["seeded", () => range(5000).map(() => wonView(winningHand(random)))],
  [
    "answer key's",
    () =>
      readRows("test/fixtures/scoring/hands.jsonl")
        .map(handFromJson)
        .filter(scoreHand)
        .map((hand) => wonView(hand)),
  ],
  [
    "first release's",
    () =>
      downloads
        .map((text) => JSON.parse(text))
        .flatMap(({ rules, hands }) => hands.map((hand) => viewOf(replayStates(rules, hand).at(-1))))
        .filter(({ result }) => result.win),
  ],
])("no fan of the %s wins falls back on the whole hand", (_, wins) => {
  const views = wins();
  const wrong = views.flatMap((view) => {
    const { seat, fan } = view.result.win;
    return fanTiles(view).flatMap((tiles, index) =>
      isRight(view, fan[index], tiles) ? [] : `${fan[index].id} in ${formatTiles(view.seats[seat].shown)}`,
    );
  });
  expect(views.length).toBeGreaterThan(20);
  expect(wrong).toEqual([]);
});
