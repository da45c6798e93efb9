// npm run fit: refits the lookahead bot's two chances, of dealing in and of winning, to its own self-play.

import { writeFileSync } from "node:fs";
import { evaluate } from "../shared/analysis/evaluate.ts";
import { positionOf, turnsLeft } from "../shared/analysis/position.ts";
import { at, range } from "../shared/base/lists.ts";
import type { Features } from "../shared/base/logistic.ts";
import { dealInFeatures } from "../shared/bots/danger.ts";
import { lookahead, winFeatures } from "../shared/bots/lookahead.ts";
import { seededBoard } from "../shared/contest/tournament.ts";
import { applyAction } from "../shared/game/engine.ts";
import { legalMoves } from "../shared/game/legal.ts";
import { playHand } from "../shared/game/play.ts";
import { viewOf } from "../shared/game/view.ts";
import { WINDS, type Wind } from "../shared/tiles/tile.ts";
import { type Example, fitChance, printWeights } from "./regression.ts";

const HANDS = 1200;
/** Safe discards are so common that one in this many is kept, and stands for the rest. */
const SAFE_SAMPLED = 11;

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
              outcome: Number(happened),
              weight: happened ? 1 : SAFE_SAMPLED,
            });
        }
      }
    }
    return move;
  });
  const winner = result.win?.seat;
  wins.push(...discards.map(({ seat, features }) => ({ features, outcome: Number(seat === winner) })));
}

writeFileSync(
  "shared/bots/fitted.ts",
  `// Written by \`npm run fit\`, from ${HANDS} hands of self-play.

/** That one other seat wins on a discard. */
export const DEAL_IN_MODEL = ${printWeights(fitChance(dealIns))};

/** That a seat goes on to win the hand. */
export const WIN_MODEL = ${printWeights(fitChance(wins))};
`,
);
