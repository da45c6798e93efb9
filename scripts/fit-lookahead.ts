// npm run fit: refits the lookahead bot's two chances, of dealing in and of winning, to its own self-play.

import { writeFileSync } from "node:fs";
import { evaluate } from "../shared/analysis/evaluation.ts";
import { positionOf, turnsLeft } from "../shared/analysis/position.ts";
import { at, range } from "../shared/base/lists.ts";
import { chanceBy, type Features } from "../shared/base/logistic.ts";
import { dealInFeatures } from "../shared/bots/danger.ts";
import { lookahead, winFeatures } from "../shared/bots/lookahead.ts";
import { seededBoard } from "../shared/contest/tournament.ts";
import { applyAction } from "../shared/game/engine.ts";
import { legalMoves } from "../shared/game/legal.ts";
import { playHand } from "../shared/game/play.ts";
import { viewOf } from "../shared/game/view.ts";
import { WINDS, type Wind } from "../shared/tiles/tile.ts";

const HANDS = 1200;
/** Safe discards are so common that one in this many is kept, and stands for the rest. */
const SAFE_SAMPLED = 11;

interface Example {
  readonly features: Features<string>;
  readonly happened: boolean;
  readonly weight: number;
}

const [dealIns, wins]: [Example[], Example[]] = [[], []];
let safe = 0;
for (const hand of range(HANDS)) {
  const discards: { seat: Wind; features: Features<string> }[] = [];
  const { result } = playHand(seededBoard("fit", 0, hand), (state, seat) => {
    const [view, options] = [viewOf(state, seat), legalMoves(state, seat)];
    const [move, position] = [lookahead(view, options), positionOf(view)];
    if (move.type === "discard") {
      discards.push({
        seat,
        features: winFeatures(view, evaluate(position, turnsLeft(view)).worth(move.tile)),
      });
      const readers = WINDS.map((other) => dealInFeatures(view, other, position.unseen));
      for (const discard of options) {
        if (discard.type !== "discard") continue;
        const offered = applyAction(state, { seat, move: discard });
        for (const other of WINDS.filter((other) => other !== seat)) {
          const happened = legalMoves(offered, other).some(({ type }) => type === "win");
          if (happened || ++safe % SAFE_SAMPLED === 0)
            dealIns.push({
              features: at(readers, other)(discard.tile),
              happened,
              weight: happened ? 1 : SAFE_SAMPLED,
            });
        }
      }
    }
    return move;
  });
  const winner = result.win?.seat;
  wins.push(...discards.map(({ seat, features }) => ({ features, happened: seat === winner, weight: 1 })));
}

/** Maximum likelihood, by Newton's method. */
function fit(examples: readonly Example[]): string {
  const names = Object.keys(at(examples, 0).features);
  let weights = Object.fromEntries(names.map((name) => [name, 0]));
  for (const _ of range(14)) {
    // The Hessian, with the gradient as its last column.
    const system = names.map(() => new Float64Array(names.length + 1));
    for (const { features, happened, weight } of examples) {
      const chance = chanceBy(weights, features);
      const values = Object.values(features);
      const terms = [...values.map((value) => value * chance * (1 - chance)), Number(happened) - chance];
      for (const [row, value] of values.entries()) addScaled(at(system, row), terms, weight * value);
    }
    system.forEach((pivot, column) => {
      for (const row of system)
        if (row !== pivot) addScaled(row, pivot, -at(row, column) / at(pivot, column));
    });
    weights = Object.fromEntries(
      names.map((name, index) => [
        name,
        (weights[name] ?? 0) + at(at(system, index), names.length) / at(at(system, index), index),
      ]),
    );
  }
  return `{\n${names.map((name) => `${name}: ${weights[name]?.toFixed(3)},`).join("\n")}\n}`;
}

function addScaled(row: Float64Array, other: ArrayLike<number>, factor: number): void {
  for (let index = 0; index < row.length; index++) row[index] = at(row, index) + factor * at(other, index);
}

writeFileSync(
  "shared/bots/fitted.ts",
  `// Written by \`npm run fit\`, from ${HANDS} hands of self-play.

/** That one other seat wins on a discard. */
export const DEAL_IN_MODEL = ${fit(dealIns)};

/** That a seat goes on to win the hand. */
export const WIN_MODEL = ${fit(wins)};
`,
);
