import { afterMeld, positionOf, turnsLeft } from "../analysis/position.ts";
import { bestTargets, type ScoredTarget } from "../analysis/scored-targets.ts";
import type { Move } from "../game/move.ts";
import { heldTiles, type PlayerView } from "../game/view.ts";
import { addCopies, isFlower } from "../tiles/tile.ts";
import { lookahead } from "./lookahead.ts";

export interface Advice {
  /** What `lookahead` would do, if there is a choice to make. */
  readonly move?: Move;
  /** From the hand that this move leaves. */
  readonly targets: readonly ScoredTarget[];
}

const TARGETS_SHOWN = 3;

/** From one seat's view alone. `options` is empty while that seat has nothing to decide. */
export function advise(view: PlayerView, options: readonly Move[]): Advice {
  const move = options.length > 0 ? lookahead(view, options) : undefined;
  if (move?.type === "win" || heldTiles(view.own).some(isFlower)) return { move, targets: [] };
  const now = positionOf(view);
  if (move?.type === "discard") addCopies(now.held, move.tile, -1);
  const melds = move && move.type !== "discard" && move.type !== "pass";
  return {
    move,
    targets: bestTargets(
      melds ? afterMeld(now, move, view.offer?.tile) : now,
      turnsLeft(view),
      TARGETS_SHOWN,
    ),
  };
}
