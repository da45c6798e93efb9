import { maxBy } from "../base/lists.ts";
import { tilesLeft } from "../game/live-wall.ts";
import type { Move } from "../game/move.ts";
import { claimedMeld } from "../game/placing.ts";
import type { PlayerView } from "../game/view.ts";
import { type Meld, meldTiles } from "../tiles/meld.ts";
import { addCopies, type Tile } from "../tiles/tile.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { type Position, positionOf } from "./position.ts";

/** Where one move leads. The worths of one decision's futures can be compared. */
export interface Future {
  readonly move: Move;
  readonly worth: number;
  /** After any meld, and before `discard`. */
  readonly position: Position;
  readonly outlook: Outlook;
  /** The move's own discard, or the best one after a chow or a pung. */
  readonly discard?: Tile;
}

export function turnsLeft({ wall, own }: PlayerView): number {
  const share = tilesLeft(wall) / 4;
  return Math.min(share, wall.subWalls?.[own.seat] ?? share);
}

/** One for each option, none of which may be a win or a flower. */
export function foresee(view: PlayerView, options: readonly Move[]): Future[] {
  const [before, turns] = [positionOf(view), turnsLeft(view)];
  const now = outlookOf(before, turns);
  return options.map((move) => {
    if (move.type === "pass") return futureOf(move, before, now);
    if (move.type === "discard") return futureOf(move, before, now, move.tile);
    const after = afterMeld(before, move, view.offer?.tile);
    if (move.type !== "chow" && move.type !== "pung")
      return futureOf(move, after, outlookOf(after, turns, now.horizon));
    const outlook = outlookOf(after, turns, Math.max(2, now.horizon - 1));
    return futureOf(move, after, outlook, maxBy(outlook.without, ([, worth]) => worth)?.[0]);
  });
}

function futureOf(move: Move, position: Position, outlook: Outlook, discard?: Tile): Future {
  const worth = discard === undefined ? outlook.worth : (outlook.without.get(discard) ?? 0);
  return { move, worth, position, outlook, discard };
}

/** The position after a chow, a pung or any kong. */
export function afterMeld(position: Position, move: Move, offered?: Tile): Position {
  const { melds, unseen, seat, prevalent, scoring } = position;
  const tile = move.tile ?? offered ?? 0;
  const added = move.type === "added-kong";
  const meld: Meld =
    offered === undefined ? { kind: added ? "kong" : "concealed-kong", tile } : claimedMeld(move, offered);
  const held = position.held.slice();
  if (offered !== undefined) addCopies(held, offered, 1);
  for (const part of added ? [tile] : meldTiles(meld)) addCopies(held, part, -1);
  const others = added ? melds.filter((other) => other.kind !== "pung" || other.tile !== tile) : melds;
  return { held, melds: [...others, meld], unseen, seat, prevalent, scoring };
}
