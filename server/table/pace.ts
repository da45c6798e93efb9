import type { PaceName } from "../../shared/protocol/constants.ts";
import type { Timeouts } from "./timeouts.ts";

type Pauses = Pick<Timeouts, "botTurn" | "claimPause">;

/** Factors on the timeouts. Between people, an automatic pass fits in even the quick pause. */
const FACTORS: Readonly<Record<PaceName, { alone: Pauses; together: Pauses }>> = {
  calm: { alone: { botTurn: 2, claimPause: 2 }, together: { botTurn: 2, claimPause: 12 / 7 } },
  normal: { alone: { botTurn: 1, claimPause: 1 }, together: { botTurn: 1, claimPause: 1 } },
  quick: { alone: { botTurn: 4 / 15, claimPause: 0.3 }, together: { botTurn: 5 / 9, claimPause: 5 / 7 } },
};

/** How long a bot's turn and the pause after a discard last, at a table of so many people. */
export function pausesAt(timeouts: Timeouts, people: number, pace: PaceName = "normal"): Pauses {
  const alone = people <= 1;
  const factors = FACTORS[pace][alone ? "alone" : "together"];
  return {
    botTurn: Math.round(timeouts.botTurn * factors.botTurn),
    claimPause: Math.round((alone ? timeouts.soloClaimPause : timeouts.claimPause) * factors.claimPause),
  };
}
