import type { HandResult } from "../game/state.ts";

/** How a log says that a hand ended. */
export interface Ending {
  readonly winner?: number;
  readonly total?: number;
  readonly foul?: string;
  readonly payments: readonly number[];
}

export function endingOf({ win, foul, payments }: HandResult): Ending {
  return { winner: win?.seat, total: win?.total, foul: foul?.code, payments };
}

export function describeEnding({ winner, total, foul, payments }: Ending): string {
  const how = foul
    ? `a foul (${foul})`
    : winner === undefined
      ? "a drawn hand"
      : `player ${winner} wins with ${total}`;
  return `${how}, scores ${payments.join(" ")}`;
}
